// Moves a body along its path by velocity, so that contacts carry its riders.
#pragma once
#include <boxwright/level.h>
#include <boxwright/path_player.h>

#include <box2d/box2d.h>

namespace boxwright {

class PathDriver {
public:
    /// Puts the body at the path's start. A soft one, which is dynamic, gets a carrier to hang from.
    PathDriver(b2Body& body, const LevelBody& definition, int stepRate);

    PathPlayer& player() { return m_player; }

    /// Call before the world's step.
    void drive();

    const b2Body* body() const { return &m_body; }

    /// The driver is of no use afterward.
    void destroyCarrier();

private:
    void hangFromCarrier(const Softness& softness);
    bool hasRider() const;
    Vec2 up() const;
    std::vector<b2Body*> hangingBodies() const;
    void place(const PathPose& pose);
    void aimAt(const PathPose& pose);

    b2Body& m_body;
    b2Body* m_follower; ///< The kinematic body that is exactly on the path: the body itself, or its carrier.
    const LevelBody& m_definition;
    PathPlayer m_player;
};

} // namespace boxwright
