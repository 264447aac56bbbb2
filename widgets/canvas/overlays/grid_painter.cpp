#include "widgets/canvas/overlays/grid_painter.h"

#include <vector>

namespace boxwright {
namespace {

/// For each of `count` pixels from `first`, how strong the grid's line is there. Lines lie `spacing` pixels
/// apart from `origin`, or a multiple of that when those would crowd.
std::vector<int> gridAlong(int first, int count, double origin, double spacing, double pixelRatio) {
    constexpr double leastSpacing = 10;
    constexpr int linesPerMajor = 4;
    while (spacing < leastSpacing * pixelRatio)
        spacing *= linesPerMajor;
    std::vector<int> strengths(count);
    for (auto line = std::llround((first - origin) / spacing) - 1;
         static_cast<double>(line) * spacing + origin < first + count + 1; ++line)
        if (const double pixel = std::floor(origin + static_cast<double>(line) * spacing + 1e-4) - first;
            pixel >= 0 && pixel < count)
            strengths[static_cast<std::size_t>(pixel)] = line == 0 ? 90 : line % linesPerMajor == 0 ? 34 : 14;
    return strengths;
}

/// `strength` is out of 256.
QRgb withGridLine(QRgb color, unsigned strength) {
    // Bright pixels go toward black, and dark ones toward white, which is the same in the negative.
    const QRgb flip = qGray(color) > 110 ? 0 : 0xffffff;
    const QRgb bright = color ^ flip;
    const unsigned kept = 256 - strength;
    return ((((bright & 0xff00ff) * kept >> 8) & 0xff00ff) | (((bright & 0xff00) * kept >> 8) & 0xff00) |
            0xff000000) ^
           flip;
}

} // namespace

void paintGrid(QImage& image, const QRect& area, const Camera& camera, double step) {
    const double ratio = image.devicePixelRatio();
    const Vec2 origin = camera.toScreen().origin * ratio;
    const std::vector<int> columns =
        gridAlong(area.left(), area.width(), origin.x, step * camera.zoom * ratio, ratio);
    const std::vector<int> rows =
        gridAlong(area.top(), area.height(), origin.y, step * camera.zoom * ratio, ratio);
    std::vector<int> lined;
    for (int x = 0; x < area.width(); ++x)
        if (columns[x] > 0)
            lined.push_back(x);
    for (int y = 0; y < area.height(); ++y) {
        QRgb* row = reinterpret_cast<QRgb*>(image.scanLine(area.top() + y)) + area.left();
        if (rows[y] == 0)
            for (const int x : lined)
                row[x] = withGridLine(row[x], columns[x]);
        else
            for (int x = 0; x < area.width(); ++x)
                row[x] = withGridLine(row[x], std::max(rows[y], columns[x]));
    }
}

} // namespace boxwright
