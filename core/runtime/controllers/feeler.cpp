#include "core/runtime/controllers/feeler.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

constexpr double grazing = 0.003;   ///< m
constexpr double fineStride = 0.02; ///< m

double gapAt(const Touch& touch, Vec2 offset) {
    return touch.gap + dot(offset, touch.normal);
}

} // namespace

bool isLoose(const Touch& touch) {
    return engine::typeOf(touch.body) == BodyType::Dynamic && engine::gravityScaleOf(touch.body) != 0;
}

Feeler::Feeler(const BodyRecord& body) : m_record(body) {}

void Feeler::update() {
    m_up = upAgainst(engine::gravityOf(*m_record.runtime.world));
    m_right = -leftOf(m_up);
    m_extent = {};
    for (const PieceSlot& slot : m_record.fixtureSlots)
        if (slot.shape)
            include(m_extent, *slot.origin.fixture, false);
}

void Feeler::include(Extent& extent, const Fixture& fixture, bool isMirrored) const {
    if (fixture.role != Role::Solid)
        return;
    const engine::Transform pose = engine::transformOf(m_record.body);
    const auto includePoint = [&](Vec2 local, double radius) {
        const Vec2 point = pose.directionToWorld({isMirrored ? -local.x : local.x, local.y});
        extent = {std::max(extent.left, radius - dot(point, m_right)),
                  std::max(extent.right, radius + dot(point, m_right)),
                  std::max(extent.down, radius - dot(point, m_up)),
                  std::max(extent.up, radius + dot(point, m_up))};
    };
    if (const auto* circle = std::get_if<CirclePiece>(&fixture.piece))
        includePoint(circle->center, circle->radius);
    else if (const auto* polygon = std::get_if<PolygonPiece>(&fixture.piece))
        for (const Vec2 point : polygon->points)
            includePoint(point, 0);
}

Extent Feeler::extentWith(const LevelFrame* frame, bool isMirrored) const {
    Extent extent;
    const std::vector<std::string>& off = m_record.animator().shapesOff();
    for (const std::vector<Fixture>* fixtures :
         {&m_record.definition->fixtures, frame ? &frame->fixtures : nullptr})
        for (const Fixture& fixture : fixtures ? std::span(*fixtures) : std::span<const Fixture>())
            if (std::ranges::count(off, fixture.shape) == 0)
                include(extent, fixture, isMirrored);
    return extent;
}

double Feeler::stride() const {
    return std::max(0.32 * std::min(m_extent.width(), m_extent.height()), fineStride);
}

std::span<const Touch> Feeler::touches(Vec2 offset) const {
    return m_record.runtime.touches.touches(m_record.body, offset);
}

bool Feeler::isWalker(const Touch& touch) const {
    const BodyRecord* other = m_record.runtime.handles.find(touch.handle);
    return other && other->isSlippery;
}

bool Feeler::isFree(Vec2 offset, double depth) const {
    return std::ranges::none_of(touches(offset),
                                [&](const Touch& touch) { return gapAt(touch, offset) < -depth; });
}

double Feeler::room(Vec2 direction, double most) const {
    constexpr double leastFacing = 0.3; // What it only grazes slides it aside.
    constexpr double lipDepth = 0.03;   // m
    for (double gone = 0; gone < most;) {
        gone = std::min(gone + stride(), most);
        double nearest = most;
        for (const Touch& touch : touches(direction * gone))
            if (const double facing = -dot(touch.normal, direction); facing > leastFacing && !isLoose(touch))
                nearest = std::min(nearest, std::max(touch.gap - engine::restingGap, 0.0) / facing);
        if (nearest < most)
            return nearest;
        // A narrow lip that a probe has passed seems to face another way.
        const auto isLip = [&](const Touch& touch) {
            return gapAt(touch, direction * gone) < -lipDepth && !isLoose(touch);
        };
        if (std::ranges::any_of(touches(direction * gone), isLip) && isFree({}, lipDepth))
            return freeWay(direction, gone, lipDepth);
    }
    return most;
}

double Feeler::freeWay(Vec2 heading, double most, double depth) const {
    double free = 0;
    for (int halving = 0; halving < 5; ++halving) {
        const double middle = (free + most) / 2;
        (isFree(heading * middle, depth) ? free : most) = middle;
    }
    return free;
}

std::optional<Touch> Feeler::wedge() const {
    constexpr double leastOpening = 0.002; // rad. Parallel walls hold nothing up.
    constexpr double touching = 0.003;     // m
    const std::span<const Touch> near = touches(m_up * -0.01);
    for (const Touch& a : near)
        for (const Touch& b : near)
            if (dot(a.normal, m_right) > 0 && dot(b.normal, m_right) < 0 &&
                cross(a.normal, b.normal) > leastOpening && std::max(a.gap, b.gap) < touching) {
                Touch level = dot(a.normal, m_up) > dot(b.normal, m_up) ? a : b;
                level.normal = m_up;
                level.gap = engine::restingGap;
                return level;
            }
    return std::nullopt;
}

/// Its gap is how far below `from` the body would come to rest.
std::optional<Touch> Feeler::firstBelow(Vec2 from, double depth) const {
    for (double gone = 0; gone < depth;) {
        gone = std::min(gone + 1.5 * fineStride, depth);
        std::optional<Touch> first;
        for (Touch touch : touches(from - m_up * gone))
            if (const double upward = dot(touch.normal, m_up); upward > 0.05) {
                touch.gap = (gapAt(touch, from) - engine::restingGap) / upward;
                if (!first || touch.gap < first->gap)
                    first = touch;
            }
        if (first)
            return first;
    }
    return std::nullopt;
}

std::optional<Vec2> Feeler::stepOnto(Vec2 heading, double ahead, const ControllerSettings& settings) const {
    if (settings.stepHeight <= 0)
        return std::nullopt;
    const double lift = room(m_up, settings.stepHeight + fineStride);
    const double steepest = settings.maxSlope * 0.9; // At the very limit it would slip off again.
    // The last term is how far a round foot must go over a corner before the corner is ground to it.
    const double farthest = ahead + 2 * fineStride + m_extent.width() / 2 * (1 - std::sin(steepest));
    for (int probe = 1; ahead + probe * fineStride <= farthest; ++probe) {
        const Vec2 above = m_up * lift + heading * (ahead + probe * fineStride);
        if (!isFree(above))
            break;
        const std::optional<Touch> top = firstBelow(above, lift + fineStride);
        if (!top || dot(top->normal, m_up) < std::cos(steepest))
            continue;
        const Vec2 way = above - m_up * top->gap;
        const double feet = dot(engine::transformOf(m_record.body).position(), m_up) - m_extent.down;
        const double height = std::max(dot(top->point, m_up) - feet, dot(way, m_up));
        if (height <= settings.stepHeight + deepestAtRest && isFree(way))
            return way;
    }
    return std::nullopt;
}

std::optional<double> Feeler::wayRoundCorner(double rise, double reach) const {
    if (reach <= 0)
        return std::nullopt;
    // A corner that a flat head clips seems to be a wall. It differs from one in that it is not touched yet.
    constexpr double leastClip = 0.0002; // m
    std::array<double, 2> depths{};
    const auto noteDepths = [&](Vec2 offset, double sign) {
        std::array<double, 2> deepest{};
        for (const Touch& touch : touches(offset))
            if (double& depth = deepest.at(dot(touch.normal, m_right) < 0);
                dot(touch.normal, m_up) < 0.05 && !isLoose(touch))
                depth = std::max(depth, -gapAt(touch, offset));
        depths = {depths[0] + sign * deepest[0], depths[1] + sign * deepest[1]};
        return std::ranges::max(depths) > leastClip;
    };
    if (!noteDepths(m_up * rise, 1) || !noteDepths({}, -1))
        return std::nullopt;
    // A round head is widest half its width below its top.
    const double highest = rise + m_extent.width() / 2;
    const auto isClear = [&](Vec2 aside) {
        for (int part = 0; part < 3; ++part)
            if (!isFree(aside + m_up * std::lerp(rise, highest, part / 2.0), grazing))
                return false;
        return isFree(aside);
    };
    constexpr double nudge = 0.01; // m
    for (int probe = 1; probe * nudge <= reach + 2.5 * nudge; ++probe)
        for (const double aside : {probe * nudge, -probe * nudge})
            if (isClear(m_right * aside))
                return aside;
    return std::nullopt;
}

std::optional<Touch> Feeler::wallAt(double side) const {
    constexpr double reach = 0.04;      // m
    constexpr double leastFacing = 0.9; // The cosine of 26°.
    for (const Touch& touch : touches(m_right * (side * reach)))
        if (-side * dot(touch.normal, m_right) > leastFacing && !isWalker(touch) &&
            (!isLoose(touch) || engine::massOf(touch.body) > 4 * engine::massOf(m_record.body)))
            return touch;
    return std::nullopt;
}

void Feeler::shift(Vec2 offset) const {
    engine::setPose(m_record.body, engine::transformOf(m_record.body).position() + offset,
                    engine::angleOf(m_record.body));
}

} // namespace boxwright
