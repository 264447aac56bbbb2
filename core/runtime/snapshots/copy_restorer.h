// Gives one copy the state that a snapshot has for it.
#pragma once
#include "core/runtime/snapshots/snapshot.h"

#include <set>

namespace boxwright {

struct LevelCopy;

/// The copy may be in any state, or have no bodies yet. `problems` gets a warning for each thing that its
/// level no longer has.
void restoreCopy(LevelCopy& copy, const CopySnapshot& saved, Problems& problems);
/// Call once all copies are restored, since a change to one body wakes others.
void restoreSleep(LevelCopy& copy, const CopySnapshot& saved);
/// Makes these bodies and their joints and sequences as they are in the level, also if they are gone. The ids
/// include all moving bodies that are joined to them.
void restartBodies(LevelCopy& copy, const std::set<std::string_view>& ids);

} // namespace boxwright
