#include "core/exchange/bitmap_fit.h"

#include "core/document/bake/shape_pieces.h"
#include "core/geometry/cancellation.h"
#include "core/geometry/convex_fit.h"
#include "core/geometry/regions/regions.h"
#include "core/geometry/trace.h"

#include <boxwright/safe_polygon.h>

#include <numbers>

namespace boxwright {
namespace {

/// Without the holes and islands that the settings drop, or that are smaller than a square of `leastSize`.
Regions keptOf(Regions regions, const TraceSettings& settings, double leastSize) {
    const auto isSmall = [&](const Ring& ring) { return std::abs(signedArea(ring)) < leastSize * leastSize; };
    Regions kept;
    for (Region& region : regions) {
        std::erase_if(region.holes, [&](const Ring& hole) { return !settings.keepsHoles || isSmall(hole); });
        // What lay in a filled hole is covered already.
        const auto covers = [bounds = Rect::around(region.outer)](const Region& other) {
            return Rect::around(other.outer).grown(-0.5).contains(bounds) &&
                   encloses(other.outer, bounds.center());
        };
        if (kept.empty() || (settings.keepsIslands && !isSmall(region.outer) &&
                             (settings.keepsHoles || std::ranges::none_of(kept, covers))))
            kept.push_back(std::move(region));
    }
    return kept;
}

/// At the angle at which it is smallest.
Capsule capsuleAround(const Ring& hull) {
    constexpr int angles = 18;
    Capsule best;
    double leastArea = INFINITY;
    for (int i = 0; i < angles; ++i) {
        const double angle = std::numbers::pi / 2 * i / angles;
        const Rect bounds = Rect::around(transformed(hull, Affine::turn(-angle, {})));
        // It stays upright unless turning gains much.
        if (const double area = bounds.size().x * bounds.size().y * (i == 0 ? 0.85 : 1); area < leastArea) {
            leastArea = area;
            best = {bounds.size(), rotated(bounds.center(), angle), angle};
        }
    }
    return best;
}

Geometry fittedAround(const Regions& regions, const TraceSettings& settings) {
    Ring points;
    for (const Region& region : regions)
        points.insert(points.end(), region.outer.begin(), region.outer.end());
    const Rect bounds = Rect::around(points);
    if (settings.fit == TraceFit::Box)
        return Box{bounds.size(), bounds.center()};
    if (settings.fit == TraceFit::Circle)
        return Circle{std::max(bounds.size().x, bounds.size().y) / 2, bounds.center()};
    if (settings.fit == TraceFit::Capsule)
        return capsuleAround(convexHull(points));
    return Polygon{simplified(Region{convexHull(points), {}}, settings.tolerance).outer};
}

class PieceBudget {
public:
    explicit PieceBudget(const Affine& toBody) : m_toBody(toBody) {}

    bool allows(const Regions& regions, std::size_t budget) {
        std::size_t corners = 0;
        for (const Region& region : regions) {
            corners += region.outer.size();
            for (const Ring& hole : region.holes)
                corners += hole.size();
        }
        // That spares cutting an outline which cannot fit.
        if (regions.size() > budget || corners > budget * maxPolygonPoints)
            return false;
        std::size_t count = 0;
        for (const Region& region : regions)
            count +=
                piecesOf(transformed(Polygon{region.outer, region.holes}, m_toBody), m_memo).pieces.size();
        return count <= budget;
    }

    /// It loses corners until it fits.
    Ring reduced(Ring convex, std::size_t budget) {
        while (!allows({{convex}}, budget)) {
            if (convex.size() <= 3)
                return Rect::around(convex).corners();
            convex = withFewerCorners(convex, convex.size() - 1);
        }
        return convex;
    }

private:
    const Affine& m_toBody;
    PiecesMemo m_memo;
};

/// One outline for each island is easier to edit, so loose convex polygons must be clearly better.
Regions outlinesWithin(const Bitmap& bitmap, const TraceSettings& settings, PieceBudget& budget) {
    constexpr double goodEnough = 0.92;
    constexpr double clearlyBetter = 0.02;
    constexpr int mostTries = 3;
    const auto count = static_cast<std::size_t>(settings.maxPieces);
    const Regions exact = traceBitmap(bitmap, 0);
    Regions best;
    double bestAgreement = -1;
    int tries = 0;
    for (double tolerance = settings.tolerance; tries < mostTries && bestAgreement < goodEnough;
         tolerance = std::max(tolerance * std::numbers::sqrt2, 0.5)) {
        checkIn();
        Regions regions = keptOf(
            exact, settings,
            std::max<double>(settings.leastSize, tolerance > settings.tolerance ? 1.5 * tolerance : 0));
        for (Region& region : regions)
            region = tolerance > 0 && (region.outer.size() > 4 || !region.holes.empty())
                         ? simplified(region, tolerance)
                         : region;
        if (budget.allows(regions, count)) {
            ++tries;
            if (const double agreement = agreementOf(bitmap, regions); agreement > bestAgreement)
                std::tie(best, bestAgreement) = std::pair(std::move(regions), agreement);
        }
        if (tolerance > std::min(bitmap.width, bitmap.height) / 8.0)
            break;
    }
    if (bestAgreement >= goodEnough)
        return best;
    Regions loose;
    for (const Ring& polygon : convexFit(bitmap, count))
        loose.push_back({budget.reduced(polygon, 1)});
    return agreementOf(bitmap, loose) > bestAgreement + clearlyBetter ? loose : best;
}

/// As a bitmap again, so that every way of fitting goes by it.
Bitmap withoutDropped(Bitmap bitmap, const TraceSettings& settings) {
    if (settings.keepsHoles && settings.keepsIslands && settings.leastSize <= 1)
        return bitmap;
    const Regions kept = keptOf(traceBitmap(bitmap, 0), settings, settings.leastSize);
    std::fill(bitmap.solid.begin(), bitmap.solid.end(), false);
    const auto flipRightOf = [&](const Ring& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const auto [top, bottom] = std::minmax(ring[i].y, ring[(i + 1) % ring.size()].y);
            for (auto y = static_cast<int>(top); y < bottom && ring[i].x < bitmap.width; ++y)
                bitmap.solid[bitmap.indexOf(static_cast<int>(ring[i].x), y)].flip();
        }
    };
    for (const Region& region : kept) {
        flipRightOf(region.outer);
        std::ranges::for_each(region.holes, flipRightOf);
    }
    for (int y = 0; y < bitmap.height; ++y)
        for (int x = 1; x < bitmap.width; ++x)
            bitmap.solid[bitmap.indexOf(x, y)] = bitmap.at(x, y) != bitmap.at(x - 1, y);
    return bitmap;
}

} // namespace

std::vector<Geometry> fitBitmap(Bitmap bitmap, const TraceSettings& settings, const Affine& toBody) {
    if (Bitmap thick = settings.leastSize > 1 ? withoutThinParts(bitmap, settings.leastSize) : Bitmap();
        std::ranges::count(thick.solid, true) > 0)
        bitmap = std::move(thick);
    if (settings.joinsDiagonals)
        bitmap = withDiagonalsJoined(std::move(bitmap));
    if (std::ranges::count(bitmap.solid, true) == 0)
        return {};
    PieceBudget budget(toBody);
    if (settings.fit != TraceFit::Outline) {
        Geometry fitted =
            fittedAround(keptOf(traceBitmap(bitmap, 0), settings, settings.leastSize), settings);
        if (auto* hull = std::get_if<Polygon>(&fitted); hull && settings.maxPieces > 0)
            hull->points = budget.reduced(hull->points, static_cast<std::size_t>(settings.maxPieces));
        return {fitted};
    }
    std::vector<Geometry> geometries;
    for (Region& region : settings.maxPieces > 0
                              ? outlinesWithin(withoutDropped(std::move(bitmap), settings), settings, budget)
                              : keptOf(traceBitmap(bitmap, settings.tolerance), settings, settings.leastSize))
        geometries.emplace_back(Polygon{std::move(region.outer), std::move(region.holes)});
    return geometries;
}

} // namespace boxwright
