// What the window shows of a running simulation. It is a copy, since the simulation itself belongs to a
// worker.
#pragma once
#include "core/document/level_names.h"
#include "core/runtime/playback/playback.h"
#include "widgets/joints/joint_painter.h"

namespace boxwright {

struct LiveJoint {
    std::size_t index; ///< In Level::joints.
    Affine a;
    Affine b;
};

struct RunView {
    Scene::Poses poses;
    std::map<std::size_t, PlayedBody> bodies; ///< Those that are not static, by their index in Level::bodies.
    std::vector<LiveJoint> joints;            ///< Without those that have broken.
    std::vector<PlayedContact> contacts;
    std::shared_ptr<const Level> level; ///< As last tuned. The particles point into it.
    std::vector<Particle> particles;
    std::vector<SpawnedBody> spawned;
    Score score;
    std::optional<Vec2> grip;
    CameraAim aim;
    bool hasJumped = false; ///< A body was put somewhere else in the last step.

    /// Null if the level has none such, or it is static.
    const PlayedBody* find(std::string_view id) const;
};

/// `level` equals the run's own. The poses are left to the caller.
RunView viewOf(const Playback& run, std::shared_ptr<const Level> level, bool withContacts);
/// Null if the body has none such, as after an edit.
const LevelFrame* frameOf(const LevelBody& body, std::optional<std::pair<std::size_t, std::size_t>> playing);

} // namespace boxwright
