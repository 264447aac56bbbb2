#include "core/runtime/contacts/sweeper.h"

#include "core/runtime/level/engine_limits.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

constexpr double leastSweep = 0.02; ///< m. Box2D's skins cover that much.

/// A solid line is ground, and too long to sweep.
bool canBeSwept(const Fixture& fixture) {
    return fixture.role != Role::Solid || !std::holds_alternative<ChainPiece>(fixture.piece);
}

/// m that a point 1 m from the origin moves by turning.
double turnBetween(const engine::Transform& from, const engine::Transform& to) {
    return distance({from.cosine, from.sine}, {to.cosine, to.sine});
}

engine::Transform transformBetween(const engine::Transform& from, const engine::Transform& to, double share) {
    const Vec2 position = lerp(from.position(), to.position(), share);
    const Vec2 axis = normalized(lerp({from.cosine, from.sine}, {to.cosine, to.sine}, share));
    return {toFloat(position.x), toFloat(position.y), toFloat(axis.x), toFloat(axis.y)};
}

Bounds boundsOfWay(const ConvexMotion& form, const engine::Transform& from, const engine::Transform& to,
                   double bulge) {
    Bounds bounds;
    for (const Convex& end : {placedAt(form.from, from), placedAt(form.to, to)})
        for (const Vec2 point : end.corners())
            for (const double side : {-1.0, 1.0})
                bounds.include(point + Vec2{side, side} * (end.radius + bulge + leastSweep));
    return bounds;
}

engine::Found foundIn(const PieceSlot& slot) {
    return {slot.shape, slot.origin.owner->body, slot.origin.fixture->role != Role::Solid};
}

} // namespace

void BodyBuild::add(const Fixture& fixture) {
    roles |= 1U << static_cast<unsigned>(fixture.role);
    if (!canBeSwept(fixture))
        return;
    reach = std::max(reach, reachOf(fixture.piece));
    halfThickness = std::min(halfThickness, halfThicknessOf(fixture.piece));
}

void Sweeper::watch(BodyRecord& body) {
    m_movable.emplace_hint(m_movable.end(), body.serial, &body);
}

void Sweeper::forget(const BodyRecord& body) {
    m_movable.erase(body.serial);
}

void Sweeper::beforeSolving() {
    m_awake.clear();
    if (!m_runtime.overlaps.hasDetectors())
        return;
    for (const auto& [serial, body] : m_movable)
        if (engine::isAwake(body->body)) {
            body->sweepStart = {m_runtime.stepCount, engine::transformOf(body->body)};
            m_awake.push_back(body);
        }
}

bool Sweeper::isOfInterest(const BodyRecord& body, const engine::Found& other) const {
    if (other.body == body.body)
        return false;
    if (!other.isSensor)
        return body.build.has(Role::Sensor);
    const FixtureOrigin* origin = engine::originOf(*m_runtime.world, other.shape);
    const Role role = origin ? origin->fixture->role : Role::Solid;
    return origin && body.build.has(role == Role::Sensor ? Role::Solid
                                    : role == Role::Hit  ? Role::Hurt
                                                         : Role::Hit);
}

void Sweeper::gatherPieces(const FastBody& body) {
    const double turn = turnBetween(body.from, body.to);
    const double bulge = body.record->build.reach * turn * turn / 4;
    m_pieces.clear();
    for (const PieceSlot& slot : body.record->fixtureSlots)
        if (slot.shape && canBeSwept(*slot.origin.fixture) &&
            body.travel > halfThicknessOf(slot.origin.fixture->piece))
            forEachConvexOf(slot.origin.fixture->piece, [&](const Convex& convex) {
                m_pieces.push_back({foundIn(slot),
                                    {convex, convex},
                                    boundsOfWay({convex, convex}, body.from, body.to, bulge)});
            });
}

void Sweeper::meet(const FastBody& body, const engine::Found& other, const Convex& piece, bool isOtherStill) {
    constexpr double longestArc = 0.25; // rad. A wider turn is swept in parts, as straight ways.
    engine::World& world = *m_runtime.world;
    OverlapTracker& overlaps = m_runtime.overlaps;
    const BodyRecord* owner = isOtherStill ? nullptr : m_runtime.recordOf(other.body);
    const engine::Transform to = engine::transformOf(other.body);
    const engine::Transform from =
        owner && owner->sweepStart.first == m_runtime.stepCount ? owner->sweepStart.second : to;
    const Bounds bounds = boundsOfWay({piece, piece}, from, to, 0);
    const int arcs =
        1 + static_cast<int>(std::max(turnBetween(body.from, body.to), turnBetween(from, to)) / longestArc);
    for (const MovingPiece& own : m_pieces) {
        if (!own.bounds.overlaps(bounds))
            continue;
        const bool ownDetects = overlaps.detects(world, own.found, other);
        const engine::Found& detector = ownDetects ? own.found : other;
        const engine::Found& target = ownDetects ? other : own.found;
        if (!(ownDetects || overlaps.detects(world, other, own.found)) ||
            !engine::canOverlap(world, detector, target))
            continue;
        const auto ownAt = [&](double share) {
            return placedAt(own.form.at(share), transformBetween(body.from, body.to, share));
        };
        const auto otherAt = [&](double share) { return placedAt(piece, transformBetween(from, to, share)); };
        std::optional<Vec2> point;
        for (int arc = 0; arc < arcs && !point; ++arc) {
            const double start = static_cast<double>(arc) / arcs;
            const double end = (arc + 1.0) / arcs;
            point = firstTouch({ownAt(start), ownAt(end)}, {otherAt(start), otherAt(end)});
        }
        if (point)
            overlaps.notePassing(world, detector, target, point);
    }
}

void Sweeper::sweepBodies() {
    m_fast.clear();
    for (const BodyRecord* body : m_awake) {
        const engine::Transform& from = body->sweepStart.second;
        const engine::Transform to = engine::transformOf(body->body);
        const double travel =
            distance(from.position(), to.position()) + turnBetween(from, to) * body->build.reach;
        if (const Convex around{{}, 1, body->build.reach};
            travel > std::max(body->build.halfThickness, leastSweep) && engine::isEnabled(body->body))
            m_fast.push_back({body, from, to, travel, boundsOfWay({around, around}, from, to, 0)});
    }
    for (const FastBody& body : m_fast) {
        bool isGathered = false;
        const auto isWanted = [&](const engine::Found& other) { return isOfInterest(*body.record, other); };
        const auto visit = [&](const engine::Found& other, const Convex& piece) {
            if (!std::exchange(isGathered, true))
                gatherPieces(body);
            meet(body, other, piece, false);
        };
        engine::forEachConvexIn(*m_runtime.world, body.bounds.low, body.bounds.high, isWanted, visit);
        // Two fast bodies may have crossed, though neither ends up on the other's way.
        if (!body.record->build.has(Role::Sensor) && !body.record->build.has(Role::Hurt))
            continue;
        for (const FastBody& other : m_fast)
            for (const PieceSlot& slot : other.bounds.overlaps(body.bounds)
                                             ? std::span(other.record->fixtureSlots)
                                             : std::span<const PieceSlot>())
                if (slot.shape && canBeSwept(*slot.origin.fixture) && isWanted(foundIn(slot)))
                    forEachConvexOf(slot.origin.fixture->piece,
                                    [&](const Convex& piece) { visit(foundIn(slot), piece); });
    }
}

void Sweeper::noteTween(const PieceSlot& slot, const Piece& from) {
    m_tweens.emplace_back(&slot, &from);
}

void Sweeper::sweepTweens() {
    for (const auto& [slot, before] : m_tweens) {
        const BodyRecord& record = *BodyRecord::of(slot->origin.owner);
        const Piece& now = slot->origin.fixture->piece;
        if (!canBeSwept(*slot->origin.fixture) || before->index() != now.index() || !record.isEnabled())
            continue;
        m_pieces.clear();
        forEachConvexOf(now,
                        [&](const Convex& piece) { m_pieces.push_back({foundIn(*slot), {piece, piece}}); });
        double travel = 0;
        std::size_t next = 0;
        forEachConvexOf(*before, [&](const Convex& piece) {
            ConvexMotion& form = m_pieces[std::min(next++, m_pieces.size() - 1)].form;
            form.from = piece;
            for (int i = 0; i < std::min(piece.count, form.to.count); ++i)
                travel = std::max(travel, distance(piece.points[i], form.to.points[i]));
        });
        if (travel <= leastSweep || travel <= halfThicknessOf(now))
            continue;
        const engine::Transform pose = engine::transformOf(record.body);
        FastBody body{&record, pose, pose, travel};
        for (MovingPiece& piece : m_pieces) {
            piece.bounds = boundsOfWay(piece.form, pose, pose, 0);
            body.bounds.include(piece.bounds.low);
            body.bounds.include(piece.bounds.high);
        }
        engine::forEachConvexIn(
            *m_runtime.world, body.bounds.low, body.bounds.high,
            [&](const engine::Found& other) { return isOfInterest(record, other); },
            [&](const engine::Found& other, const Convex& piece) { meet(body, other, piece, true); });
    }
    m_tweens.clear();
}

} // namespace boxwright
