#include "core/geometry/bitmap.h"

#include <algorithm>

namespace boxwright {
namespace {

/// Each pixel takes `value` if one of the `side` pixels that end at it, in that direction, has it.
Bitmap spread(const Bitmap& bitmap, bool value, int side, int dx, int dy) {
    Bitmap result = bitmap;
    for (int y = 0; y < bitmap.height; ++y)
        for (int x = 0; x < bitmap.width; ++x)
            for (int back = 1; back < side && result.at(x, y) != value; ++back)
                if (bitmap.at(x - back * dx, y - back * dy) == value)
                    result.solid[bitmap.indexOf(x, y)] = value;
    return result;
}

/// Where the regions begin, with 1, and end, with -1, on a line across.
std::vector<std::pair<double, int>> stretchesAt(const Regions& regions, double y) {
    std::vector<std::pair<double, int>> ends;
    std::vector<double> crossings;
    const auto addCrossings = [&](const Ring& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i)
            if (const Vec2 a = ring[i], b = ring[(i + 1) % ring.size()]; (a.y > y) != (b.y > y))
                crossings.push_back(std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y)));
    };
    for (const Region& region : regions) {
        crossings.clear();
        addCrossings(region.outer);
        std::ranges::for_each(region.holes, addCrossings);
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i < crossings.size(); ++i)
            ends.emplace_back(crossings[i], i % 2 == 0 ? 1 : -1);
    }
    std::ranges::sort(ends);
    return ends;
}

/// How much of the row is solid between the two.
double solidBetween(const Bitmap& bitmap, int row, double from, double to) {
    double length = 0;
    for (int x = static_cast<int>(std::max(from, 0.0)); x < std::min<double>(to, bitmap.width); ++x)
        if (bitmap.at(x, row))
            length += std::min(to, x + 1.0) - std::max<double>(from, x);
    return length;
}

} // namespace

Bitmap withDiagonalsJoined(Bitmap bitmap) {
    const Bitmap before = bitmap;
    for (int y = 0; y + 1 < bitmap.height; ++y)
        for (int x = 0; x + 1 < bitmap.width; ++x)
            if (const bool falls = before.at(x, y); before.at(x + 1, y + 1) == falls &&
                                                    before.at(x + 1, y) != falls &&
                                                    before.at(x, y + 1) != falls)
                bitmap.solid[bitmap.indexOf(falls ? x : x + 1, y + 1)] = true;
    return bitmap;
}

Bitmap withoutThinParts(const Bitmap& bitmap, int side) {
    const Bitmap corners = spread(spread(bitmap, false, side, 1, 0), false, side, 0, 1);
    return spread(spread(corners, true, side, -1, 0), true, side, 0, -1);
}

double agreementOf(const Bitmap& bitmap, const Regions& regions) {
    const int linesPerRow = std::clamp(256 / std::max(bitmap.height, 1), 1, 8);
    Rect bounds{{}, {}};
    for (const Region& region : regions)
        bounds.include(Rect::around(region.outer));
    double covered = 0;
    double shared = 0;
    for (int line = static_cast<int>(std::floor(bounds.low.y * linesPerRow));
         line < bounds.high.y * linesPerRow; ++line) {
        const double y = (line + 0.5) / linesPerRow;
        const std::vector<std::pair<double, int>> ends = stretchesAt(regions, y);
        int depth = 0;
        for (std::size_t i = 0; i + 1 < ends.size(); ++i)
            if ((depth += ends[i].second) > 0) {
                covered += ends[i + 1].first - ends[i].first;
                shared +=
                    solidBetween(bitmap, static_cast<int>(std::floor(y)), ends[i].first, ends[i + 1].first);
            }
    }
    const double either =
        static_cast<double>(std::ranges::count(bitmap.solid, true)) * linesPerRow + covered - shared;
    return either > 0 ? shared / either : 1;
}

} // namespace boxwright
