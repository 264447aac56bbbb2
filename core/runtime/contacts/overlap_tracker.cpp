#include "core/runtime/contacts/overlap_tracker.h"

#include "core/runtime/world/level_copy.h"

namespace boxwright {
namespace {

using Overlap = OverlapTracker::Overlap;

const Overlap* findAlike(const std::vector<Overlap>& overlaps, const Overlap& overlap) {
    const auto found = std::ranges::lower_bound(overlaps, overlap.key(), {}, &Overlap::key);
    return found != overlaps.end() && found->key() == overlap.key() ? &*found : nullptr;
}

} // namespace

OverlapTracker::Party OverlapTracker::partyOf(const BodyRecord& body, std::uint32_t shapeNumber) {
    return {body.definition,
            body.idOfShape(shapeNumber),
            {body.serial, shapeNumber},
            body.identity,
            body.levelCopy.serial};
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

void OverlapTracker::update(engine::World& world, std::int64_t step, std::vector<Event>& events) {
    m_crossings.clear();
    if (m_detectors.empty() && m_current.empty())
        return;
    std::swap(m_current, m_previous);
    m_current.clear();
    const auto detects = [&](const engine::Found& detector, const engine::Found& other) {
        const FixtureOrigin* origin = detector.isSensor ? engine::originOf(world, detector.shape) : nullptr;
        if (!origin)
            return false;
        if (origin->fixture->role == Role::Sensor)
            return !other.isSensor;
        const FixtureOrigin* target = engine::originOf(world, other.shape);
        return origin->fixture->role == Role::Hit && target && target->fixture->role == Role::Hurt;
    };
    const auto note = [&](const engine::Found& detector, const engine::Found& other) {
        const FixtureOrigin& origin = *engine::originOf(world, detector.shape);
        const FixtureOrigin* target = engine::originOf(world, other.shape);
        const BodyRecord& owner = *BodyRecord::of(origin.owner);
        const bool isSensor = origin.fixture->role == Role::Sensor;
        m_current.push_back({partyOf(owner, origin.shapeNumber),
                             target ? partyOf(*BodyRecord::of(target->owner), target->shapeNumber) : Party(),
                             target ? engine::Body() : other.body, isSensor, origin.isOfFrame,
                             isSensor ? owner.triggerOf(origin.fixture->shape) : nullptr});
    };
    const engine::OverlapSearch search{detects, note};
    for (const auto& [serial, body] : m_detectors)
        engine::findOverlapsOfDetector(world, body, search);
    for (const auto& [serial, body] : m_movers)
        engine::findOverlapsOfMover(world, body, search);
    sortCurrent();
    reportChanges(step, events);
}

void OverlapTracker::sortCurrent() {
    std::ranges::sort(m_current, {}, [](const Overlap& overlap) {
        return std::pair(overlap.key(), overlap.other.key.second);
    });
    const auto repeated = std::ranges::unique(m_current, {}, &Overlap::key);
    m_current.erase(repeated.begin(), repeated.end());
}

void OverlapTracker::reportChanges(std::int64_t step, std::vector<Event>& events) {
    const auto report = [&](EventType type, const Overlap& overlap) {
        const Party& other = overlap.other;
        events.push_back({.type = type,
                          .step = step,
                          .body = overlap.detector.body->id,
                          .shape = overlap.detector.shape,
                          .other = other.body ? std::string_view(other.body->id) : std::string_view(),
                          .otherShape = other.shape,
                          .bodyHandle = overlap.detector.handle,
                          .otherHandle = other.handle});
        if (overlap.trigger)
            m_crossings.push_back({overlap, type == EventType::Enter});
    };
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
