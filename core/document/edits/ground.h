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

    /// Straight above or below the point, on a surface that is neither buried nor a wall.
    std::optional<Footing> nearestTo(Vec2 point) const;

private:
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
