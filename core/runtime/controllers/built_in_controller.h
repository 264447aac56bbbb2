// What the character and the vehicle have in common, beyond what a game sees of them.
#pragma once
#include <boxwright/controller.h>

namespace boxwright {

struct CharacterMemory;

class BuiltInController : public Controller {
public:
    using Controller::buttons;

    /// What it carries from one step to the next, or null if it has nothing.
    virtual CharacterMemory* memory() { return nullptr; }

    /// As in the level.
    virtual void restart() {}
};

} // namespace boxwright
