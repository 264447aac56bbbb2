#include "core/geometry/curve_fit.h"

#include "core/geometry/regions/regions.h"

#include <algorithm>

namespace boxwright {
namespace {

using Points = std::span<const Vec2>;

/// The direction in which `points` leaves points[from], judged `reach` meters along and stepping by `step`.
Vec2 directionFrom(Points points, std::size_t from, std::ptrdiff_t step, double reach) {
    std::size_t to = from + step;
    while (to + step < points.size() && distance(points[from], points[to]) < reach)
        to += step;
    return normalized(points[to] - points[from]);
}

/// The least-squares handle lengths along two given directions, with points[i] taken to lie at t[i].
Cubic fitHandles(Points points, const std::vector<double>& t, Vec2 leaving, Vec2 arriving) {
    const Vec2 from = points.front();
    const Vec2 to = points.back();
    double aa = 0, ab = 0, bb = 0, ar = 0, br = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 a = leaving * (3 * t[i] * (1 - t[i]) * (1 - t[i]));
        const Vec2 b = arriving * (3 * t[i] * t[i] * (1 - t[i]));
        const Vec2 rest = points[i] - Cubic{from, from, to, to}.at(t[i]);
        aa += dot(a, a);
        ab += dot(a, b);
        bb += dot(b, b);
        ar += dot(a, rest);
        br += dot(b, rest);
    }
    const double chord = distance(from, to);
    const double determinant = aa * bb - ab * ab;
    Vec2 lengths = determinant > 1e-12 ? Vec2{ar * bb - br * ab, br * aa - ar * ab} / determinant : Vec2{};
    if (std::min(lengths.x, lengths.y) < chord / 50 || std::max(lengths.x, lengths.y) > 2 * chord)
        lengths = {chord / 3, chord / 3};
    return {from, from + leaving * lengths.x, to + arriving * lengths.y, to};
}

/// The greatest error, and the point to split at. Also tries the middle of each chord, so that the curve
/// cannot bulge between sparse points.
std::pair<double, std::size_t> worstError(Points points, const std::vector<double>& t, const Cubic& curve) {
    // Splitting a long run near its end again and again would take quadratic time.
    constexpr std::size_t longRun = 256;
    const std::size_t margin = points.size() > longRun ? points.size() / 4 : 0;
    double greatest = 0;
    std::pair<double, std::size_t> worst{0, points.size() / 2};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double error =
            std::max(distance(curve.at(t[i]), points[i]),
                     distanceToSegment(curve.at((t[i - 1] + t[i]) / 2), points[i - 1], points[i]));
        greatest = std::max(greatest, error);
        if (i >= margin && i + margin < points.size())
            worst = std::max(worst, {error, std::min(i, points.size() - 2)});
    }
    return {greatest, worst.second};
}

/// Schneider's method: fit, move each t to its nearest place on the curve, and split where it still misses.
void fitRun(Points points, Vec2 leaving, Vec2 arriving, double tolerance, std::vector<Cubic>& curves) {
    constexpr int refinements = 24;
    if (points.size() == 2)
        return curves.push_back({points[0], points[0], points[1], points[1]});
    std::vector<double> t(points.size());
    for (std::size_t i = 1; i < t.size(); ++i)
        t[i] = t[i - 1] + distance(points[i - 1], points[i]);
    for (double& share : t)
        share /= t.back();
    Cubic curve;
    for (int round = 0; round < refinements; ++round) {
        curve = fitHandles(points, t, leaving, arriving);
        for (std::size_t i = 1; i + 1 < t.size(); ++i) {
            const Vec2 speed = curve.derivative(t[i]);
            t[i] = std::clamp(
                t[i] + dot(points[i] - curve.at(t[i]), speed) / std::max(dot(speed, speed), 1e-18), 0.0, 1.0);
        }
    }
    const auto [error, split] = worstError(points, t, curve);
    if (error <= tolerance)
        return curves.push_back(curve);
    const Vec2 tangent = normalized(directionFrom(points, split, 1, 4 * tolerance) -
                                    directionFrom(points, split, -1, 4 * tolerance));
    fitRun(points.first(split + 1), leaving, -tangent, tolerance, curves);
    fitRun(points.subspan(split), tangent, arriving, tolerance, curves);
}

/// The first chord of a curve leans into the bend by about half of the turn to the next one.
Vec2 endTangent(Points points, std::size_t end, std::ptrdiff_t step, double reach) {
    const Vec2 chord = directionFrom(points, end, step, reach);
    const double first = distance(points[end], points[end + step]);
    if (first < reach)
        return chord;
    const Vec2 next = points[end + 2 * step] - points[end + step];
    return rotated(chord, -std::atan2(cross(chord, next), dot(chord, next)) * first / (first + length(next)));
}

void fitBetweenCorners(Points run, bool isSmoothLoop, double tolerance, std::vector<Cubic>& curves) {
    const auto isOnChord = [&](Vec2 point) {
        return distanceToSegment(point, run.front(), run.back()) <= tolerance;
    };
    if (std::ranges::all_of(run, isOnChord))
        return curves.push_back({run.front(), run.front(), run.back(), run.back()});
    const Vec2 leaving = endTangent(run, 0, 1, 4 * tolerance);
    const Vec2 arriving = endTangent(run, run.size() - 1, -1, 4 * tolerance);
    const Vec2 through = normalized(leaving - arriving);
    fitRun(run, isSmoothLoop ? through : leaving, isSmoothLoop ? -through : arriving, tolerance, curves);
}

std::vector<Vec2> withoutRepeats(Points points, bool closed) {
    std::vector<Vec2> distinct;
    std::ranges::unique_copy(points, std::back_inserter(distinct));
    if (closed && distinct.size() > 1 && distinct.back() == distinct.front())
        distinct.pop_back();
    return distinct;
}

/// Which of `points` a straight-edged simplification keeps.
std::vector<bool> keptBySimplifying(Points points, bool closed, double tolerance) {
    std::vector<Vec2> path(points.begin(), points.end());
    if (closed)
        path.push_back(points.front());
    const std::vector<Vec2> kept = simplifiedPolyline(path, tolerance);
    std::vector<bool> isKept(points.size());
    for (std::size_t i = 0, next = 0; i < points.size() && next < kept.size(); ++i)
        if (points[i] == kept[next]) {
            isKept[i] = true;
            ++next;
        }
    return isKept;
}

} // namespace

Contour fitCurves(Points points, bool closed, const std::vector<bool>& isCorner, double tolerance) {
    const std::size_t count = points.size();
    if (count < 3)
        return Contour::through(points, closed);
    const auto firstCorner =
        static_cast<std::size_t>(std::find(isCorner.begin(), isCorner.end(), true) - isCorner.begin());
    const std::size_t start = closed ? firstCorner % count : 0;
    const std::size_t last = closed ? count : count - 1;
    std::vector<Cubic> curves;
    std::vector<Vec2> run{points[start]};
    for (std::size_t i = 1; i <= last; ++i) {
        const std::size_t index = (start + i) % count;
        if (points[index] != run.back())
            run.push_back(points[index]);
        if ((!isCorner[index] && i < last) || run.size() < 2)
            continue;
        fitBetweenCorners(run, closed && firstCorner == count, tolerance, curves);
        run = {points[index]};
    }
    Contour contour{{{points[start], {}, {}}}, closed};
    for (const Cubic& curve : curves) {
        contour.nodes.back().out = curve.leaving - curve.from;
        contour.nodes.push_back({curve.to, curve.arriving - curve.to, {}});
    }
    if (closed && !curves.empty()) {
        contour.nodes.front().in = contour.nodes.back().in;
        contour.nodes.pop_back();
    }
    return contour;
}

Contour fitStroke(Points stroke, bool closed, double tolerance) {
    constexpr double cornerCosine = 0.45; // A turn of more than 63°.
    const std::vector<Vec2> points = withoutRepeats(stroke, closed);
    if (points.size() < 3)
        return Contour::through(points, closed);
    const std::vector<bool> isKept = keptBySimplifying(points, closed, tolerance);
    // The stroke is laid out twice more, so that a closed one can be measured across its seam.
    std::vector<Vec2> path = points;
    for (int copy = 0; closed && copy < 2; ++copy)
        path.insert(path.end(), points.begin(), points.end());
    std::vector<bool> isCorner(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t at = closed ? i + points.size() : i;
        if (isKept[i] && at > 0 && at + 1 < path.size())
            isCorner[i] = -dot(directionFrom(path, at, -1, 5 * tolerance),
                               directionFrom(path, at, 1, 5 * tolerance)) < cornerCosine;
    }
    return fitCurves(points, closed, isCorner, tolerance);
}

Contour simplified(const Contour& contour, double tolerance) {
    if (contour.nodes.size() < 3)
        return contour;
    std::vector<Vec2> smoothPoints;
    const std::vector<Vec2> dense = flatten(contour, tolerance / 8, &smoothPoints);
    const std::vector<bool> isKept = keptBySimplifying(dense, contour.closed, tolerance);
    std::vector<bool> isSmoothPoint(dense.size());
    for (std::size_t i = 0, next = 0; i < dense.size() && next < smoothPoints.size(); ++i)
        if (dense[i] == smoothPoints[next]) {
            isSmoothPoint[i] = true;
            ++next;
        }
    std::vector<Vec2> points;
    std::vector<bool> isCorner;
    for (std::size_t i = 0; i < dense.size(); ++i) {
        const bool bordersCurve =
            isSmoothPoint[(i + 1) % dense.size()] || isSmoothPoint[(i + dense.size() - 1) % dense.size()];
        if (!isKept[i] && !isSmoothPoint[i] && !bordersCurve)
            continue;
        points.push_back(dense[i]);
        isCorner.push_back(!isSmoothPoint[i]);
    }
    const Contour result = fitCurves(points, contour.closed, isCorner, tolerance);
    const bool hasCollapsed =
        contour.closed && std::abs(signedArea(flatten(result, tolerance / 8))) < tolerance * tolerance;
    return hasCollapsed || result.nodes.size() >= contour.nodes.size() ? contour : result;
}

} // namespace boxwright
