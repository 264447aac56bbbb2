// Makes shapes from a picture's alpha.
#pragma once
#include "core/document/document.h"

#include <QImage>

namespace boxwright {

/// What the editor suggests. The defaults of TraceSettings itself are those of the command line.
constexpr TraceSettings usualTrace{.maxPieces = 12, .joinsDiagonals = true};

/// What the image shows of its file, upright.
QImage regionOf(const QImage& file, const LevelImage& image);
/// In the image's body's coordinates. `picture` is its regionOf(). The ids are "trace", "trace-2" and so on,
/// after the role and a hyphen unless that is solid.
std::vector<Shape> traceShapes(const QImage& picture, const Image& image, const WorldSettings& world,
                               const TraceSettings& settings);
/// The area that both the shapes and the picture's solid pixels cover, as a share of what either covers.
double agreementOf(std::span<const Shape> shapes, const QImage& picture, const Image& image,
                   const WorldSettings& world, double threshold = 0.5);
/// How many fixtures they become.
std::size_t pieceCountOf(std::span<const Shape> shapes);
bool isTraced(const Shape& shape);
/// Puts them in place of the traced shapes of that role, whose settings they keep.
void replaceTraced(std::vector<Shape>& shapes, std::vector<Shape> traced, Role role = Role::Solid);

} // namespace boxwright
