// The field tables of controllers and triggers, which both formats share.
#pragma once

#include "core/runtime/format/fields.h"

#include <boxwright/gameplay.h>

namespace boxwright {

std::span<const Option> optionsOf(Tag<ControllerKind>);
std::span<const Option> optionsOf(Tag<ActionKind>);
std::span<const Option> optionsOf(Tag<Comparison>);
std::span<const Option> optionsOf(Tag<Switch>);
std::span<const Option> optionsOf(Tag<Button>);
const FieldTable& fieldsOf(Tag<ControllerSettings>);
const FieldTable& fieldsOf(Tag<Action>);
std::span<const Option> optionsOf(Tag<Move>);
std::span<const Option> optionsOf(Tag<ZoneKind>);
const FieldTable& fieldsOf(Tag<Zone>);
const FieldTable& fieldsOf(Tag<Trigger>);

} // namespace boxwright
