// A character that steers itself: it walks on until a wall or a ledge turns it round.
#pragma once
#include "core/runtime/controllers/character.h"

namespace boxwright {

class Patrol : public Character {
public:
    using Character::Character;

protected:
    Buttons wish(const Touch* ground) override;

private:
    bool canGoOn(const Touch& ground, double side) const;
    bool hasGroundAhead(const Touch& ground, double side) const;
};

} // namespace boxwright
