#include "core/runtime/look/ribbon.h"

#include <algorithm>

namespace boxwright {
namespace {

/// A path by its length. A closed one repeats its first point.
class MeasuredPath {
public:
    struct Station {
        Vec2 point;
        double along;
    };

    /// Long edges get a point `window` from each end, so that a corner skews the band only near it.
    MeasuredPath(std::span<const Vec2> points, bool closed, double window) : m_closed(closed) {
        double along = 0;
        for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
            const Vec2 from = points[i];
            const Vec2 to = points[(i + 1) % points.size()];
            const double span = distance(from, to);
            stations.push_back({from, along});
            if (span > 2.5 * window)
                for (const double part : {window, span - window})
                    stations.push_back({lerp(from, to, part / span), along + part});
            along += span;
        }
        stations.push_back({closed ? points.front() : points.back(), along});
    }

    double length() const { return stations.back().along; }

    /// Of the edge that leaves the station, or with `before` of the one that arrives. An end has only one.
    Vec2 normalAt(std::size_t index, bool before) const {
        const std::size_t last = stations.size() - 2;
        const std::size_t edge = before ? (index > 0  ? index - 1
                                           : m_closed ? last
                                                      : 0)
                                        : (index <= last ? index
                                           : m_closed    ? 0
                                                         : last);
        return leftOf(normalized(stations[edge + 1].point - stations[edge].point));
    }

    Vec2 pointAt(double along) const {
        along = m_closed ? along - length() * std::floor(along / length()) : std::clamp(along, 0.0, length());
        const auto next = std::clamp(std::ranges::upper_bound(stations, along, {}, &Station::along),
                                     stations.begin() + 1, stations.end() - 1);
        return lerp(next[-1].point, next->point, (along - next[-1].along) / (next->along - next[-1].along));
    }

    /// The band's direction across, so long that a step of it is a step away from the edges. It goes by a
    /// chord around the station, so that the short edges beside a sharp corner fan out and do not pinch.
    Vec2 crosswiseAt(std::size_t index, double window) const {
        constexpr double leastAgreement = 0.3;
        constexpr double longestMiter = 2;
        const double along = index + 1 == stations.size() && m_closed ? 0 : stations[index].along;
        const double reach = std::min(window, m_closed ? length() / 4 : std::min(along, length() - along));
        const Vec2 before = normalAt(index, true);
        const Vec2 after = normalAt(index, false);
        const auto agreementOf = [&](Vec2 way) { return std::min(dot(way, before), dot(way, after)); };
        Vec2 way = leftOf(normalized(pointAt(along + reach) - pointAt(along - reach)));
        if (agreementOf(way) < leastAgreement)
            way = normalized(before + after);
        return way / std::max(agreementOf(way), 1 / longestMiter);
    }

    std::vector<Station> stations;

private:
    bool m_closed;
};

struct Reach {
    double inward = INFINITY;
    double outward = INFINITY;

    /// `steps` is negative inward.
    void stopShortOf(double steps) {
        double& side = steps < 0 ? inward : outward;
        side = std::min(side, 0.9 * std::abs(steps));
    }
};

} // namespace

std::vector<Rib> ribsAlong(std::span<const Vec2> points, bool closed, double inner, double outer) {
    const double window = 1.25 * std::max(std::abs(inner), std::abs(outer));
    const MeasuredPath path(points, closed, window);
    const std::vector<MeasuredPath::Station>& stations = path.stations;
    std::vector<Vec2> ways;
    for (std::size_t i = 0; i < stations.size(); ++i)
        ways.push_back(path.crosswiseAt(i, window));

    // A quadrilateral would flip where its two ribs cross.
    std::vector<Reach> reaches(stations.size());
    for (std::size_t i = 0; i + 1 < stations.size(); ++i)
        if (const double spread = cross(ways[i], ways[i + 1]); spread != 0) {
            const Vec2 edge = stations[i + 1].point - stations[i].point;
            reaches[i].stopShortOf(cross(edge, ways[i + 1]) / spread);
            reaches[i + 1].stopShortOf(cross(edge, ways[i]) / spread);
        }
    if (closed)
        reaches.front() = reaches.back() = {std::min(reaches.front().inward, reaches.back().inward),
                                            std::min(reaches.front().outward, reaches.back().outward)};

    std::vector<Rib> ribs;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const auto narrowed = [&](double offset) {
            return offset *
                   std::min(offset < 0 ? reaches[i].inward / -inner : reaches[i].outward / outer, 1.0);
        };
        const auto sideAt = [&](double offset) {
            return stations[i].point + ways[i] * (offset == 0 ? 0 : narrowed(offset));
        };
        ribs.push_back({stations[i].along, sideAt(inner), sideAt(outer)});
    }
    return ribs;
}

} // namespace boxwright
