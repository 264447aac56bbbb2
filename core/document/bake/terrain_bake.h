// Collects the terrain shapes of a level, and hands each body its stretches of the merged surface.
#pragma once
#include "core/document/bake/bake_cache.h"
#include "core/document/document.h"

#include <boxwright/problem.h>

#include <map>

namespace boxwright {

class TerrainBake {
public:
    /// Sensors and one-way shapes have no surface to share.
    static bool takes(const Body& body, const Shape& shape) {
        return isTerrain(body) && body.enabled && shape.role == Role::Solid && !shape.oneWay;
    }

    /// `fixture` has all but its piece. `index` is the body's in the level.
    void add(const Body& body, std::size_t index, const Shape& shape, Fixture fixture);
    /// Returns false if `keepGoing` did.
    bool finish(Level& level, Problems& problems, BakeCache& cache, const std::function<bool()>& keepGoing);

private:
    struct Source {
        const Body* body;
        std::size_t index;
        Fixture fixture;
        TerrainPart part;
    };

    static void mergeGroup(const std::vector<Source>& sources, const TerrainGroup& group, Level& level,
                           Problems& problems, BakeCache& cache);

    /// Only shapes that collide with the same things can share a surface.
    std::map<std::tuple<int, int, int>, std::vector<Source>> m_byFilter;
};

} // namespace boxwright
