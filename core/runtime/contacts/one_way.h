// Lets bodies pass through one-way shapes from every side but the top.
#pragma once
#include "core/runtime/engine/engine_types.h"

#include <span>
#include <vector>

namespace boxwright {

/// A drawn shape: its body's serial number, and its own number in that body.
using ShapeKey = std::pair<std::uint64_t, std::uint32_t>;

constexpr double deepestOneWayLanding = 0.03; ///< m, beyond what the visitor closes in one step.

struct TouchPoint {
    Vec2 point;
    double gap = 0; ///< m
};

// For both, `normal` leads out of the platform.
bool facesUp(engine::Body platform, Vec2 normal);
bool landsOnTop(engine::Body platform, engine::Body visitor, Vec2 normal, std::span<const TouchPoint> points,
                double stepSeconds);

/// It is decided once for each shape and visiting body, at their first touch. Deciding for each contact or
/// each step pops a body on top when a jump falls short.
class OneWayDecisions {
public:
    using Key = std::pair<ShapeKey, engine::Body>;

    struct Visit {
        Key key;
        engine::Body platform;
        bool isSolid = false;
        int contactCount = 0; ///< The engine counts them, and forgets the visit when they have parted.
    };

    /// Null if they do not touch.
    Visit* find(const Key& key);
    /// There must be none with its key.
    Visit& add(const Visit& visit);
    /// What the visitor touches now lets it through, until they part.
    void letThrough(engine::Body visitor);

    /// Sorted by key.
    std::vector<Visit>& visits() { return m_visits; }

private:
    std::vector<Visit> m_visits;
};

} // namespace boxwright
