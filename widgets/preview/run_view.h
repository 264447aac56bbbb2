// What the window shows of a running simulation. It is a copy, since the simulation itself belongs to a
// worker.
#pragma once
#include "widgets/joints/joint_painter.h"

#include <boxwright/simulation.h>

namespace boxwright {

struct LiveBody {
    BodyState state;
    Vec2 center; ///< Of mass, in the world.
    double spin = 0;
    bool isAwake = false;
    std::optional<bool> isGrounded; ///< Set if it has a controller.
};

struct LiveJoint {
    std::size_t index; ///< In Level::joints.
    Affine a;
    Affine b;
};

struct LiveContact {
    Vec2 point;
    Vec2 normal;
};

struct RunView {
    Scene::Poses poses;
    std::map<std::size_t, LiveBody> bodies; ///< Those that are not static, by their index in Level::bodies.
    std::vector<LiveJoint> joints;          ///< Without those that have broken.
    std::vector<LiveContact> contacts;
    std::shared_ptr<const Level> level; ///< As last tuned. The particles point into it.
    std::vector<Particle> particles;
    std::optional<Vec2> grip;

    /// Null if the level has none such, or it is static.
    const LiveBody* find(std::string_view id) const;
};

/// `level` equals the simulation's own. The poses are left to the caller.
RunView viewOf(const Simulation& simulation, std::shared_ptr<const Level> level, bool withContacts);
/// Null if there is none. A baked level's bodies are in id order.
const LevelBody* findLevelBody(const Level& level, std::string_view id);

} // namespace boxwright
