// Turns overlaps with sensors and hit shapes into events, once a step and between bodies of any type.
#pragma once
#include "core/runtime/contacts/contact_rules.h"
#include "core/runtime/engine/engine.h"

#include <boxwright/event.h>

#include <map>
#include <memory_resource>
#include <set>
#include <tuple>

namespace boxwright {

struct BodyRecord;

class OverlapTracker {
public:
    explicit OverlapTracker(const ContactRules& rules) : m_rules(rules) {}

    /// A shape in an overlap. It is a copy, since an exit is reported after its body is gone.
    struct Party {
        const LevelBody* body = nullptr; ///< Null for one that the game made.
        std::string_view shape;
        ShapeKey key;
        BodyHandle handle;
        std::uint64_t copySerial = 0;
        engine::Body native;            ///< It holds only in the step that found the overlap.
        const Fixture* piece = nullptr; ///< One of those that overlap.
    };

    /// A drawn shape, and the other body by its serial number or, if the game made it, by itself.
    using Key = std::tuple<ShapeKey, std::uint64_t, engine::Body>;

    /// One drawn shape and one other body, however many of their pieces overlap.
    struct Overlap {
        Party detector;
        Party other;
        engine::Body gameBody;
        bool isSensor = false;
        bool isOfFrame = false;
        /// The actions of the sensor or of the hurt shape, as they were when the overlap began.
        const Trigger* trigger = nullptr;
        bool isVisitorGone = false;         ///< It stands for a visitor that a snapshot could not name.
        bool isPassing = false;             ///< It held only for a part of the step.
        const LevelShape* attack = nullptr; ///< What the hit shape carries, if anything.
        std::optional<Vec2> point;

        Key key() const { return {detector.key, other.key.first, gameBody}; }
    };

    /// A body began or ceased to overlap a sensor with actions.
    struct Crossing {
        Overlap overlap;
        bool isEntering = false;
    };

    struct Strike {
        Overlap overlap;
        Blow blow;
    };

    static Party partyOf(const BodyRecord& body, std::uint32_t shapeNumber);

    /// These two are of the last update.
    const std::vector<Crossing>& crossings() const { return m_crossings; }

    const std::vector<Strike>& strikes() const { return m_strikes; }

    bool hasDetectors() const { return !m_detectors.empty(); }

    /// Whether the first shape takes notice of the second, going by their roles.
    bool detects(const engine::World& world, const engine::Found& detector, const engine::Found& other) const;
    /// The next update counts this overlap, though it may be over by then.
    void notePassing(const engine::World& world, const engine::Found& detector, const engine::Found& other,
                     std::optional<Vec2> point);
    /// The same for all that the body overlaps now.
    void lookAt(engine::World& world, const BodyRecord& body);

    /// A mover is kinematic or animated.
    void watch(const BodyTraits& body, bool isDetector, bool isMover);
    /// The next update reports the end of its overlaps.
    void forget(const BodyTraits& body);
    /// A frame's hit shape may hit again the bodies that it has hit.
    void rearm(ShapeKey shape);
    /// Call after the world's step. Appends what changed since the last call.
    void update(engine::World& world, std::int64_t step, std::vector<Event>& events);

    const std::vector<Overlap>& overlaps() const { return m_current; }

    const std::pmr::set<Key>& spentHits() const { return m_spentHits; }

    /// Replaces what it remembers, and reports nothing of the change.
    void restore(std::vector<Overlap> overlaps, const std::vector<Key>& spentHits);

private:
    void reportHit(const Overlap& overlap, std::int64_t step, std::vector<Event>& events);
    void sortCurrent();
    void reportChanges(std::int64_t step, std::vector<Event>& events);

    std::map<std::uint64_t, engine::Body> m_detectors; ///< These two are by serial number.
    std::map<std::uint64_t, engine::Body> m_movers;
    std::pmr::unsynchronized_pool_resource m_pool;
    std::pmr::set<Key> m_spentHits{&m_pool}; ///< Of frames' hit shapes.
    std::vector<Overlap> m_current;          ///< Both sorted by key.
    std::vector<Overlap> m_previous;
    std::vector<Overlap> m_passing;
    std::vector<Overlap> m_passingHits; ///< Of frames' hit shapes, which are spent on them already.
    std::vector<Crossing> m_crossings;
    std::vector<Strike> m_strikes;
    const ContactRules& m_rules;
};

} // namespace boxwright
