// The edge strips of the shown bodies. They are made when first drawn, and kept until an edit reaches them.
#pragma once
#include "core/document/look/terrain_look.h"
#include "widgets/scene/scene_content.h"

#include <list>

namespace boxwright {

/// Terrain bodies of one layer that touch, with the strips of their merged outline.
struct TerrainCluster {
    std::vector<ItemId> members;
    Rect bounds;
    std::vector<std::pair<ItemId, std::vector<LevelMesh>>> stripsByHost; ///< In the world.
};

class SceneStrips {
public:
    explicit SceneStrips(PictureCache& pictures) : m_pictures(pictures) {}

    /// After the materials or their pictures may have changed.
    void reset(const Document& document);
    /// Terrain in the area has changed. Returns where strips may look different now.
    Rect forgetAround(const Rect& area);

    /// m that a strip may stick out of its body. 0 if no material has any.
    double reach() const { return m_reach; }

    /// Of the shapes that do not merge, in the body's coordinates.
    const std::vector<LevelMesh>& ownOf(const Document& document, const SceneItem& entry);
    /// Null unless it has shapes that merge.
    const TerrainCluster* clusterOf(const Document& document, const SceneContent& content,
                                    const SceneItem& entry);

private:
    PictureCache& m_pictures;
    double m_reach = 0;
    int m_revision = 0;
    std::list<TerrainCluster> m_clusters;
    std::unordered_map<ItemId, const TerrainCluster*> m_byMember;
    TerrainMemo m_merged;
};

/// Whether some shape of it is dressed together with the terrain around it.
bool hasSharedOutline(const SceneItem& entry);

} // namespace boxwright
