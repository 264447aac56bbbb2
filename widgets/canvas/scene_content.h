// A document's bodies as they are shown, with their bounds, a spatial index and the drawing order.
#pragma once
#include "core/document/document.h"
#include "core/geometry/spatial_index.h"
#include "widgets/editor/picture_cache.h"

#include <QPainterPath>

namespace boxwright {

struct SceneBody {
    std::shared_ptr<const Body> body;   ///< With the shapes and images of `shown` among its own.
    std::shared_ptr<const Body> source; ///< As the document has it.
    const Frame* shown = nullptr;       ///< Of `source`.
    Affine transform; ///< Where it is shown, which during a preview is not where the document has it.
    Rect bounds;
    BodyId owner;              ///< What selecting it selects: itself, or the instance that it is a part of.
    std::vector<BodyId> parts; ///< Of an instance. Each has an entry of its own.
    std::vector<Joint> joints;
    std::vector<std::string> shapesOff; ///< These two as a run has switched them.
    std::optional<bool> isEnabled;
    bool isHidden = false;
    bool isLocked = false;
    bool isPosed = false;
    SpatialIndex::Handle handle = 0;
    std::uint32_t layerRank = 0;
    mutable std::uint32_t drawIndex = 0; ///< Its place in the drawing order, while the scene has one.

    /// Of body->shapes[index], in the body's coordinates. Made when first drawn.
    const QPainterPath& path(std::size_t index) const;
    mutable std::vector<QPainterPath> paths;
};

/// Enough of a body to tell whether it is in view, and to draw it from far away, without a look at the body.
struct DrawEntry {
    Rect bounds; ///< Empty while it is not shown.
    const SceneBody* entry = nullptr;
    BodyType type = BodyType::Static;
    bool isBare = false; ///< A body without pictures.
};

struct BodyPose {
    BodyId id;
    Affine transform;
    std::optional<std::pair<std::size_t, std::size_t>> playing; ///< The animation and its frame.
    std::optional<bool> isEnabled;                              ///< If the run has switched it.
    std::vector<std::string> shapesOff;
};

/// Each change returns the area of the world that looks different.
class SceneContent {
public:
    static inline const Rect everywhere = Rect{{}, {}}.grown(1e12);

    SceneContent(const Document& document, PictureCache& pictures);

    Rect add(const Document& document, std::shared_ptr<const Body> body);
    /// Keeps the drawing order if it can.
    Rect replace(const Document& document, const BodyId& id);
    Rect remove(const BodyId& id);
    Rect setPoses(const Document& document, const std::vector<BodyPose>& poses);

    const SceneBody* find(const BodyId& id) const;

    const std::set<BodyId>& withEndlessHills() const { return m_endless; }

    const std::map<BodyId, PathCurve>& partCurves() const { return m_partCurves; }

    const std::map<BodyId, const SceneBody*>& annotated() const { return m_annotated; }

    double pixelsPerMeter() const { return m_pixelsPerMeter; }

    /// From back to front, without those that are not shown.
    std::vector<DrawEntry> drawEntriesWithin(const Rect& area) const;
    /// Of those that are not hidden.
    Rect bounds() const;
    Rect boundsOf(const Document& document, const Body& body, const Affine& transform) const;
    Ring cornersOf(const Document& document, const Image& image) const;

private:
    void sortDrawEntries() const;
    void updateDrawEntry(const SceneBody& entry);

    PictureCache& m_pictures;
    double m_pixelsPerMeter;
    std::unordered_map<BodyId, SceneBody> m_bodies;
    std::vector<SceneBody*> m_posed; ///< The index has them in the wrong place.
    std::map<BodyId, PathCurve> m_partCurves;
    std::set<BodyId> m_endless;
    std::map<BodyId, const SceneBody*> m_annotated;
    SpatialIndex m_index;
    Rect m_extent; ///< Holds every body, and perhaps more.
    /// All bodies in drawing order, for views that show many. Empty after the order changes, until it is
    /// needed.
    mutable std::vector<DrawEntry> m_drawEntries;
};

bool isShown(const SceneBody& entry);
DrawEntry drawEntryOf(const SceneBody& entry);

} // namespace boxwright
