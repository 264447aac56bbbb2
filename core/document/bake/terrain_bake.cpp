#include "core/document/bake/terrain_bake.h"

#include "core/geometry/chains.h"

namespace boxwright {

void TerrainBake::add(std::size_t index, const TerrainShape& shape) {
    m_byFilter[{shape.fixture.category, shape.fixture.mask, shape.fixture.group}].push_back({index, &shape});
}

bool TerrainBake::finish(Level& level, Problems& problems, BakeCache& cache,
                         const std::function<bool()>& keepGoing) {
    for (auto& [filter, sources] : m_byFilter) {
        // What is drawn in front has the surface where two coincide.
        std::ranges::stable_sort(sources, {},
                                 [&](const Source& source) { return level.bodies[source.index].order; });
        std::vector<TerrainPart> parts;
        for (const Source& source : sources)
            parts.push_back(source.shape->part);
        for (const TerrainGroup& group : terrainGroups(parts)) {
            if (!keepGoing())
                return false;
            mergeGroup(sources, group, level, problems, cache);
        }
    }
    return true;
}

void TerrainBake::mergeGroup(const std::vector<Source>& sources, const TerrainGroup& group, Level& level,
                             Problems& problems, BakeCache& cache) {
    const std::vector<TerrainChain>& chains = mergedGroup(
        group, [&](std::size_t i) -> const TerrainPart& { return sources[i].shape->part; }, cache.terrain);
    for (const TerrainChain& stretch : chains) {
        if (!std::ranges::binary_search(group.owners, group.parts[stretch.part]))
            continue;
        const Source& source = sources[group.parts[stretch.part]];
        LevelBody& body = level.bodies[source.index];
        const TerrainShape& shape = *source.shape;
        for (auto& [material, chain] : splitAtEdges(stretch.chain, shape.edges))
            body.fixtures
                .emplace_back(material.empty()
                                  ? shape.fixture
                                  : *std::ranges::find(shape.edgeFixtures, material, &Fixture::material))
                .piece = transformed(std::move(chain), transformOf(body).inverse());
    }
    if (chains.empty()) {
        const Source& first = sources[group.owners.front()];
        const Place place{{{"body", level.bodies[first.index].id}, {"shape", first.shape->fixture.shape}}};
        problems.push_back({Severity::Warning, place, "This terrain is too small for Box2D, and is left out.",
                            "Make it at least 1 cm across, or turn Terrain off."});
    }
}

} // namespace boxwright
