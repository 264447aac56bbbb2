// The field tables of materials, pairs, effects and properties, which both formats share.
#pragma once

#include "core/runtime/format/tables/look_fields.h"

#include <boxwright/materials.h>

namespace boxwright {

constexpr double greatestFriction = 100;
constexpr double greatestRestitution = 2;
constexpr double greatestDensity = 1e6;
constexpr double greatestSurfaceSpeed = 100; ///< m/s

std::span<const Option> optionsOf(Tag<ParticleLook>);
std::span<const Option> optionsOf(Tag<PropertyKind>);

const FieldTable& fieldsOf(Tag<LevelMaterial>);
const FieldTable& fieldsOf(Tag<EffectRule>);
const FieldTable& fieldsOf(Tag<LevelPair>);
const FieldTable& fieldsOf(Tag<LevelEffect>);
const FieldTable& fieldsOf(Tag<Property>);
const FieldTable& fieldsOf(Tag<PropertyDefinition>);
const FieldTable& fieldsOf(Tag<GameData>);

template <PropertyKind kind, class T>
const FieldTable& fieldsOf(Tag<PropertyOfKind<kind, T>>) {
    using R = PropertyOfKind<kind, T>;
    return declareFields<R>(optionsOf(Tag<PropertyKind>{})[static_cast<std::size_t>(kind)].key,
                            [](FieldTableBuilder<R>& t) {
                                t.add(&R::value, "value", "Value", "A custom property, for the game to read.")
                                    .alwaysWritten()
                                    .within(kind == PropertyKind::Integer ? 2147483647 : 1e300)
                                    .names(kind == PropertyKind::Choice      ? Reference::Choice
                                           : kind == PropertyKind::Reference ? Reference::Item
                                                                             : Reference::None)
                                    .isKeyable = kind != PropertyKind::Reference;
                            });
}

} // namespace boxwright
