// Operations on straight-edged areas. All but repaired() need valid input, and all give valid output.
#pragma once
#include "core/geometry/planar.h"

#include <array>
#include <optional>

namespace boxwright {

enum class Boolean { Union, Subtract, Intersect };

enum class FillRule { NonZero, EvenOdd };
using Triangle = std::array<Vec2, 3>;

/// What any outline encloses by the non-zero rule, less its holes. Empty if it has no area, or more than
/// maxShapeCrossings.
Regions repaired(const Region& outline);
/// What rings that may cross each other and themselves fill together.
Regions filled(std::span<const Ring> rings, FillRule rule);
/// The union of regions that may overlap.
Regions united(const Regions& parts);
Regions combined(const Regions& a, const Regions& b, Boolean operation);
/// The union of regions that may overlap, with gaps narrower than `gap` meters closed.
Regions welded(const Regions& parts, double gap);
Regions offset(const Regions& regions, double meters);
/// The first and the last point stay.
std::vector<Vec2> simplifiedPolyline(std::span<const Vec2> points, double tolerance);
/// Keeps every ring, and the points at which rings touch.
Region simplified(const Region& region, double tolerance);
/// Counter-clockwise triangles that tile the region; nothing if GEOS cannot find any.
std::optional<std::vector<Triangle>> triangulated(const Region& region);

/// A point on a stretch of the outline where the solid is thinner than `width` meters.
std::optional<Vec2> findThinPart(const Regions& regions, double width);
/// A point on a stretch of the outline that faces another less than `width` meters away.
std::optional<Vec2> findNarrowGap(const Regions& regions, double width);

} // namespace boxwright
