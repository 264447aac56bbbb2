// Cuts any outline into convex pieces that meet the safe polygon rule.
#pragma once
#include "core/geometry/mass.h"

#include <optional>

namespace boxwright {

struct Pieces {
    /// They cover the outline without gaps. Its edge moves at most 6 mm inward and 3.1 cm outward.
    std::vector<Ring> polygons;
    Mass unitMass;                   ///< Of the true outline, at density 1. Zero if it has no area.
    std::optional<Vec2> thickenedAt; ///< A part too thin for Box2D, which the pieces make thicker.
    std::optional<Vec2> narrowGapAt; ///< A gap that the pieces may close.
};

/// The outline may be concave, wound either way, cross itself and have holes.
Pieces cutIntoPieces(const Region& outline);

/// The quick case, which needs no cache: an outline that meets the rule already.
std::optional<Pieces> asOnePiece(const Region& outline);

} // namespace boxwright
