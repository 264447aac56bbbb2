#include "core/document/look/terrain_look.h"

#include "core/document/shapes/edge_materials.h"
#include "core/geometry/cancellation.h"

#include <map>
#include <numeric>
#include <utility>

namespace boxwright {
namespace {

/// One shape's share of the merged outline, in the direction of a Border.
struct OutlineShare {
    Border border;
    const Shape* shape;
    std::string material;
    std::size_t host;
    OutlineShare* follower = nullptr;
    bool isFollowing = false;
    bool isUsed = false;
};

bool lookAlike(const OutlineShare& a, const OutlineShare& b) {
    return a.material == b.material && a.shape->tint == b.shape->tint;
}

void linkShares(std::vector<OutlineShare>& shares) {
    const auto keyOf = [](Vec2 point) {
        return std::pair(std::llround(point.x * 1e4), std::llround(point.y * 1e4));
    };
    std::multimap<std::pair<long long, long long>, OutlineShare*> byStart;
    for (OutlineShare& share : shares)
        if (!share.border.closed)
            byStart.emplace(keyOf(share.border.points.front()), &share);
    for (OutlineShare& share : shares)
        for (auto [next, end] = byStart.equal_range(keyOf(share.border.points.back()));
             next != end && !share.border.closed && !share.follower; ++next)
            if (OutlineShare& other = *next->second; !other.isFollowing && lookAlike(share, other)) {
                share.follower = &other;
                other.isFollowing = true;
            }
}

Border joinedFrom(OutlineShare& first) {
    Border border = first.border;
    first.isUsed = true;
    for (OutlineShare* share = first.follower; share; share = share->follower) {
        if (std::exchange(share->isUsed, true)) {
            border.closed = true;
            break;
        }
        border.points.insert(border.points.end(), share->border.points.begin() + 1,
                             share->border.points.end());
        border.next = share->border.next;
    }
    return border;
}

/// For each part, the last of those that it touches, directly or through others.
std::vector<std::size_t> frontmostTouching(std::size_t count, const std::vector<TerrainGroup>& groups) {
    std::vector<std::size_t> front(count);
    std::iota(front.begin(), front.end(), std::size_t{0});
    const auto frontOf = [&](std::size_t part) {
        while (front[part] != part)
            part = front[part] = front[front[part]];
        return part;
    };
    for (const TerrainGroup& group : groups)
        for (const std::size_t part : group.parts) {
            const auto [behind, ahead] = std::minmax({frontOf(part), frontOf(group.parts.back())});
            front[behind] = ahead;
        }
    for (std::size_t part = 0; part < count; ++part)
        front[part] = frontOf(part);
    return front;
}

std::vector<OutlineShare> sharesOf(const Tailor& tailor, std::span<const TerrainMember> members,
                                   bool withPhysics, TerrainMemo& memo) {
    std::vector<std::size_t> chosen;
    for (std::size_t i = 0; i < members.size(); ++i)
        if (hasPhysics(*members[i].shape) == withPhysics)
            chosen.push_back(i);
    const auto hasStrips = [&](std::size_t part) { return tailor.hasStrips(*members[chosen[part]].shape); };
    std::vector<TerrainPart> parts;
    for (const std::size_t i : chosen)
        parts.push_back({transformed(outlineOf(members[i].shape->geometry), transformOf(*members[i].body))});
    const std::vector<TerrainGroup> groups = terrainGroups(parts);
    const std::vector<std::size_t> front = frontmostTouching(parts.size(), groups);
    std::vector<OutlineShare> shares;
    for (const TerrainGroup& group : groups) {
        checkIn();
        if (std::ranges::none_of(group.owners, hasStrips))
            continue;
        for (const auto& [index, chain] :
             mergedGroup(group, [&](std::size_t i) -> const TerrainPart& { return parts[i]; }, memo))
            if (const std::size_t part = group.parts[index];
                std::ranges::binary_search(group.owners, part) && hasStrips(part)) {
                const auto [body, shape] = members[chosen[part]];
                for (const auto& [material, stretch] :
                     splitAtEdges(chain, materialEdgesOf(shape->geometry, transformOf(*body))))
                    shares.push_back({borderAlong(stretch), shape,
                                      material.empty() ? shape->material : material, chosen[front[part]]});
            }
    }
    return shares;
}

} // namespace

const std::vector<TerrainChain>& mergedGroup(const TerrainGroup& group,
                                             FunctionRef<const TerrainPart&(std::size_t)> partAt,
                                             TerrainMemo& memo) {
    std::vector<TerrainPart> parts;
    std::size_t hash = 0;
    for (const std::size_t i : group.parts)
        hash = hash * 31 + hashOf(parts.emplace_back(partAt(i)).bounds().corners());
    return memo.get(hash, parts, mergeTerrain);
}

std::vector<TerrainStrips> stripsOfTerrain(const Tailor& tailor, std::span<const TerrainMember> members,
                                           TerrainMemo& memo) {
    std::map<std::size_t, std::vector<LevelMesh>> byHost;
    for (const bool withPhysics : {false, true}) {
        std::vector<OutlineShare> shares = sharesOf(tailor, members, withPhysics, memo);
        linkShares(shares);
        // Those that are left after the first round lie on rings.
        for (const bool takesRings : {false, true})
            for (OutlineShare& share : shares)
                if (!share.isUsed && (takesRings || !share.isFollowing)) {
                    Dress dress = tailor.dressOf(*share.shape, share.material);
                    dress.shape.clear();
                    addStrips(dress, joinedFrom(share), byHost[share.host]);
                }
    }
    std::vector<TerrainStrips> strips;
    for (auto& [host, meshes] : byHost)
        strips.push_back({host, std::move(meshes)});
    return strips;
}

} // namespace boxwright
