// Moves a body along its path by velocity, so that contacts carry its riders.
#pragma once
#include "core/runtime/engine/engine.h"
#include "core/runtime/level/placement.h"

#include <boxwright/path_player.h>

namespace boxwright {

struct BodyRecord;
struct PathSnapshot;
struct RuntimeState;

class PathDriver {
public:
    /// Puts the body at the path's start. A soft one, which is dynamic, gets a carrier to hang from.
    explicit PathDriver(BodyRecord& body);

    PathPlayer& player() { return m_player; }

    /// Call before the world's step.
    void drive();
    /// The driver is of no use afterward.
    void destroyCarrier();

    PathSnapshot snapshot() const;
    /// The body must have its saved pose. If the path no longer leads there, it is put back on it.
    void restore(const PathSnapshot& saved);
    /// As in the level.
    void restart();

private:
    void hangFromCarrier(const Softness& softness);
    bool hasRider() const;
    void moveTo(const PathPose& pose);
    void aimAt(const PathPose& pose);

    RuntimeState& m_runtime;
    engine::World& m_world;
    engine::Body m_body;
    engine::Body
        m_follower; ///< The kinematic body that is exactly on the path: the body itself, or its carrier.
    BodyStart m_start;
    PathPlayer m_player;
    Animator* m_mirrored; ///< Null unless the path mirrors the body.
};

} // namespace boxwright
