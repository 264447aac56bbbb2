// The solid cells are cut into more clusters than are wanted, and the cheapest are joined or dropped again.
// The corners of each cluster's hull then move for as long as that improves the fit. If it is still poor,
// each polygon tries another place.
#include "core/geometry/convex_fit.h"

#include "core/geometry/cancellation.h"

#include <boxwright/safe_polygon.h>

#include <algorithm>
#include <numbers>
#include <optional>
#include <tuple>
#include <utility>

namespace boxwright {
namespace {

/// What an empty pixel inside a polygon costs, beside a solid one outside. The two weigh alike in the share
/// of the union when this equals that share.
constexpr double wasteWeight = 0.85;

/// A square of pixels. A large picture is looked at more coarsely.
struct GridCell {
    int x;
    int y;
    double solid; ///< Its share.
};

struct Cluster {
    std::vector<GridCell> cells; ///< Row by row.
    Ring hull;
    double solid = 0;

    double waste() const { return std::max(signedArea(hull) - solid, 0.0); }

    /// Of covering it, or else of leaving it out.
    double cost() const { return std::min(wasteWeight * waste(), solid); }
};

/// Without the cells themselves.
template <class Test>
Cluster outlineOfCells(const std::vector<GridCell>& cells, Test isWanted) {
    Cluster cluster;
    const GridCell* last = nullptr;
    const auto addSide = [&](const GridCell& cell, double side) {
        cluster.hull.insert(cluster.hull.end(),
                            {{cell.x + side, cell.y + 0.0}, {cell.x + side, cell.y + 1.0}});
    };
    for (const GridCell& cell : cells) {
        if (!isWanted(cell))
            continue;
        if (last && last->y != cell.y)
            addSide(*last, 1);
        if (!last || last->y != cell.y)
            addSide(cell, 0);
        cluster.solid += cell.solid;
        last = &cell;
    }
    if (last)
        addSide(*last, 1);
    cluster.hull = convexHull(std::move(cluster.hull));
    return cluster;
}

template <class Test>
Cluster clusterOfCells(const std::vector<GridCell>& cells, Test isWanted) {
    Cluster cluster = outlineOfCells(cells, isWanted);
    std::ranges::copy_if(cells, std::back_inserter(cluster.cells), isWanted);
    return cluster;
}

/// Along the straight line that wastes least. Nothing for a single cell.
std::optional<std::pair<Cluster, Cluster>> halved(const Cluster& cluster) {
    constexpr int directions = 8;
    constexpr int positions = 16;
    constexpr double evenness = 0.15; // No cut through a ring gains anything, but the even one leads on.
    const auto isBefore = [](Vec2 normal, double at, bool wanted) {
        return
            [=](const GridCell& cell) { return (dot(normal, {cell.x + 0.5, cell.y + 0.5}) < at) == wanted; };
    };
    std::tuple<double, Vec2, double> best{INFINITY, {}, 0};
    const auto tryCut = [&](Vec2 normal, double at) {
        const Cluster a = outlineOfCells(cluster.cells, isBefore(normal, at, true));
        const Cluster b = outlineOfCells(cluster.cells, isBefore(normal, at, false));
        const double cost = a.waste() + b.waste() + evenness * std::max(a.waste(), b.waste());
        if (a.solid > 0 && b.solid > 0 && cost < std::get<0>(best))
            best = {cost, normal, at};
    };
    double stride = 0;
    for (int direction = 0; direction < directions; ++direction) {
        const Vec2 normal = rotated({1, 0}, std::numbers::pi * direction / directions);
        const auto [low, high] =
            std::ranges::minmax(cluster.hull, {}, [&](Vec2 point) { return dot(point, normal); });
        const double before = std::get<0>(best);
        for (int position = 1; position < positions; ++position)
            tryCut(normal, dot(lerp(low, high, 1.0 * position / positions), normal));
        if (std::get<0>(best) < before)
            stride = dot(high - low, normal) / positions;
    }
    if (stride == 0)
        return std::nullopt;
    const auto [cost, normal, at] = best;
    for (int finer = -7; finer <= 7 && stride > 1; ++finer)
        tryCut(normal, at + stride * finer / 8);
    return std::pair(clusterOfCells(cluster.cells, isBefore(normal, std::get<2>(best), true)),
                     clusterOfCells(cluster.cells, isBefore(normal, std::get<2>(best), false)));
}

Cluster outlineOfBoth(const Cluster& a, const Cluster& b) {
    Ring points = a.hull;
    points.insert(points.end(), b.hull.begin(), b.hull.end());
    return {{}, convexHull(std::move(points)), a.solid + b.solid};
}

/// It goes on below `count` while that costs next to nothing.
void joinCheapest(std::vector<Cluster>& clusters, std::size_t count, double negligible) {
    while (clusters.size() > 1) {
        checkIn();
        // A cluster that is paired with itself is dropped.
        std::tuple<double, std::size_t, std::size_t> best{INFINITY, 0, 0};
        for (std::size_t a = 0; a < clusters.size(); ++a) {
            best = std::min(best, {clusters[a].solid - clusters[a].cost(), a, a});
            for (std::size_t b = a + 1; b < clusters.size(); ++b)
                best = std::min(best, {wasteWeight * outlineOfBoth(clusters[a], clusters[b]).waste() -
                                           clusters[a].cost() - clusters[b].cost(),
                                       a, b});
        }
        const auto [cost, a, b] = best;
        if (clusters.size() <= count && cost > negligible)
            return;
        if (a != b) {
            Cluster both = outlineOfBoth(clusters[a], clusters[b]);
            both.cells = std::move(clusters[a].cells);
            both.cells.insert(both.cells.end(), clusters[b].cells.begin(), clusters[b].cells.end());
            clusters[a] = std::move(both);
        }
        clusters.erase(clusters.begin() + static_cast<std::ptrdiff_t>(b));
    }
}

/// What a polygon gains by each cell that it covers, summed along the rows.
class GainMap {
public:
    GainMap(const std::vector<GridCell>& all, const Cluster& own, int width, int height)
        : m_width(width), m_height(height),
          m_sums(static_cast<std::size_t>(width + 1) * height, -wasteWeight) {
        constexpr double overlapCost = 0.05; // Two polygons on one spot would weigh twice.
        const auto gainAt = [&](const GridCell& cell) -> double& {
            return m_sums[rowAt(cell.y) + cell.x + 1];
        };
        for (const GridCell& cell : all)
            gainAt(cell) = std::lerp(-wasteWeight, -overlapCost, cell.solid);
        for (const GridCell& cell : own.cells)
            gainAt(cell) = std::lerp(-wasteWeight, 1.0, cell.solid);
        for (int y = 0; y < height; ++y)
            for (int x = 1; x <= width; ++x)
                m_sums[rowAt(y) + x] += m_sums[rowAt(y) + x - 1];
    }

    /// Of a convex ring within the grid.
    double of(const Ring& ring) const {
        constexpr double lines = 2; // In each row.
        double gain = 0;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % ring.size()];
            const auto [top, bottom] = std::minmax(a.y, b.y);
            for (auto line = static_cast<int>(top * lines); line < bottom * lines; ++line) {
                const double from = std::max(top, line / lines);
                const double to = std::min(bottom, (line + 1) / lines);
                const double y = (from + to) / 2;
                if (to > from)
                    gain += std::copysign(to - from, b.y - a.y) *
                            sumUpTo(std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y)), static_cast<int>(y));
            }
        }
        return gain;
    }

    Vec2 clamped(Vec2 point) const {
        return {std::clamp<double>(point.x, 0, m_width), std::clamp<double>(point.y, 0, m_height)};
    }

private:
    std::size_t rowAt(int y) const { return static_cast<std::size_t>(y) * (m_width + 1); }

    double sumUpTo(double x, int y) const {
        const int column = std::min(static_cast<int>(x), m_width - 1);
        return std::lerp(m_sums[rowAt(y) + column], m_sums[rowAt(y) + column + 1], x - column);
    }

    int m_width;
    int m_height;
    std::vector<double> m_sums;
};

Ring improved(Ring ring, const GainMap& gains) {
    constexpr int mostRounds = 12;
    double best = gains.of(ring);
    const auto tryMove = [&](std::size_t first, std::size_t corners, Vec2 move) {
        Ring moved = ring;
        for (std::size_t i = first; i < first + corners; ++i)
            moved[i % ring.size()] = gains.clamped(ring[i % ring.size()] + move);
        // With no corner to move, the middle of an edge becomes a new one.
        if (corners == 0)
            moved.push_back(
                gains.clamped(lerp(ring[first % ring.size()], ring[(first + 1) % ring.size()], 0.5) + move));
        moved = withFewerCorners(convexHull(std::move(moved)), maxPolygonPoints);
        const double gain = moved.size() < 3 ? best : gains.of(moved);
        if (gain <= best + 0.01)
            return false;
        best = gain;
        ring = std::move(moved);
        return true;
    };
    for (const double stride : {8.0, 4.0, 2.0, 1.0, 0.5, 0.25})
        for (int round = 0, moves = 1; round < mostRounds && std::exchange(moves, 0) > 0; ++round)
            for (std::size_t i = 0; i < ring.size(); ++i)
                for (const std::size_t corners : {1, 2, 0})
                    for (const Vec2 move :
                         {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
                        moves += tryMove(i, corners, move * stride) ? 1 : 0;
    return ring;
}

std::vector<GridCell> solidCellsOf(const Bitmap& bitmap, int side) {
    std::vector<GridCell> cells;
    for (int y = 0; y * side < bitmap.height; ++y)
        for (int x = 0; x * side < bitmap.width; ++x) {
            int solid = 0;
            for (int i = 0; i < side * side; ++i)
                solid += bitmap.at(x * side + i % side, y * side + i / side) ? 1 : 0;
            if (solid > 0)
                cells.push_back({x, y, 1.0 * solid / (side * side)});
        }
    return cells;
}

std::vector<Cluster> clustersOf(Cluster all, std::size_t count) {
    constexpr std::size_t mostClusters = 96; // Joining them takes cubic time.
    // Any cut through a stair of pixels gains most of a cell.
    const double negligible = std::max(all.solid / 500, 1.0);
    std::vector<Cluster> clusters{std::move(all)};
    while (clusters.size() < std::min(3 * count + 8, mostClusters)) {
        checkIn();
        const auto worst = std::ranges::max_element(clusters, {}, &Cluster::waste);
        auto halves = worst->waste() > negligible ? halved(*worst) : std::nullopt;
        if (!halves)
            break;
        *worst = std::move(halves->first);
        clusters.push_back(std::move(halves->second));
    }
    joinCheapest(clusters, count, negligible);
    std::ranges::stable_sort(clusters, std::greater(), &Cluster::solid);
    return clusters;
}

/// Its polygons are measured in cells.
class CellFitter {
public:
    CellFitter(const Bitmap& bitmap, int side)
        : m_bitmap(bitmap), m_side(side), m_cells(solidCellsOf(bitmap, side)) {}

    /// Adds up to `count` over what they leave uncovered.
    void add(std::vector<Ring>& polygons, std::size_t count) const {
        if (Cluster rest = uncoveredBy(polygons, nullptr); !rest.cells.empty())
            for (const Cluster& cluster : clustersOf(std::move(rest), count))
                polygons.push_back(
                    improved(withFewerCorners(cluster.hull, maxPolygonPoints), gainsOf(cluster)));
    }

    /// Each may take what the others have left.
    void settle(std::vector<Ring>& polygons) const {
        for (Ring& polygon : polygons) {
            checkIn();
            polygon = improved(polygon, gainsOf(uncoveredBy(polygons, &polygon)));
        }
    }

    Ring inPixels(const Ring& polygon) const {
        return transformed(polygon, Affine::scale(Vec2{1, 1} * m_side, {}));
    }

    double agreement(const std::vector<Ring>& polygons) const {
        Regions regions;
        for (const Ring& polygon : polygons)
            regions.push_back({inPixels(polygon)});
        return agreementOf(m_bitmap, regions);
    }

private:
    GainMap gainsOf(const Cluster& own) const {
        return {m_cells, own, (m_bitmap.width + m_side - 1) / m_side,
                (m_bitmap.height + m_side - 1) / m_side};
    }

    Cluster uncoveredBy(const std::vector<Ring>& polygons, const Ring* ignored) const {
        return clusterOfCells(m_cells, [&](const GridCell& cell) {
            return std::ranges::none_of(polygons, [&](const Ring& polygon) {
                return &polygon != ignored && encloses(polygon, {cell.x + 0.5, cell.y + 0.5});
            });
        });
    }

    const Bitmap& m_bitmap;
    int m_side;
    std::vector<GridCell> m_cells;
};

} // namespace

Ring withFewerCorners(Ring convex, std::size_t count) {
    while (convex.size() > std::max<std::size_t>(count, 3)) {
        std::pair<double, std::ptrdiff_t> least{INFINITY, 0};
        for (std::ptrdiff_t i = 0, size = std::ssize(convex); i < size; ++i)
            least = std::min(least, {std::abs(cross(convex[(i + 1) % size] - convex[i],
                                                    convex[(i + size - 1) % size] - convex[i])),
                                     i});
        convex.erase(convex.begin() + least.second);
    }
    return convex;
}

std::vector<Ring> convexFit(const Bitmap& bitmap, std::size_t count) {
    constexpr double mostCells = 5000;
    constexpr double goodEnough = 0.85;
    constexpr std::size_t mostMoves = 16;
    const auto solidCount = static_cast<double>(std::ranges::count(bitmap.solid, true));
    const int side = static_cast<int>(std::ceil(std::sqrt(solidCount / mostCells)));
    if (side == 0)
        return {};
    const CellFitter fitter(bitmap, side);
    std::vector<Ring> polygons;
    fitter.add(polygons, count);
    fitter.settle(polygons);
    double best = fitter.agreement(polygons);
    // The smallest is last, and one that has moved goes to the front.
    for (std::size_t tries = 0; tries < mostMoves && best < goodEnough; ++tries) {
        std::vector<Ring> trial(polygons.begin(), polygons.end() - 1);
        fitter.settle(trial);
        fitter.add(trial, 1);
        fitter.settle(trial);
        if (const double agreement = fitter.agreement(trial); agreement > best && !trial.empty())
            std::tie(polygons, best) = std::pair(std::move(trial), agreement);
        std::ranges::rotate(polygons, polygons.end() - 1);
    }
    for (Ring& polygon : polygons)
        polygon = fitter.inPixels(polygon);
    return polygons;
}

} // namespace boxwright
