// Everything that tools and panels share for one project. They get it by reference; nothing is global.
#pragma once
#include "core/document/edits/props.h"
#include "core/explore/explore.h"
#include "widgets/common/number_text.h"
#include "widgets/editor/bake_service.h"
#include "widgets/editor/frame_player.h"
#include "widgets/editor/play_keys.h"
#include "widgets/editor/playhead.h"
#include "widgets/editor/run_checks.h"
#include "widgets/editor/sound_player.h"
#include "widgets/scene/camera.h"
#include "widgets/scene/scene.h"

namespace boxwright {

using UseId = std::function<void(const std::string&)>;

enum class DrawAs { Ground, Dynamic, IntoSelection };

/// The designer's own choices, which stay out of the project file.
struct Options {
    static constexpr double leastGridStep = 0.001; ///< m
    static constexpr double greatestGridStep = 1000;

    bool showGrid = true;
    bool showParallax = true;
    bool showPieces = false;
    bool onionSkins = false;
    bool framesInSteps = false; ///< Otherwise their times are in milliseconds.
    bool showParticles = true;
    bool playsSound = true;
    bool showJumpArcs = false;
    bool showContacts = false;
    bool showVelocities = false;
    bool showSleep = false;
    bool followsPlayer = true;
    bool lightTheme = false;
    bool lengthsInPixels = false;
    bool wheelScrolls = false; ///< Ctrl then makes it zoom.
    bool onlySelectedTracks = false;
    bool snap = true;
    bool snapToGrid = true;
    bool snapToPixels = false;
    bool snapToPoints = true;
    bool snapToEdges = true;
    double gridStep = 0.25; ///< m
    JointKind jointKind = JointKind::Revolute;
    DrawAs drawAs = DrawAs::Ground;
    Role role = Role::Solid;               ///< For new shapes in a frame.
    std::string material = "concrete";     ///< For new shapes.
    std::string prefab;                    ///< To place.
    std::vector<std::string> otherPrefabs; ///< To choose among, with that one.
    std::vector<std::string> pictures;     ///< To paint with.
    PropSettings props;                    ///< For pictures.
    PropSettings instances;                ///< For prefabs.
    bool laysPrefabs = false;              ///< Which of the two the Laying panel shows.
    PlayKeys playKeys = standardPlayKeys;
    std::string effect = "sparks";                                 ///< In the effect editor.
    std::pair<std::string, std::string> pair{"steel", "concrete"}; ///< In the table of pairs.
};

class Editor : public QObject {
    Q_OBJECT
public:
    Editor();

    Session session;
    PictureCache pictures;
    Scene scene{session, pictures};
    Playhead playhead{session, scene};
    FramePlayer frames{session};
    BakeService bakes{session, pictures};
    SoundPlayer sounds;
    RunChecks runChecks{session, bakes};
    /// These ask for a file, given the present one. They give an empty name if that is canceled.
    std::function<QString(const QString&)> chooseSound;
    std::function<QString(const QString&)> chooseLevel;
    Camera camera;
    /// The part of the selected instance that the inspector shows; its key and value are unused.
    Override part;
    /// Where the player went in the last run, broken at each respawn.
    std::vector<Ring> trail;
    /// What Explore has found, or null. It is current while the level is as it was then.
    std::shared_ptr<const Exploration> exploration;
    bool isExplorationCurrent = false;
    /// What the selection turns and flips about, if the designer has placed one.
    std::optional<Vec2> pivot;

    const Options& options() const { return m_options; }

    void changeOptions(const std::function<void(Options&)>& change);

    /// The edit that transforms the selection as it is shown. With auto-key on, bodies get a key and that
    /// moves.
    Edit transforming(const Affine& transform) const;
    DisplayUnit unit(Unit unit) const;
    /// Null unless it is a current finding of Explore, with a route.
    const Route* routeTo(const Problem& problem) const;

    QString lengthText(double meters) const { return unit(Unit::Meters).format(meters); }

signals:
    void optionsChanged();
    /// A shared definition is to be edited, in its own project.
    void libraryRequested(const QString& file);
    void runRequested(const std::string& id);
    void repairRequested(const std::string& run);
    void watchRequested(const boxwright::Problem& finding);
    void prefabRequested(const std::string& id);
    /// A field wants the id of something that the designer clicks on the canvas; empty for a click on
    /// nothing.
    void pickRequested(boxwright::Reference what, const boxwright::UseId& use);

private:
    Options m_options;
};

} // namespace boxwright
