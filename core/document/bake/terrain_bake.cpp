#include "core/document/bake/terrain_bake.h"

#include "core/document/bake/shape_pieces.h"
#include "core/geometry/chains.h"

namespace boxwright {

void TerrainBake::add(const Body& body, std::size_t index, const Shape& shape, Fixture fixture) {
    TerrainPart part;
    if (const auto* line = std::get_if<Line>(&shape.geometry))
        for (const ChainPiece& chain : chainsOf(*line))
            part.chains.push_back(transformed(chain, frameOf(body)));
    else
        part.outline = transformed(outlineOf(shape.geometry), frameOf(body));
    auto& sources = m_byFilter[{fixture.category, fixture.mask, fixture.group}];
    sources.push_back({&body, index, std::move(fixture), std::move(part)});
}

bool TerrainBake::finish(Level& level, Problems& problems, BakeCache& cache,
                         const std::function<bool()>& keepGoing) {
    for (auto& [filter, sources] : m_byFilter) {
        // What is drawn in front has the surface where two coincide.
        std::ranges::stable_sort(
            sources, [](const Source& a, const Source& b) { return isDrawnBefore(*a.body, *b.body); });
        std::vector<TerrainPart> parts;
        for (const Source& source : sources)
            parts.push_back(source.part);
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
    std::vector<TerrainPart> parts;
    std::size_t hash = 0;
    for (const std::size_t i : group.parts) {
        parts.push_back(sources[i].part);
        hash = hash * 31 + hashOf(sources[i].part.bounds().corners());
    }
    const std::vector<TerrainChain>& chains = cache.terrain.get(hash, parts, mergeTerrain);
    for (const TerrainChain& stretch : chains) {
        if (!std::ranges::binary_search(group.owners, group.parts[stretch.part]))
            continue;
        const Source& source = sources[group.parts[stretch.part]];
        Fixture& fixture = level.bodies[source.index].fixtures.emplace_back(source.fixture);
        fixture.piece = transformed(stretch.chain, frameOf(*source.body).inverse());
    }
    if (chains.empty()) {
        const Source& first = sources[group.owners.front()];
        const Place place{{{"body", first.body->id.text}, {"shape", first.fixture.shape}}};
        problems.push_back({Severity::Warning, place, "This terrain is too small for Box2D, and is left out.",
                            "Make it at least 1 cm across, or turn Terrain off."});
    }
}

} // namespace boxwright
