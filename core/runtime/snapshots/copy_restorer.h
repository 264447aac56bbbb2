// Gives one copy the state that a snapshot has for it.
#pragma once
#include "core/runtime/snapshots/snapshot.h"

namespace boxwright {

struct LevelCopy;

/// The copy may be in any state, or have no bodies yet. `problems` gets a warning for each thing that its
/// level no longer has.
void restoreCopy(LevelCopy& copy, const CopySnapshot& saved, Problems& problems);
/// Call once all copies are restored, since a change to one body wakes others.
void restoreSleep(LevelCopy& copy, const CopySnapshot& saved);

} // namespace boxwright
