// The handles and plain values that pass between the runtime's logic and its engine.
#pragma once
#include "core/runtime/level/float32.h"

#include <boxwright/native.h>

#include <array>
#include <bit>
#include <functional>
#include <span>

namespace boxwright {

struct FixtureOrigin;

namespace engine {

/// The bits of a pointer or of an id. All zero is null.
template <class Native>
struct Handle {
    using Bits = std::conditional_t<std::is_pointer_v<Native>, std::uintptr_t, std::uint64_t>;
    Bits bits = 0;

    Handle() = default;

    Handle(Native native) : bits(std::bit_cast<Bits>(native)) {}

    Native native() const { return std::bit_cast<Native>(bits); }

    explicit operator bool() const { return bits != 0; }

    auto operator<=>(const Handle&) const = default;
};

using Body = Handle<NativeBody>;
using Shape = Handle<NativeFixture>;
using Joint = Handle<NativeJoint>;

#if BOXWRIGHT_BOX2D == 3
inline Body handleOf(b2BodyId body) {
    return body;
}

inline Shape handleOf(b2ShapeId shape) {
    return shape;
}
#else
inline Body handleOf(const b2Body& body) {
    return const_cast<b2Body*>(&body);
}

inline Shape handleOf(const b2Fixture* fixture) {
    return const_cast<b2Fixture*>(fixture);
}
#endif

/// It computes in floats, and so gives the same bits as Box2D.
struct Transform {
    float x = 0;
    float y = 0;
    float cosine = 1;
    float sine = 0;

    Vec2 position() const { return {x, y}; }

    Vec2 directionToWorld(Vec2 local) const {
        const float u = toFloat(local.x);
        const float v = toFloat(local.y);
        return {cosine * u - sine * v, sine * u + cosine * v};
    }

    Vec2 directionToLocal(Vec2 world) const { return Transform{0, 0, cosine, -sine}.directionToWorld(world); }

    Vec2 toWorld(Vec2 local) const { return asFloat32(directionToWorld(local) + position()); }

    Vec2 toLocal(Vec2 world) const { return directionToLocal(asFloat32(world) - position()); }
};

struct BodyDefinition {
    BodyType type = BodyType::Static;
    Vec2 position;
    double angle = 0;
    Vec2 velocity;
    double angularVelocity = 0;
    double linearDamping = 0;
    double angularDamping = 0;
    double gravityScale = 1;
    bool fixedRotation = false;
    bool bullet = false;
    bool allowSleep = true;
    bool awake = true;
    bool enabled = true;
};

/// A point, a segment or a convex polygon, grown by a radius.
struct Convex {
    std::array<Vec2, 8> points;
    int count = 0;
    double radius = 0;

    std::span<const Vec2> corners() const { return {points.data(), static_cast<std::size_t>(count)}; }
};

/// A shape that a query has come upon.
struct Found {
    Shape shape;
    Body body;
    bool isSensor = false;
};

struct Hit : Found {
    Vec2 point;
    Vec2 normal; ///< Out of the shape.
    double fraction = 0;
    bool isBehindChain = false; ///< It came from the side that is not solid.
};

struct Nearby : Found {
    Vec2 point;
    Vec2 normal;    ///< Toward the body that asked.
    double gap = 0; ///< m. On both engines it is 0 or less, and `restingGap` at rest.
};

constexpr double restingGap = -0.004;

/// A contact of the last step that has points.
struct Contact {
    Body other;
    Vec2 normal; ///< Toward `other`.
    std::array<Vec2, 2> points;
    int pointCount = 0;
};

/// A joint, seen from one of its bodies.
struct Link {
    Joint joint;
    Body other;
    bool otherIsB = false;
};

constexpr double leastSlip =
    0.1; ///< m/s. Less is the solver's noise, which a heavy body turns into many watts.
constexpr float leastApproach = 1; ///< m/s. Slower is settling, and no impact.

/// A contact as the solver saw it. Afterward the bodies have moved on, and a rolling wheel would seem to
/// slip.
struct SolvedContact {
    struct Side {
        Body body;
        const FixtureOrigin* origin = nullptr;
        Transform pose;
        Vec2 velocity;        ///< Of the body, once it was solved.
        Vec2 surfaceVelocity; ///< At the first point.
        std::optional<Vec2>
            middle; ///< A point inside the piece, in the body's coordinates. A chain has none.
        bool isDynamic = false;
        double radius = 0; ///< Of a circle.

        bool canRoll() const { return isDynamic && radius > 0; }
    };

    std::array<Side, 2> sides;
    Vec2 normal; ///< From the first side toward the second.
    std::array<Vec2, 2> points;
    int pointCount = 0;
    double slip = 0;    ///< m/s of the second surface over the first, to the right of the normal.
    double work = 0;    ///< J that friction took.
    double impulse = 0; ///< N·s along the normal.
    bool isImpact = false;
};

/// Lets another thread end a step that pairs up thousands of bodies. The world is of no use afterward.
struct Interruption {
    std::function<bool()> isWanted;
    std::function<void()> unwind; ///< Throws. The engine calls it where that leaks nothing.
};

} // namespace engine
} // namespace boxwright

template <class Native>
struct std::hash<boxwright::engine::Handle<Native>> {
    std::size_t operator()(boxwright::engine::Handle<Native> handle) const noexcept {
        return std::hash<decltype(handle.bits)>()(handle.bits);
    }
};
