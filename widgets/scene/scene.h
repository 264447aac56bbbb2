// Where the document's bodies are, for drawing and picking, kept in step with the session.
#pragma once
#include "widgets/editor/session.h"
#include "widgets/scene/scene_strips.h"

namespace boxwright {

/// One shape or image under the cursor, or a body that has neither.
struct Pick {
    Selection part;
    bool isBackdrop = false;
    ItemId actual; ///< Unlike body(), it may be a part of an instance.
    ShapeId actualShape;

    const ItemId& body() const { return *part.items.begin(); }
};

/// Layers in a row that scroll and repeat alike, by their ranks.
struct LayerBand {
    std::size_t first = 0;
    std::size_t end = std::numeric_limits<std::size_t>::max();
    Vec2 parallax{1, 1};
    Vec2 repeat;

    bool holds(const SceneItem& entry) const { return entry.layerRank >= first && entry.layerRank < end; }

    bool operator==(const LayerBand&) const = default;
};

/// One of the places at which an item is seen.
struct Sight {
    const SceneItem* entry;
    Vec2 repetition; ///< From the item itself.
};

class Scene : public QObject {
    Q_OBJECT
public:
    using Pose = BodyPose;
    using Poses = std::vector<Pose>;

    Scene(Session& session, PictureCache& pictures);

    const Document& document() const { return m_session.document(); }

    const EditState& state() const { return m_session.state(); }

    PictureCache& pictures() const { return m_pictures; }

    const SceneItem* find(const ItemId& id) const { return m_content->find(id); }

    /// The instance's parts, or else the body itself.
    std::vector<const SceneItem*> partsOrSelf(const ItemId& id) const { return entriesOf({id}); }

    /// The same for several. Those that are gone are left out.
    std::vector<const SceneItem*> entriesOf(const std::set<ItemId>& ids) const;

    /// The same for all of the session's selected bodies. It holds until the session changes.
    const std::vector<const SceneItem*>& selected() const;

    /// The bodies whose hills reach on beyond their bounds.
    const std::set<ItemId>& withEndlessHills() const { return m_content->withEndlessHills(); }

    /// The bodies that may move or change by themselves, and the instances that have joints or sequences.
    const std::map<ItemId, const SceneItem*>& lively() const { return m_content->lively(); }

    /// From back to front, without those on hidden layers.
    std::vector<const SceneItem*> within(const Rect& area) const;
    /// Those of them that have a label, a trigger's links or an instance's joints, in id order.
    std::vector<const SceneItem*> annotatedWithin(const Rect& area) const;

    /// With the camera's center, layers show their parallax and repeats. What is picked is then given in the
    /// coordinates of the layer `working`.
    void setViewpoint(std::optional<Vec2> center, const std::string& working = {});
    /// From back to front. There is always one.
    std::vector<LayerBand> bands() const;
    /// From the coordinates of a layer with that parallax to where they are seen.
    Vec2 shiftFor(Vec2 parallax) const;

    Vec2 workingShift() const { return m_workingShift; }

    /// From the item's layer to the working one.
    Vec2 offsetOf(const SceneItem& entry) const {
        return shiftFor(layerOf(document(), *entry.item).parallax) - m_workingShift;
    }

    /// From back to front. `area` is in the band's own coordinates.
    std::vector<Sight> sightsIn(const LayerBand& band, const Rect& area) const;
    /// It changes whenever something in the band does.
    int changeCountOf(const LayerBand& band) const;

    double stripReach() const { return m_strips.reach(); }

    const std::vector<LevelMesh>& ownStripsOf(const SceneItem& entry) const {
        return m_strips.ownOf(document(), entry);
    }

    const TerrainCluster* clusterOf(const SceneItem& entry) const {
        return m_strips.clusterOf(document(), *m_content, entry);
    }

    /// From front to back, with backdrops last. `reach` is in meters.
    std::vector<Pick> pickAt(Vec2 point, double reach) const;
    /// The frontmost.
    std::optional<ShapeAddress> shapeAt(Vec2 point, double reach) const;
    /// The bodies that have an outline in the area. Backdrops count only if they lie wholly inside.
    std::set<ItemId> touching(const Rect& area) const;

    Rect bounds() const;
    /// What to show first: all of the level, or of a long one the stretch where its player starts.
    Rect openingView() const;
    /// Of the selection's innermost level, along the axes that `toAxes` takes the world to.
    Rect boundsOf(const Selection& selection, const Affine& toAxes = {}) const;

    /// In its body's coordinates, counter-clockwise unless mirrored.
    Ring cornersOf(const Image& image) const { return m_content->cornersOf(document(), image); }

    /// Shows these bodies somewhere else than the document has them, and all others in their place.
    void setPoses(const Poses& poses, bool isRunning = true);

    /// The one body that is drawn and picked, if the others are hidden.
    const std::optional<ItemId>& alone() const { return m_alone; }

    void setAlone(std::optional<ItemId> id);

signals:
    void aloneChanged();
    /// That part of the world looks different now.
    void damaged(const boxwright::Rect& area);

private:
    void apply(const Changes& changes);
    void rebuild();
    /// Of the terrain among these items and their parts.
    Rect terrainBoundsOf(const std::vector<ItemId>& ids) const;
    void addPicks(const SceneItem& entry, Vec2 point, double reach, std::vector<Pick>& picks) const;

    Session& m_session;
    PictureCache& m_pictures;
    std::unique_ptr<SceneContent> m_content;
    mutable SceneStrips m_strips{m_pictures};
    std::optional<Vec2> m_viewpoint;
    Vec2 m_workingShift;
    std::optional<ItemId> m_alone;
    mutable std::vector<const SceneItem*> m_selected;
    mutable std::optional<int> m_selectedAt; ///< The session's revision.
};

} // namespace boxwright
