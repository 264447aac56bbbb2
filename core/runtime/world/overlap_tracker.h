// Turns overlaps with sensors and hit shapes into events, once a step and between bodies of any type.
#pragma once
#include "core/runtime/world/fixture_index.h"

#include <boxwright/runtime.h>

#include <tuple>

namespace boxwright {

class OverlapTracker {
public:
    OverlapTracker(b2World& world, const FixtureIndex& index) : m_world(world), m_index(index) {}

    /// A body began or ceased to overlap a sensor.
    struct Crossing {
        const LevelBody* sensor;
        std::string_view shape;
        const LevelBody* visitor; ///< Null for one that the game made.
        bool isEntering;
    };

    /// Those of the last update.
    const std::vector<Crossing>& crossings() const { return m_crossings; }

    void watch(b2Body* body, const LevelBody& definition);
    /// Before it is destroyed. The next update reports the end of its overlaps.
    void forget(const b2Body& body, std::uint32_t bodySerial);
    /// A frame's hit shape may hit again the bodies that it has hit.
    void rearm(std::uint32_t shapeSerial);
    /// Call after the world's step. Appends what changed since the last call.
    void update(std::int64_t step, std::vector<Event>& events);

private:
    /// One drawn shape and one other body, however many of their pieces overlap.
    struct Overlap {
        FixtureOrigin detector;
        FixtureOrigin other; ///< Blank for a body that the game made.
        const b2Body* otherBody;

        auto key() const { return std::tuple(detector.shapeSerial, other.bodySerial, otherBody); }
    };
    class NeighborQuery;

    void test(b2Fixture& a, int32 childA, b2Fixture& b, int32 childB);
    bool detects(const b2Fixture& detector, const b2Fixture& other) const;
    void reportChanges(std::int64_t step, std::vector<Event>& events);

    b2World& m_world;
    const FixtureIndex& m_index;
    std::vector<b2Body*> m_detectorBodies;
    /// Those whose overlaps Box2D's contacts miss: kinematic ones, and animated ones, whose new fixtures have
    /// none yet.
    std::vector<b2Body*> m_polledBodies;
    std::vector<Overlap> m_spentHits; ///< Of frames' hit shapes.
    std::vector<Overlap> m_current;   ///< Both sorted by key.
    std::vector<Overlap> m_previous;
    std::vector<Crossing> m_crossings;
};

} // namespace boxwright
