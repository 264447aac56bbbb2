// Carries out one action.
#pragma once
#include <boxwright/body_handle.h>
#include <boxwright/level.h>

namespace boxwright {

struct BodyRecord;
struct LevelCopy;

/// An action that has been set off.
struct Deed {
    const Action* action = nullptr;
    LevelCopy* copy = nullptr;
    const LevelBody* owner = nullptr; ///< With `shape`, whose action it is. The body may be gone.
    std::string_view shape;
    Placement place; ///< Of the owner, when it was set off.
    BodyHandle visitor;
    bool isHit = false;
    int depth = 0; ///< See RunawayGuard.
    std::int64_t dueStep = 0;
};

void carryOut(const Deed& deed);
/// With an event.
void removeBody(BodyRecord& body);
Placement placeOf(const BodyRecord& body);

} // namespace boxwright
