// The field tables of animations in the level format. The project format includes that of points.
#pragma once
#include "core/runtime/format/tables/level_fields.h"
#include "core/runtime/format/tables/path_fields.h"

namespace boxwright {

const FieldTable& fieldsOf(Tag<LevelPoint>);
const FieldTable& fieldsOf(Tag<InBetween>);
const FieldTable& fieldsOf(Tag<FrameLink>);
const FieldTable& fieldsOf(Tag<LevelFrame>);
const FieldTable& fieldsOf(Tag<LevelAnimation>);

} // namespace boxwright
