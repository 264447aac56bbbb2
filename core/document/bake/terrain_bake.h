// Merges the terrain shapes of a level, and hands each body its stretches of the surface.
#pragma once
#include "core/document/bake/bake_cache.h"

namespace boxwright {

class TerrainBake {
public:
    /// `index` is that of the shape's body in the level. The shape must outlive this.
    void add(std::size_t index, const TerrainShape& shape);
    /// Returns false if `keepGoing` did.
    bool finish(Level& level, Problems& problems, BakeCache& cache, const std::function<bool()>& keepGoing);

private:
    struct Source {
        std::size_t index;
        const TerrainShape* shape;
    };

    static void mergeGroup(const std::vector<Source>& sources, const TerrainGroup& group, Level& level,
                           Problems& problems, BakeCache& cache);

    /// Only shapes that collide with the same things can share a surface.
    std::map<std::tuple<int, int, int>, std::vector<Source>> m_byFilter;
};

} // namespace boxwright
