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
    for (const Vec2 point : form.from.corners())
        bounds.include(from.position() + from.directionToWorld(point));
    for (const Vec2 point : form.to.corners())
        bounds.include(to.position() + to.directionToWorld(point));
    const Vec2 margin = Vec2{1, 1} * (std::max(form.from.radius, form.to.radius) + bulge + leastSweep);
    return {bounds.low - margin, bounds.high + margin};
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

void Sweeper::gatherPieces(FastBody& body, double travel) {
    const double turn = turnBetween(body.from, body.to);
    const double bulge = body.record->build.reach * turn * turn / 4;
    body.first = m_pieces.size();
    for (const PieceSlot& slot : body.record->fixtureSlots)
        if (slot.shape && canBeSwept(*slot.origin.fixture) && travel > slot.halfThickness())
            forEachConvexOf(slot.origin.fixture->piece, [&](const Convex& convex) {
                MovingPiece& piece = m_pieces.emplace_back(MovingPiece{foundIn(slot), {convex, convex}});
                piece.bounds = boundsOfWay(piece.form, body.from, body.to, bulge);
                body.bounds.include(piece.bounds.low);
                body.bounds.include(piece.bounds.high);
            });
    body.count = m_pieces.size() - body.first;
}

void Sweeper::meetOthers(const FastBody& body, bool areOthersStill) {
    engine::forEachConvexIn(
        *m_runtime.world, body.bounds.low, body.bounds.high,
        [&](const engine::Found& other) { return isOfInterest(*body.record, other); },
        [&](const engine::Found& other, const Convex& piece) { meet(body, other, piece, areOthersStill); });
}

/// Two fast bodies may have crossed, though neither ends up on the other's way.
void Sweeper::meetEachOther() {
    std::ranges::sort(m_fast, {},
                      [](const FastBody& body) { return std::pair(body.bounds.low.x, body.record->serial); });
    for (auto body = m_fast.begin(); body != m_fast.end(); ++body)
        for (auto other = body + 1; other != m_fast.end() && other->bounds.low.x <= body->bounds.high.x;
             ++other)
            if (other->bounds.overlaps(body->bounds))
                for (const MovingPiece& piece : piecesOf(*other))
                    if (isOfInterest(*body->record, piece.found))
                        meet(*body, piece.found, piece.form.from, false);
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
    for (const MovingPiece& own : piecesOf(body)) {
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
    m_pieces.clear();
    for (const BodyRecord* record : m_awake) {
        FastBody body{record, record->sweepStart.second, engine::transformOf(record->body)};
        const double travel = distance(body.from.position(), body.to.position()) +
                              turnBetween(body.from, body.to) * record->build.reach;
        if (travel > std::max(record->build.halfThickness, leastSweep))
            gatherPieces(body, travel);
        if (body.count > 0 && engine::isEnabled(record->body))
            meetOthers(m_fast.emplace_back(body), false);
    }
    meetEachOther();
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
        if (travel <= leastSweep || travel <= slot->halfThickness())
            continue;
        const engine::Transform pose = engine::transformOf(record.body);
        FastBody body{&record, pose, pose, {}, 0, m_pieces.size()};
        for (MovingPiece& piece : m_pieces) {
            piece.bounds = boundsOfWay(piece.form, pose, pose, 0);
            body.bounds.include(piece.bounds.low);
            body.bounds.include(piece.bounds.high);
        }
        meetOthers(body, true);
    }
    m_tweens.clear();
}

} // namespace boxwright
