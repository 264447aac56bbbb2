// Starts a level on the version of Box2D that it asks for, of those that this build has.
#pragma once
#include "core/runtime/playback/playback.h"

namespace boxwright {

/// Null if this build lacks it.
const PlaybackEngine* findEngine(Box2dVersion version);
/// That one, or else the other.
const PlaybackEngine& nearestEngine(Box2dVersion version);
/// Such as "Box2D 3".
std::string nameOf(Box2dVersion version);

/// On `engine`, or without one on the level's own. An engine that this build lacks is an error.
Outcome<std::unique_ptr<Playback>> startPlayback(std::shared_ptr<const Level> level,
                                                 std::vector<Input> script = {},
                                                 std::optional<Box2dVersion> engine = {});

} // namespace boxwright
