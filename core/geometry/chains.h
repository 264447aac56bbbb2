// Makes Box2D chains from drawn lines.
#pragma once
#include "core/geometry/planar.h"

#include <boxwright/level.h>

#include <optional>

namespace boxwright {

/// Kept between a chain's points: enough above Box2D's limit to survive float32 10 km out.
constexpr double chainSpacing = 0.008;

/// Solid on the right of travel, with proper corners at free ends. Nothing if the line has no length.
std::optional<ChainPiece> chainAlong(std::span<const Vec2> points, bool closed);

/// The chain moved into another frame and rounded for the file. The transform must not mirror.
ChainPiece transformed(ChainPiece chain, const Affine& transform);

} // namespace boxwright
