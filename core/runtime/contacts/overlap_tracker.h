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
    /// A shape in an overlap. It is a copy, since an exit is reported after its body is gone.
    struct Party {
        const LevelBody* body = nullptr; ///< Null for one that the game made.
        std::string_view shape;
        ShapeKey key;
        BodyHandle handle;
        std::uint64_t copySerial = 0;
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
        const Trigger* trigger = nullptr; ///< The sensor's actions, as they were when the overlap began.
        bool isVisitorGone = false;       ///< It stands for a visitor that a snapshot could not name.

        Key key() const { return {detector.key, other.key.first, gameBody}; }
    };

    /// A body began or ceased to overlap a sensor with actions.
    struct Crossing {
        Overlap overlap;
        bool isEntering = false;
    };

    static Party partyOf(const BodyRecord& body, std::uint32_t shapeNumber);

    /// Those of the last update.
    const std::vector<Crossing>& crossings() const { return m_crossings; }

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
    void sortCurrent();
    void reportChanges(std::int64_t step, std::vector<Event>& events);

    std::map<std::uint64_t, engine::Body> m_detectors; ///< These two are by serial number.
    std::map<std::uint64_t, engine::Body> m_movers;
    std::pmr::unsynchronized_pool_resource m_pool;
    std::pmr::set<Key> m_spentHits{&m_pool}; ///< Of frames' hit shapes.
    std::vector<Overlap> m_current;          ///< Both sorted by key.
    std::vector<Overlap> m_previous;
    std::vector<Crossing> m_crossings;
};

} // namespace boxwright
