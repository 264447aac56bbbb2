// Finds where things can stand.
#pragma once
#include "core/document/document.h"

namespace boxwright {

struct Footing {
    Vec2 point;
    double slope = 0; ///< rad, counter-clockwise.
};

/// The solid shapes of static bodies between two x, on the layers with one parallax.
class Ground {
public:
    Ground(const Document& document, Vec2 parallax, double left, double right);

    /// Those among these items that reach to `x`.
    Ground(std::span<const ProjectItem* const> items, double x);

    /// Straight above or below the point, on a surface that is neither buried nor a wall.
    std::optional<Footing> nearestTo(Vec2 point) const;
    /// The same, but above the point only if that is buried, or no more than `slack` meters under it.
    std::optional<Footing> under(Vec2 point, double slack) const;

private:
    bool buries(Vec2 point) const;
    std::optional<Footing> nearestUpTo(Vec2 point, double top) const;
    void add(const ProjectItem& item, double left, double right);

    struct Slab {
        Region outline;
        Rect bounds;
        bool isOpenLine = false;
        bool hasArea = true;
    };

    std::vector<Slab> m_slabs;
};

} // namespace boxwright
