// The field tables of sequences in the level format. The project format includes them.
#pragma once
#include "core/runtime/format/tables/path_fields.h"

namespace boxwright {

constexpr double leastSequenceSpeed = 0.01;
constexpr double greatestSequenceSpeed = 100;
constexpr double leastSequenceDuration = 0.001; ///< s

/// A drawn shape as a track sees it.
struct KeyedShape : LevelShape {
    double surfaceSpeed = 0;
};

const FieldTable& fieldsOf(Tag<TrackKey>);
const FieldTable& fieldsOf(Tag<TrackTarget>);
const FieldTable& fieldsOf(Tag<LevelTrack>);
const FieldTable& fieldsOf(Tag<Cue>);
const FieldTable& fieldsOf(Tag<SequenceSettings>);
const FieldTable& fieldsOf(Tag<LevelSequence>);
const FieldTable& fieldsOf(Tag<KeyedShape>);

} // namespace boxwright
