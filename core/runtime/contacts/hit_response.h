// What a hit does to the two bodies: knockback and hit-stop.
#pragma once
#include "core/runtime/contacts/overlap_tracker.h"

namespace boxwright {

struct RuntimeState;

/// While it lasts, a body keeps its place and its frame, and its controller waits.
struct HitStop {
    int stepsLeft = 0;
    bool isHolding = false; ///< The velocities that it will go on with are then these two.
    Vec2 velocity;
    double angularVelocity = 0;
    bool operator==(const HitStop&) const = default;
};

class HitResponse {
public:
    explicit HitResponse(RuntimeState& runtime) : m_runtime(runtime) {}

    void respondTo(const OverlapTracker::Strike& strike);
    /// Call before the controllers drive. It holds the bodies that are stopped, and lets go of the others.
    void hold();
    /// Gives the body this state, as a snapshot has it.
    void setStop(BodyRecord& body, const HitStop& stop);

    bool appliesKnockback = true;
    bool appliesHitStop = true;

private:
    RuntimeState& m_runtime;
    std::vector<BodyHandle> m_stopped;
};

} // namespace boxwright
