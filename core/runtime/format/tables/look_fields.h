// The field tables of strips, meshes, layers and the camera.
#pragma once
#include "core/runtime/format/fields.h"

namespace boxwright {

constexpr double greatestPictureSide = 16384; ///< Pixels
constexpr double leastViewHeight = 0.01;      ///< m
constexpr double greatestViewHeight = 1e5;

const FieldTable& fieldsOf(Tag<EdgeStrip>);
const FieldTable& fieldsOf(Tag<LevelMesh>);
const FieldTable& fieldsOf(Tag<LevelTile>);
const FieldTable& fieldsOf(Tag<TileRun>);
const FieldTable& fieldsOf(Tag<TileGrid>);
const FieldTable& fieldsOf(Tag<LevelTexture>);
const FieldTable& fieldsOf(Tag<LayerLook>);
const FieldTable& fieldsOf(Tag<LevelLayer>);
const FieldTable& fieldsOf(Tag<HillLook>);
const FieldTable& fieldsOf(Tag<CameraSettings>);

} // namespace boxwright
