// The field tables of the level format. The project format includes those of the settings both share.
#pragma once
#include "core/runtime/format/fields.h"
#include "core/runtime/format/tables/gameplay_fields.h"
#include "core/runtime/format/tables/joint_fields.h"
#include "core/runtime/format/tables/material_fields.h"

#include <boxwright/hills.h>

namespace boxwright {

constexpr double maxWorldCoordinate = 1e5; ///< m. Float32 resolves 8 mm there.
constexpr double leastMass = 1e-6;         ///< kg
constexpr double greatestMass = 1e12;
constexpr double greatestInertia = 1e21;

constexpr double greatestAngle = 1e5; ///< rad

bool isDynamic(const BodySettings& body);

std::span<const Option> optionsOf(Tag<BodyType>);
std::span<const Option> optionsOf(Tag<Role>);
std::span<const Option> optionsOf(Tag<Box2dVersion>);

const FieldTable& fieldsOf(Tag<WorldSettings>);

const FieldTable& fieldsOf(Tag<LevelCollisionLayer>);
const FieldTable& fieldsOf(Tag<HillSettings>);
const FieldTable& fieldsOf(Tag<PolygonPiece>);
const FieldTable& fieldsOf(Tag<CirclePiece>);
const FieldTable& fieldsOf(Tag<ChainPiece>);
const FieldTable& fieldsOf(Tag<ContactSettings>);
const FieldTable& fieldsOf(Tag<Fixture>);
const FieldTable& fieldsOf(Tag<LevelImage>);
const FieldTable& fieldsOf(Tag<BodySettings>);
const FieldTable& fieldsOf(Tag<MassSettings>);
const FieldTable& fieldsOf(Tag<LevelBody>);
const FieldTable& fieldsOf(Tag<LevelShape>);
const FieldTable& fieldsOf(Tag<EndlessHills>);
const FieldTable& fieldsOf(Tag<LevelMarker>);
const FieldTable& fieldsOf(Tag<LevelInstance>);
const FieldTable& fieldsOf(Tag<LevelContent>);
const FieldTable& fieldsOf(Tag<LevelPrefab>);
const FieldTable& fieldsOf(Tag<SharedParts>);
const FieldTable& fieldsOf(Tag<Level>);

} // namespace boxwright
