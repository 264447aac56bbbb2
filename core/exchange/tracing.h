// Makes shapes from a picture's alpha.
#pragma once
#include "core/document/document.h"

#include <QImage>

namespace boxwright {

enum class TraceFit { Outline, Hull, Box, Circle };

struct TraceSettings {
    TraceFit fit = TraceFit::Outline;
    double threshold = 0.5; ///< Pixels more opaque than this are solid.
    double tolerance = 1;   ///< Pixels.
    bool keepsHoles = true;
    bool keepsIslands = true; ///< Off keeps only the largest.
    Role role = Role::Solid;
    bool operator==(const TraceSettings&) const = default;
};

/// What the image shows of its file, upright.
QImage regionOf(const QImage& file, const LevelImage& image);
/// In the image's body's coordinates. `picture` is its regionOf(). The ids are "trace", "trace-2" and so on,
/// after the role and a hyphen unless that is solid.
std::vector<Shape> traceShapes(const QImage& picture, const Image& image, const WorldSettings& world,
                               const TraceSettings& settings);
bool isTraced(const Shape& shape);
/// Puts them in place of the traced shapes of that role, whose settings they keep.
void replaceTraced(std::vector<Shape>& shapes, std::vector<Shape> traced, Role role = Role::Solid);

} // namespace boxwright
