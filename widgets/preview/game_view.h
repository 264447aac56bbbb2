// Shows the running preview as a player would see it: the runtime's draw list, through the runtime's camera.
#pragma once
#include "core/runtime/look/stage.h"
#include "widgets/canvas/canvas.h"
#include "widgets/preview/preview.h"

namespace boxwright {

class GameView : public QObject, public CanvasCover {
    Q_OBJECT
public:
    GameView(Editor& editor, Preview& preview);

    /// It shows from when the level has been dressed until the preview stops.
    void setOn(bool isOn);

    bool isOn() const { return m_isOn; }

    Job& job() { return m_job; }

    std::optional<CameraView> viewOn(Vec2 size) const override;
    void paint(QPainter& painter, QSize size, double pixelRatio) override;

signals:
    void switched();
    /// It would look different now.
    void changed();

private:
    /// A dressed level on a stage. The appearances are in the order of its bodies, and so are the actors.
    struct Set {
        explicit Set(std::shared_ptr<const Level> dressed);

        std::shared_ptr<const Level> level;
        PictureTable pictures;
        Stage stage{pictures};
        std::vector<std::vector<std::string>> shapesOff; ///< At the start.
        std::vector<Appearance> appearances;
        /// What actions have spawned, by its copy, prefab and body.
        std::map<std::tuple<int, std::size_t, std::size_t>, std::pair<Stage::ActorId, Appearance>> extras;
    };

    void dressLevel();
    /// Whether the step before the shown one is there to come from.
    bool hasStepBefore() const;
    void poseActors();
    void poseExtras();

    Editor& m_editor;
    Preview& m_preview;
    Job m_job;
    bool m_isOn = false;
    std::shared_ptr<Set> m_set;
    bool m_isPosed = false;
    Scene::Poses m_poses; ///< The appearances point into these.
    DrawList m_list;
    QImage m_picture;
};

} // namespace boxwright
