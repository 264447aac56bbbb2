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
        for (const std::vector<std::size_t>& indices : terrainGroups(parts)) {
            if (!keepGoing())
                return false;
            std::vector<const Source*> group;
            for (const std::size_t i : indices)
                group.push_back(&sources[i]);
            mergeGroup(group, level, problems, cache);
        }
    }
    return true;
}

void TerrainBake::mergeGroup(std::span<const Source* const> group, Level& level, Problems& problems,
                             BakeCache& cache) {
    std::vector<TerrainPart> parts;
    std::size_t hash = 0;
    for (const Source* source : group) {
        parts.push_back(source->part);
        hash = hash * 31 + hashOf(source->part.bounds().corners());
    }
    const std::vector<TerrainChain>& chains = cache.terrain.get(hash, parts, mergeTerrain);
    for (const TerrainChain& stretch : chains) {
        const Source& source = *group[stretch.part];
        Fixture& fixture = level.bodies[source.index].fixtures.emplace_back(source.fixture);
        fixture.piece = transformed(stretch.chain, frameOf(*source.body).inverse());
    }
    if (chains.empty()) {
        const Place place{{{"body", group.front()->body->id.text}, {"shape", group.front()->fixture.shape}}};
        problems.push_back({Severity::Warning, place, "This terrain is too small for Box2D, and is left out.",
                            "Make it at least 1 cm across, or turn Terrain off."});
    }
}

} // namespace boxwright
