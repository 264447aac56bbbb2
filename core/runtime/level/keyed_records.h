// Copies of the bodies, shapes and joints that tracks change, so that the level itself stays as it is.
#pragma once
#include "core/runtime/format/tables/sequence_fields.h"
#include "core/runtime/level/keyed_field.h"

#include <map>

namespace boxwright {

struct KeyedBody {
    BodySettings settings;
    std::map<std::string, KeyedShape, std::less<>> shapes;
    const LevelTrack* clip = nullptr; ///< The track that last chose its animation.
};

/// Nothing if the body has no such shape, in any frame.
std::optional<KeyedShape> keyedShapeOf(const LevelBody& body, std::string_view shape);

/// Why the track cannot be played, or nothing. `body` and `joint` are null if there is none of its id.
std::string trackFault(const LevelTrack& track, const LevelBody* body, const LevelJoint* joint);

/// All that is drawn of the body is multiplied by it.
Color tintOf(const BodySettings& body);

} // namespace boxwright
