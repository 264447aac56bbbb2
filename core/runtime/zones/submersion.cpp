#include "core/runtime/zones/submersion.h"

#include <algorithm>

namespace boxwright {

void SubmersionGauge::begin(Vec2 up) {
    m_up = up;
    m_right = -leftOf(up);
    m_parts.clear();
}

void SubmersionGauge::addSolid(const Piece& piece, const engine::Transform& pose) {
    add({&piece, pose});
}

void SubmersionGauge::addWater(const Piece& piece, const engine::Transform& pose, const Zone& zone,
                               Vec2 velocity) {
    add({&piece, pose, &zone, velocity});
}

void SubmersionGauge::add(Part part) {
    part.left = HUGE_VAL;
    part.right = -HUGE_VAL;
    const auto include = [&](Vec2 local, double radius) {
        const double across = dot(part.pose.toWorld(local), m_right);
        part.left = std::min(part.left, across - radius);
        part.right = std::max(part.right, across + radius);
    };
    if (const auto* circle = std::get_if<CirclePiece>(part.piece))
        include(circle->center, circle->radius);
    else if (const auto* polygon = std::get_if<PolygonPiece>(part.piece))
        for (const Vec2 point : polygon->points)
            include(point, 0);
    if (part.left < part.right)
        m_parts.push_back(part);
}

void SubmersionGauge::cutColumnAt(double across) {
    m_spans.clear();
    m_heights.clear();
    for (const Part& part : m_parts) {
        if (across <= part.left || across >= part.right)
            continue;
        Span span{&part, HUGE_VAL, -HUGE_VAL};
        const auto include = [&](double height) {
            span.low = std::min(span.low, height);
            span.high = std::max(span.high, height);
        };
        if (const auto* circle = std::get_if<CirclePiece>(part.piece)) {
            const double half = std::sqrt((across - part.left) * (part.right - across));
            for (const double side : {-half, half})
                include(dot(part.pose.toWorld(circle->center), m_up) + side);
        } else {
            const std::vector<Vec2>& points = std::get_if<PolygonPiece>(part.piece)->points;
            Vec2 from = part.pose.toWorld(points.back());
            for (const Vec2 local : points) {
                const Vec2 to = part.pose.toWorld(local);
                if (const double a = dot(from, m_right) - across, b = dot(to, m_right) - across;
                    (a < 0) != (b < 0))
                    include(dot(lerp(from, to, a / (a - b)), m_up));
                from = to;
            }
        }
        m_spans.push_back(span);
        m_heights.insert(m_heights.end(), {span.low, span.high});
    }
    std::ranges::sort(m_heights);
}

std::pair<const SubmersionGauge::Part*, bool> SubmersionGauge::partsAt(double height) const {
    const Part* densest = nullptr;
    bool isSolid = false;
    for (const Span& span : m_spans) {
        if (height < span.low || height > span.high)
            continue;
        if (!span.part->water)
            isSolid = true;
        else if (!densest || span.part->water->density > densest->water->density)
            densest = span.part;
    }
    return {densest, isSolid};
}

Submersion SubmersionGauge::measure() {
    constexpr int columns = 16; // A disc's area is then off by half a percent, and a box's not at all.
    double left = HUGE_VAL;
    double right = -HUGE_VAL;
    for (const Part& part : m_parts)
        if (!part.water) {
            left = std::min(left, part.left);
            right = std::max(right, part.right);
        }
    std::erase_if(m_parts, [&](const Part& part) { return part.right < left || part.left > right; });
    Submersion sum;
    double area = 0;
    const double width = (right - left) / columns;
    for (int column = 0; column < columns && left < right; ++column) {
        const double across = left + (column + 0.5) * width;
        cutColumnAt(across);
        for (std::size_t i = 1; i < m_heights.size(); ++i) {
            const double middle = (m_heights[i - 1] + m_heights[i]) / 2;
            const auto [wet, isSolid] = partsAt(middle);
            const double slice = isSolid ? (m_heights[i] - m_heights[i - 1]) * width : 0;
            area += slice;
            if (!wet || !isSolid)
                continue;
            const double mass = slice * wet->water->density;
            sum.share += slice;
            sum.displacedMass += mass;
            sum.center = sum.center + (m_right * across + m_up * middle) * mass;
            sum.drag += mass * wet->water->drag;
            sum.flow = sum.flow + wet->velocity * slice;
        }
    }
    if (sum.share <= 0)
        return {};
    sum.center = sum.displacedMass > 0 ? sum.center / sum.displacedMass : Vec2();
    sum.flow = sum.flow / sum.share;
    sum.share /= area;
    return sum;
}

} // namespace boxwright
