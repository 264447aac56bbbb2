// Safe polygons that contain a given counter-clockwise ring.
#pragma once
#include "core/geometry/planar.h"

#include <optional>

namespace boxwright {

/// The ring itself, less the points that lie in line with their neighbors, if that is safe.
std::optional<Ring> exactCover(const Ring& ring);

/// Some safe polygons that contain the ring and stay within 2.55 cm of it.
std::vector<Ring> looseCovers(const Ring& ring);

/// A rectangle along the ring's longest extent. Always safe, and within 2.55 cm of an unsafe triangle.
Ring enclosingPlank(const Ring& ring);

} // namespace boxwright
