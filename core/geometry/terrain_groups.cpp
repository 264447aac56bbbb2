// Divides terrain into the groups that are merged one by one.
#include "core/geometry/spatial_index.h"
#include "core/geometry/terrain.h"

#include <map>
#include <numeric>
#include <set>

namespace boxwright {
namespace {

using Indices = std::vector<std::size_t>;

constexpr std::size_t mostWhole = 16;
constexpr double cellSide = 32; ///< m

std::size_t pointCountOf(const TerrainPart& part) {
    std::size_t count = part.outline.outer.size();
    for (const Ring& hole : part.outline.holes)
        count += hole.size();
    for (const ChainPiece& chain : part.chains)
        count += chain.points.size();
    return count;
}

/// Nothing if large parts would be merged so often that it costs more than it saves.
std::vector<TerrainGroup> neighborhoodsOf(const Indices& touching, std::span<const TerrainPart> parts,
                                          const std::vector<Rect>& bounds, const SpatialIndex& index) {
    std::map<std::pair<double, double>, TerrainGroup> cells;
    std::size_t budget = 0;
    for (const std::size_t i : touching) {
        cells[{std::floor(bounds[i].center().x / cellSide), std::floor(bounds[i].center().y / cellSide)}]
            .owners.push_back(i);
        budget += 10 * pointCountOf(parts[i]);
    }
    std::vector<TerrainGroup> groups;
    std::size_t spent = 0;
    for (auto& [cell, group] : cells) {
        std::set<std::size_t> near(group.owners.begin(), group.owners.end());
        for (const std::size_t owner : group.owners)
            index.query(bounds[owner], [&](std::size_t other) {
                if (bounds[owner].overlaps(bounds[other]))
                    near.insert(other);
            });
        for (const std::size_t i : near)
            spent += pointCountOf(parts[i]);
        if (spent > budget)
            return {};
        groups.push_back({{near.begin(), near.end()}, std::move(group.owners)});
    }
    return groups;
}

} // namespace

std::vector<TerrainGroup> terrainGroups(std::span<const TerrainPart> parts) {
    Indices leader(parts.size());
    std::iota(leader.begin(), leader.end(), std::size_t{0});
    const auto leaderOf = [&](std::size_t part) {
        while (leader[part] != part)
            part = leader[part] = leader[leader[part]];
        return part;
    };
    SpatialIndex index;
    std::vector<Rect> bounds;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        bounds.push_back(parts[i].bounds().grown(terrainGap));
        index.query(bounds[i], [&](std::size_t other) {
            const std::size_t a = leaderOf(i);
            const std::size_t b = leaderOf(other);
            if (bounds[i].overlaps(bounds[other]))
                leader[std::max(a, b)] = std::min(a, b);
        });
        index.insert(bounds[i], i);
    }
    std::vector<Indices> byLeader(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i)
        byLeader[leaderOf(i)].push_back(i);

    std::vector<TerrainGroup> groups;
    for (const Indices& touching : byLeader) {
        std::vector<TerrainGroup> divided = touching.size() > mostWhole
                                                ? neighborhoodsOf(touching, parts, bounds, index)
                                                : std::vector<TerrainGroup>();
        if (divided.empty() && !touching.empty())
            groups.push_back({touching, touching});
        std::ranges::move(divided, std::back_inserter(groups));
    }
    return groups;
}

} // namespace boxwright
