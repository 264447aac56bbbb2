// A level's bodies and polygons as a game would build them without the runtime.
#pragma once
#include "tests/support/game_world.h"

#include <unordered_map>

namespace boxwright {

class BareWorld {
public:
    explicit BareWorld(const Level& level);

    void setVelocity(std::size_t body, Vec2 velocity);
    /// Destroys its fixtures, and makes these.
    void replaceFixtures(std::size_t body, const std::vector<Fixture>& fixtures);
    void wake(std::size_t body);
    void step();

private:
    GameWorld m_world;
    std::vector<NativeBody> m_bodies;
#if BOXWRIGHT_BOX2D == 3
    using Polygon = b2Polygon;
#else
    using Polygon = b2PolygonShape;
#endif
    /// Made once for each fixture, so that hulls are no part of the time.
    const Polygon& polygonOf(const Fixture& fixture);
    std::unordered_map<const Fixture*, Polygon> m_polygons;
};

} // namespace boxwright
