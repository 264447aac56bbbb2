#include "core/runtime/contacts/overlap_tracker.h"

#include "core/runtime/contacts/convex.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

using Overlap = OverlapTracker::Overlap;

const Overlap* findAlike(const std::vector<Overlap>& overlaps, const Overlap& overlap) {
    const auto found = std::ranges::lower_bound(overlaps, overlap.key(), {}, &Overlap::key);
    return found != overlaps.end() && found->key() == overlap.key() ? &*found : nullptr;
}

Overlap overlapOf(const engine::World& world, const engine::Found& detector, const engine::Found& other) {
    const auto partyOf = [](const FixtureOrigin& origin) {
        OverlapTracker::Party party =
            OverlapTracker::partyOf(*BodyRecord::of(origin.owner), origin.shapeNumber);
        party.piece = origin.fixture;
        return party;
    };
    const FixtureOrigin& origin = *engine::originOf(world, detector.shape);
    const FixtureOrigin* target = engine::originOf(world, other.shape);
    Overlap overlap{partyOf(origin), target ? partyOf(*target) : OverlapTracker::Party(),
                    target ? engine::Body() : other.body, origin.fixture->role == Role::Sensor,
                    origin.isOfFrame};
    const FixtureOrigin& actor = overlap.isSensor || !target ? origin : *target;
    overlap.trigger = BodyRecord::of(actor.owner)->triggerOf(actor.fixture->shape);
    if (!overlap.isSensor)
        overlap.attack = BodyRecord::of(origin.owner)->dataOfShape(origin.fixture->shape);
    return overlap;
}

Event eventOf(EventType type, const Overlap& overlap, std::int64_t step) {
    const OverlapTracker::Party& other = overlap.other;
    return {.type = type,
            .step = step,
            .body = overlap.detector.body->id,
            .shape = overlap.detector.shape,
            .other = other.body ? std::string_view(other.body->id) : std::string_view(),
            .otherShape = other.shape,
            .bodyHandle = overlap.detector.handle,
            .otherHandle = other.handle};
}

/// Of a chain, the segments that touch count.
Vec2 pointBetween(const Piece& a, const engine::Transform& poseA, const Piece& b,
                  const engine::Transform& poseB) {
    Vec2 best;
    double least = HUGE_VAL;
    forEachConvexOf(a, [&](const Convex& first) {
        forEachConvexOf(b, [&](const Convex& second) {
            const Vec2 inSecond = meetingPoint(placedAt(first, poseA), placedAt(second, poseB));
            if (const double apart =
                    distance(inSecond, meetingPoint({{inSecond}, 1}, placedAt(first, poseA)));
                apart < least)
                std::tie(best, least) = std::pair(inSecond, apart);
        });
    });
    return best;
}

} // namespace

OverlapTracker::Party OverlapTracker::partyOf(const BodyRecord& body, std::uint32_t shapeNumber) {
    return {body.definition, body.idOfShape(shapeNumber), {body.serial, shapeNumber},
            body.identity,   body.levelCopy.serial,       body.body};
}

void OverlapTracker::watch(const BodyTraits& body, bool isDetector, bool isMover) {
    if (isDetector)
        m_detectors.emplace_hint(m_detectors.end(), body.serial, body.body);
    if (isMover)
        m_movers.emplace_hint(m_movers.end(), body.serial, body.body);
}

void OverlapTracker::forget(const BodyTraits& body) {
    m_detectors.erase(body.serial);
    m_movers.erase(body.serial);
    m_spentHits.erase(m_spentHits.lower_bound({{body.serial, 0}, 0, {}}),
                      m_spentHits.lower_bound({{body.serial + 1, 0}, 0, {}}));
}

void OverlapTracker::rearm(ShapeKey shape) {
    m_spentHits.erase(m_spentHits.lower_bound({shape, 0, {}}),
                      m_spentHits.lower_bound({{shape.first, shape.second + 1}, 0, {}}));
}

bool OverlapTracker::detects(const engine::World& world, const engine::Found& detector,
                             const engine::Found& other) const {
    const FixtureOrigin* origin = detector.isSensor ? engine::originOf(world, detector.shape) : nullptr;
    if (!origin)
        return false;
    if (origin->fixture->role == Role::Sensor)
        return !other.isSensor &&
               !(origin->owner->ignoresStillGround && engine::typeOf(other.body) == BodyType::Static &&
                 !m_rules.isMover(other.body));
    const FixtureOrigin* target = engine::originOf(world, other.shape);
    return origin->fixture->role == Role::Hit && target && target->fixture->role == Role::Hurt;
}

void OverlapTracker::notePassing(const engine::World& world, const engine::Found& detector,
                                 const engine::Found& other, std::optional<Vec2> point) {
    Overlap overlap = overlapOf(world, detector, other);
    overlap.isPassing = true;
    overlap.point = point;
    if (overlap.isOfFrame && !overlap.isSensor) {
        if (m_spentHits.insert(overlap.key()).second)
            m_passingHits.push_back(overlap);
    } else if (const Overlap* earlier = findAlike(m_current, overlap); !earlier || earlier->isPassing) {
        // Otherwise it is only on its way out.
        m_passing.push_back(overlap);
    }
}

void OverlapTracker::lookAt(engine::World& world, const BodyRecord& body) {
    const auto isWanted = [&](const engine::Found& detector, const engine::Found& other) {
        return detects(world, detector, other);
    };
    const auto note = [&](const engine::Found& detector, const engine::Found& other) {
        notePassing(world, detector, other, std::nullopt);
    };
    engine::findOverlapsOf(world, body.body, {isWanted, note});
}

void OverlapTracker::update(engine::World& world, std::int64_t step, std::vector<Event>& events) {
    m_crossings.clear();
    m_strikes.clear();
    if (m_detectors.empty() && m_current.empty())
        return;
    std::swap(m_current, m_previous);
    m_current.assign(m_passing.begin(), m_passing.end());
    m_passing.clear();
    const auto isWanted = [&](const engine::Found& detector, const engine::Found& other) {
        return detects(world, detector, other);
    };
    const auto note = [&](const engine::Found& detector, const engine::Found& other) {
        m_current.push_back(overlapOf(world, detector, other));
    };
    const engine::OverlapSearch search{isWanted, note};
    // Most sensors of a large level are idle, and then cost nothing.
    if (engine::findNewOverlaps(world, m_detectors.size(), search)) {
        for (std::uint64_t last = 0; const Overlap& earlier : m_previous)
            if (const auto found = m_detectors.find(earlier.detector.key.first);
                found != m_detectors.end() && std::exchange(last, found->first) != found->first)
                engine::findOverlapsOfDetector(world, found->second, search);
    } else {
        for (const auto& [serial, body] : m_detectors)
            engine::findOverlapsOfDetector(world, body, search);
    }
    for (const auto& [serial, body] : m_movers)
        engine::findOverlapsOfMover(world, body, search);
    sortCurrent();
    reportChanges(step, events);
}

void OverlapTracker::sortCurrent() {
    std::ranges::sort(m_current, {}, [](const Overlap& overlap) {
        return std::tuple(overlap.key(), overlap.isPassing, overlap.other.key.second);
    });
    const auto repeated = std::ranges::unique(m_current, {}, &Overlap::key);
    m_current.erase(repeated.begin(), repeated.end());
}

void OverlapTracker::reportHit(const Overlap& overlap, std::int64_t step, std::vector<Event>& events) {
    const BodyRecord& attacker = *BodyRecord::of(m_rules.traitsOf(overlap.detector.native));
    const engine::Transform pose = engine::transformOf(attacker.body);
    Blow blow{.point = overlap.point
                           ? *overlap.point
                           : pointBetween(overlap.detector.piece->piece, pose, overlap.other.piece->piece,
                                          engine::transformOf(overlap.other.native))};
    if (const LevelShape* attack = overlap.attack) {
        const Vec2 faced{attacker.isMirrored() ? -attack->knockback.x : attack->knockback.x,
                         attack->knockback.y};
        blow = {attack->damage, blow.point, pose.directionToWorld(faced), attack->hitStop};
    }
    events.emplace_back(eventOf(EventType::Hit, overlap, step)).blow = blow;
    m_strikes.push_back({overlap, blow});
}

void OverlapTracker::reportChanges(std::int64_t step, std::vector<Event>& events) {
    const auto report = [&](EventType type, const Overlap& overlap) {
        if (type == EventType::Hit)
            return reportHit(overlap, step, events);
        events.push_back(eventOf(type, overlap, step));
        if (overlap.trigger)
            m_crossings.push_back({overlap, type == EventType::Enter});
    };
    std::ranges::sort(m_passingHits, {}, &Overlap::key);
    for (const Overlap& overlap : m_passingHits)
        reportHit(overlap, step, events);
    m_passingHits.clear();
    for (const Overlap& overlap : m_previous)
        if (overlap.isSensor && !findAlike(m_current, overlap))
            report(EventType::Exit, overlap);
    for (Overlap& overlap : m_current) {
        if (!overlap.isSensor && overlap.isOfFrame) {
            if (m_spentHits.insert(overlap.key()).second)
                report(EventType::Hit, overlap);
        } else if (const Overlap* earlier = findAlike(m_previous, overlap)) {
            overlap.trigger = earlier->trigger;
        } else {
            report(overlap.isSensor ? EventType::Enter : EventType::Hit, overlap);
        }
    }
}

void OverlapTracker::restore(std::vector<Overlap> overlaps, const std::vector<Key>& spentHits) {
    m_current = std::move(overlaps);
    sortCurrent();
    m_spentHits.clear();
    m_spentHits.insert(spentHits.begin(), spentHits.end());
}

} // namespace boxwright
