// The part of a snapshot that rules have: the score, delayed actions, and the rules that were stopped.
#pragma once
#include "core/runtime/engine/function_ref.h"
#include "core/runtime/snapshots/snapshot.h"

namespace boxwright {

struct LevelCopy;
struct RuntimeState;

void captureRules(RuntimeState& state, Snapshot& saved);
/// Call once the copies and the step count are restored. `copyWith` takes a copy's number in the snapshot.
void restoreRules(RuntimeState& state, const Snapshot& saved, FunctionRef<LevelCopy*(int)> copyWith,
                  Problems& problems);

} // namespace boxwright
