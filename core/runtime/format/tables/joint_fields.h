// The field table of joints, which both formats share, and what makes a joint unsound.
#pragma once

#include "core/runtime/format/fields.h"

#include <boxwright/level.h>

namespace boxwright {

std::span<const Option> optionsOf(Tag<JointKind>);
std::span<const Option> optionsOf(Tag<LinkMode>);
const FieldTable& fieldsOf(Tag<JointSettings>);
const FieldTable& fieldsOf(Tag<LevelJoint>);

/// Each gives null for an unknown id.
struct JointContext {
    std::function<const BodySettings*(const std::string&)> body;
    std::function<const JointSettings*(const std::string&)> joint;
};

/// Why Box2D would abort or misbehave, or nothing.
std::string jointFault(const JointSettings& joint, const JointContext& context);

} // namespace boxwright
