// Moves a body along its path and with its parent, by velocity, so that contacts carry its riders.
#pragma once
#include "core/runtime/engine/engine.h"
#include "core/runtime/level/carriage.h"
#include "core/runtime/level/placement.h"
#include "core/runtime/paths/path_clock.h"

#include <boxwright/event.h>

namespace boxwright {

struct BodyRecord;

class PathDriver {
public:
    /// Puts the body at the path's start. A soft one, which is dynamic, gets a carrier to hang from. Its
    /// parent must have its driver.
    explicit PathDriver(BodyRecord& body);

    /// That of its sequence, if the path has joined one.
    PathPlayer& player() { return m_clock->player(); }

    /// False if the path has no such key.
    bool sendToKey(std::size_t index);
    /// Call before the world's step, and after the parent's.
    void drive();
    /// Call after drive().
    void reportCues(std::int64_t step, std::vector<Event>& events) const;
    /// The driver is of no use afterward.
    void destroyCarrier();

    PathSnapshot snapshot() const;
    /// The body must have its saved pose, and its sequence its saved time. If the path no longer leads there,
    /// the body is put back on it.
    void restore(const PathSnapshot& saved);
    /// As in the level.
    void restart();

private:
    /// What a step covers of the path, in its seconds.
    struct Stretch {
        double before = 0;
        double after = 0;
        /// Set if its sequence turned back or started over: where it got to, and where it went on from.
        std::optional<std::pair<double, double>> seam;
        bool isBackward = false;
    };

    const PathCurve& curve() const { return m_own.player().curve(); }

    bool isJoined() const { return m_clock != &m_own; }

    double seconds() const;
    Stretch lastStretch() const;
    PathPose jumpIn(const Stretch& stretch) const;
    /// Notes where the parent will be after the step, and gives where it is before.
    Carriage followParent();
    BodyPlace placeFor(const PathPose& pose, const Carriage& carriage) const;
    bool isAwayFrom(const BodyPlace& place) const;
    void hangFromCarrier(const Softness& softness);
    bool hasRider() const;
    void moveTo(const BodyPlace& place);
    void aimAt(const BodyPlace& place);
    void glideWhileOff();

    BodyRecord& m_record;
    engine::World& m_world;
    engine::Body m_body;
    engine::Body m_follower; ///< The kinematic body that is exactly on the path: itself, or its carrier.
    BodyStart m_start;
    PathClock m_own;
    PathClock* m_clock = &m_own;
    Animator* m_mirrored = nullptr; ///< Null unless the path mirrors the body.
    bool m_hasCues = false;
    bool m_isOffPath = false;
    Carriage m_carriage; ///< It stays as it was once the parent is destroyed.
    BodyPlace m_from;    ///< Of the step, without Box2D's rounding.
    BodyPlace m_to;
};

} // namespace boxwright
