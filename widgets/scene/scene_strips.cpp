#include "widgets/scene/scene_strips.h"

#include <utility>

namespace boxwright {
namespace {

bool isMember(const Body& body, const Shape& shape) {
    return isDrawn(shape, !body.images.empty()) && sharesOutline(body, shape);
}

/// From back to front.
std::vector<const SceneItem*> touchingTerrain(const SceneContent& content, const SceneItem& first) {
    std::vector<const SceneItem*> found{&first};
    std::set<const SceneItem*> seen{&first};
    for (std::size_t i = 0; i < found.size(); ++i)
        for (const SceneItem* near : content.within(found[i]->bounds.grown(2 * terrainGap)))
            if (near->layerRank == first.layerRank && hasSharedOutline(*near) && seen.insert(near).second)
                found.push_back(near);
    std::ranges::sort(
        found, [](const SceneItem* a, const SceneItem* b) { return isDrawnBefore(*a->item, *b->item); });
    return found;
}

} // namespace

bool hasSharedOutline(const SceneItem& entry) {
    const Body* body = entry.body();
    return body && isTerrain(*body) &&
           std::ranges::any_of(body->shapes, [&](const Shape& shape) { return isMember(*body, shape); });
}

void SceneStrips::reset(const Document& document) {
    ++m_revision;
    m_clusters.clear();
    m_byMember.clear();
    m_reach = 0;
    const auto sizeOf = [this](const std::string& file) { return m_pictures.pixelsOf(file); };
    for (const Material& material : materialsOf(document))
        m_reach = std::max(m_reach, Dress{material, sizeOf, document.world.pixelsPerMeter}.reach());
}

Rect SceneStrips::forgetAround(const Rect& area) {
    Rect changed;
    std::erase_if(m_clusters, [&](const TerrainCluster& cluster) {
        if (!cluster.bounds.grown(2 * terrainGap).overlaps(area))
            return false;
        if (!cluster.stripsByHost.empty())
            changed.include(cluster.bounds);
        for (const ItemId& id : cluster.members)
            m_byMember.erase(id);
        return true;
    });
    m_merged.sweep();
    return changed;
}

const std::vector<LevelMesh>& SceneStrips::ownOf(const Document& document, const SceneItem& entry) {
    if (std::exchange(entry.stripsRevision, m_revision) == m_revision)
        return entry.strips;
    const Body& body = *entry.body();
    const auto sizeOf = [this](const std::string& file) { return m_pictures.pixelsOf(file); };
    const Affine toDressing = isDressedInWorld(body) ? transformOf(body) : Affine();
    entry.strips.clear();
    for (const Shape& shape : body.shapes) {
        const auto* hills = std::get_if<Hills>(&shape.geometry);
        if (const Tailor tailor{document, sizeOf};
            tailor.hasStrips(shape) && isDrawn(shape, !body.images.empty()) && !sharesOutline(body, shape) &&
            !(hills && hills->endless && hasPhysics(shape)))
            addOwnStrips(tailor, shape, toDressing, entry.strips);
    }
    transformMeshes(entry.strips, toDressing.inverse());
    return entry.strips;
}

const TerrainCluster* SceneStrips::clusterOf(const Document& document, const SceneContent& content,
                                             const SceneItem& entry) {
    if (!hasSharedOutline(entry))
        return nullptr;
    if (const auto known = m_byMember.find(entry.item->id()); known != m_byMember.end())
        return known->second;
    TerrainCluster& cluster = m_clusters.emplace_back();
    std::vector<TerrainMember> members;
    for (const SceneItem* touching : touchingTerrain(content, entry)) {
        const Body& body = *touching->body();
        cluster.members.push_back(body.id);
        cluster.bounds.include(touching->bounds);
        m_byMember[body.id] = &cluster;
        for (const Shape& shape : body.shapes)
            if (isMember(body, shape))
                members.push_back({&body, &shape});
    }
    const auto sizeOf = [this](const std::string& file) { return m_pictures.pixelsOf(file); };
    for (TerrainStrips& strips : stripsOfTerrain({document, sizeOf}, members, m_merged))
        cluster.stripsByHost.emplace_back(members[strips.host].body->id, std::move(strips.meshes));
    return &cluster;
}

} // namespace boxwright
