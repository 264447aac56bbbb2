// Where the document's bodies are: a spatial index for drawing and picking, kept in step with the session.
#pragma once
#include "core/geometry/spatial_index.h"
#include "widgets/editor/picture_cache.h"
#include "widgets/editor/session.h"

#include <QPainterPath>

namespace boxwright {

struct SceneBody {
    std::shared_ptr<const Body> body;   ///< With the shapes and images of `shown` among its own.
    std::shared_ptr<const Body> source; ///< As the document has it.
    const Frame* shown = nullptr;       ///< Of `source`.
    Affine frame; ///< Where it is shown, which during a preview is not where the document has it.
    Rect bounds;
    BodyId owner;              ///< What selecting it selects: itself, or the instance that it is a part of.
    std::vector<BodyId> parts; ///< Of an instance. Each has an entry of its own.
    std::vector<Joint> joints;
    std::size_t layerRank = 0;
    bool isHidden = false;
    std::optional<bool> isEnabled; ///< These two as a run has switched them.
    std::vector<std::string> shapesOff;
    bool isLocked = false;
    bool isPosed = false;
    SpatialIndex::Handle handle = 0;
    mutable std::size_t spot = 0; ///< Its place in the drawing order, while the scene has one.

    /// Of body->shapes[index], in the body's frame. Made when first drawn.
    const QPainterPath& path(std::size_t index) const;
    mutable std::vector<QPainterPath> paths;
};

/// Enough of a body to tell whether it is in view, and to draw it from far away, without a look at the body.
struct Spot {
    Rect bounds; ///< Empty while it is not shown.
    const SceneBody* entry = nullptr;
    BodyType type = BodyType::Static;
    bool isBare = false; ///< A body without pictures.
};

/// One shape or image under the cursor, or a body that has neither.
struct Pick {
    Selection part;
    bool isBackdrop = false;
    BodyId actual; ///< Unlike body(), it may be a part of an instance.
    ShapeId actualShape;

    const BodyId& body() const { return *part.bodies.begin(); }
};

class Scene : public QObject {
    Q_OBJECT
public:
    struct Pose {
        BodyId id;
        Affine frame;
        std::optional<std::pair<std::size_t, std::size_t>> playing; ///< The animation and its frame.
        std::optional<bool> isEnabled;                              ///< If the run has switched it.
        std::vector<std::string> shapesOff;
    };

    using Poses = std::vector<Pose>;

    Scene(Session& session, PictureCache& pictures);

    const Document& document() const { return m_session.document(); }

    PictureCache& pictures() const { return m_pictures; }

    const SceneBody* find(const BodyId& id) const;
    /// The instance's parts, or else the body itself.
    std::vector<const SceneBody*> partsOrSelf(const BodyId& id) const;

    /// The bodies whose hills reach on beyond their bounds.
    const std::set<BodyId>& withEndlessHills() const { return m_endless; }

    /// Of the parts of instances that have a path.
    const std::map<BodyId, PathCurve>& partCurves() const { return m_partCurves; }

    /// From back to front, without those on hidden layers.
    std::vector<const SceneBody*> within(const Rect& area) const;
    /// The same.
    std::vector<Spot> spotsWithin(const Rect& area) const;
    /// Those of them that have a label, a trigger's links or an instance's joints, in id order.
    std::vector<const SceneBody*> annotatedWithin(const Rect& area) const;
    /// From front to back, with backdrops last. `reach` is in meters.
    std::vector<Pick> pickAt(Vec2 point, double reach) const;
    /// The frontmost.
    std::optional<ShapeAddress> shapeAt(Vec2 point, double reach) const;
    /// The bodies that have an outline in the area. Backdrops count only if they lie wholly inside.
    std::set<BodyId> touching(const Rect& area) const;

    Rect bounds() const;
    /// Of the selection's innermost level, in the frame that `toFrame` takes the world to.
    Rect boundsOf(const Selection& selection, const Affine& toFrame = {}) const;
    /// In its body's frame, counter-clockwise unless mirrored.
    Ring cornersOf(const Image& image) const;

    /// Shows these bodies somewhere else than the document has them, and all others in their place.
    void setPoses(const Poses& poses);

    /// The one body that is drawn and picked, if the others are hidden.
    const std::optional<BodyId>& alone() const { return m_alone; }

    void setAlone(std::optional<BodyId> id);

signals:
    void aloneChanged();
    /// That part of the world looks different now.
    void damaged(const boxwright::Rect& area);

private:
    void apply(const Changes& changes);
    void rebuild();
    Rect add(std::shared_ptr<const Body> body);
    /// Keeps the drawing order if it can.
    Rect replace(const BodyId& id);
    void sortSpots() const;
    void updateSpot(const SceneBody& entry);
    Rect remove(const BodyId& id);
    Rect boundsOf(const Body& body, const Affine& frame) const;

    Session& m_session;
    PictureCache& m_pictures;
    std::unordered_map<BodyId, SceneBody> m_bodies;
    std::vector<SceneBody*> m_posed; ///< The index has them in the wrong place.
    std::optional<BodyId> m_alone;
    std::map<BodyId, PathCurve> m_partCurves;
    std::set<BodyId> m_endless;
    std::map<BodyId, const SceneBody*> m_annotated;
    SpatialIndex m_index;
    Rect m_extent; ///< Holds every body, and perhaps more.
    /// All bodies in drawing order, for views that show many. Empty until it is needed, and after the order
    /// changes.
    mutable std::vector<Spot> m_spots;
    double m_pixelsPerMeter = 0;
};

} // namespace boxwright
