// Runs that are saved in a project, and the inputs that they stand for.
#pragma once

#include "core/document/document.h"
#include "core/runtime/playback/playback.h"

namespace boxwright {

/// The list that `simulate --input` reads.
Outcome<std::vector<HeldButtons>> readInput(std::string_view json);
std::vector<Input> scriptOf(std::vector<HeldButtons> input);
std::vector<Input> scriptOf(const SavedRun& saved);
std::vector<CounterValue> startingCountersOf(const std::vector<Input>& inputs);
/// Inputs of other kinds, such as drags and tuning, are left out.
std::vector<HeldButtons> buttonsOf(const std::vector<Input>& inputs);

/// A warning for each saved run whose body or sensor is not in the baked level.
void checkRuns(const std::vector<SavedRun>& runs, const Level& level, Problems& problems);

} // namespace boxwright
