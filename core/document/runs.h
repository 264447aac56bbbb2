// Runs that are saved in a project, and checking that they still come out as expected.
#pragma once

#include "core/document/document.h"
#include "core/runtime/playback/playback.h"

namespace boxwright {

/// The list that `simulate --input` reads.
Outcome<std::vector<HeldButtons>> readInput(std::string_view json);
std::vector<Input> scriptOf(std::vector<HeldButtons> input);
/// Inputs of other kinds, such as drags and tuning, are left out.
std::vector<HeldButtons> buttonsOf(const std::vector<Input>& inputs);

/// A warning for each saved run whose body or sensor is not in the baked level.
void checkRuns(const std::vector<SavedRun>& runs, const Level& level, Problems& problems);

/// Plays `run`, which has the saved one's script, until the expectation is met or its time is up. Gives why
/// it failed, if it did.
std::optional<Problem> playExpecting(Playback& run, const SavedRun& saved,
                                     const std::function<void()>& afterStep = {});

} // namespace boxwright
