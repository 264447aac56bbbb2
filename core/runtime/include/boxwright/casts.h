// What Runtime::castRay(), castShape() and overlapping() take and give.
#pragma once
#include <boxwright/body_handle.h>
#include <boxwright/native.h>

namespace boxwright {

enum class OneWayCast {
    FromAbove, ///< It stops only what comes down onto it, as it stops bodies.
    Solid,
    Ignored,
};

struct CastFilter {
    /// The roles to find. A shape that the game made counts as solid, or as a sensor.
    bool solids = true;
    bool sensors = false;
    bool hits = false;
    bool hurts = false;
    int layers = 0xffff; ///< A shape must be on one of these collision layers. See layerBits().
    OneWayCast oneWay = OneWayCast::FromAbove;
    BodyHandle ignored; ///< Such as the body that looks.
};

struct CastHit {
    BodyHandle body;                  ///< These two are null for a shape that the game made.
    const Fixture* fixture = nullptr; ///< It has the shape's id and material.
    NativeFixture native{};
    Role role = Role::Solid;
    Vec2 point;
    Vec2 normal;         ///< Out of the shape that was hit.
    double fraction = 0; ///< Of the way, from 0 to 1.
};

/// A polygon has 3 to 8 points and meets the limits of safe_polygon.h.
using CastShape = std::variant<CirclePiece, PolygonPiece>;

} // namespace boxwright
