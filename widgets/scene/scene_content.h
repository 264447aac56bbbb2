// A document's items as they are shown, with their bounds, a spatial index and the drawing order.
#pragma once
#include "core/document/edit_state.h"
#include "core/document/timeline/scrubber.h"
#include "core/geometry/spatial_index.h"
#include "widgets/editor/picture_cache.h"

#include <QPainterPath>

namespace boxwright {

struct SceneItem {
    std::shared_ptr<const ProjectItem> item;   ///< With the shapes and images of `shown` among its own.
    std::shared_ptr<const ProjectItem> source; ///< As the document has it.
    const Frame* shown = nullptr;              ///< Of `source`.
    int inBetween = 0;                         ///< Of that frame, as Animator::inBetweenNumber().
    Affine transform; ///< Where it is shown, which during a preview is not where the document has it.
    Rect bounds;
    ItemId owner;              ///< What selecting it selects: itself, or the instance that it is a part of.
    std::vector<ItemId> parts; ///< Of an instance. Each has an entry of its own.
    std::vector<Joint> joints;
    std::vector<Sequence> sequences;
    std::optional<std::vector<std::string>> shapesOff; ///< These three as a run or the timeline has them.
    std::optional<bool> isEnabled;
    std::optional<Color> tint;
    bool isRunning = false; ///< What is off is then gone. Otherwise it is faint, so that it can be picked.
    bool isHidden = false;
    bool isLocked = false;
    bool isPosed = false;
    SpatialIndex::Handle handle = 0;
    std::uint32_t layerRank = 0;

    /// Null for an item of another kind.
    const Body* body() const { return item->as<Body>(); }

    /// The outline of one of the item's shapes, in its coordinates. It is made when it is first drawn.
    const QPainterPath& path(std::size_t index) const;
    mutable std::vector<QPainterPath> paths;
    mutable std::vector<LevelMesh> strips; ///< These two are for SceneStrips.
    mutable int stripsRevision = -1;
};

/// Each change returns the area of the world that looks different.
class SceneContent {
public:
    static inline const Rect everywhere = Rect{{}, {}}.grown(1e12);

    SceneContent(const EditState& state, PictureCache& pictures);

    Rect add(const EditState& state, std::shared_ptr<const ProjectItem> item);
    Rect replace(const EditState& state, const ItemId& id);
    Rect remove(const ItemId& id);
    Rect setPoses(const EditState& state, const std::vector<BodyPose>& poses, bool isRunning);

    const SceneItem* find(const ItemId& id) const;

    const std::set<ItemId>& withEndlessHills() const { return m_endless; }

    const std::map<ItemId, const SceneItem*>& lively() const { return m_lively; }

    const std::map<ItemId, const SceneItem*>& annotated() const { return m_annotated; }

    double pixelsPerMeter() const { return m_pixelsPerMeter; }

    /// From back to front, without those that are not shown.
    std::vector<const SceneItem*> within(const Rect& area) const;
    /// Of those that are not hidden. Layers with parallax count only if nothing else is there.
    Rect bounds(const Document& document) const;

    struct LayerState {
        Rect bounds;         ///< It only grows.
        int changeCount = 0; ///< Rises when something on it changes.
    };

    LayerState layerState(std::size_t rank) const {
        return rank < m_layers.size() ? m_layers[rank] : LayerState();
    }

    Rect boundsOf(const Document& document, const ProjectItem& item, const Affine& transform) const;
    Ring cornersOf(const Document& document, const Image& image) const;

private:
    void noteChangeOf(const SceneItem& entry);

    std::vector<LayerState> m_layers;
    PictureCache& m_pictures;
    double m_pixelsPerMeter;
    std::unordered_map<ItemId, SceneItem> m_bodies;
    std::vector<SceneItem*> m_posed; ///< The index has them in the wrong place.
    std::map<ItemId, const SceneItem*> m_lively;
    std::set<ItemId> m_endless;
    std::map<ItemId, const SceneItem*> m_annotated;
    SpatialIndex m_index;
};

bool isShown(const SceneItem& entry);

/// Rises from back to front.
inline auto drawingRankOf(const SceneItem& entry) {
    return std::tie(entry.layerRank, entry.item->order(), entry.item->id());
}

} // namespace boxwright
