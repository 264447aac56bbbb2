// What a body stands on and bumps into, for the built-in character and for a game's own.
#pragma once

#include <boxwright/body_handle.h>
#include <boxwright/native.h>

#include <span>

namespace boxwright {

class TouchFinder;

struct Touch {
    NativeBody body{};
    const Fixture* fixture = nullptr; ///< Null for one that the game made.
    Vec2 normal;                      ///< Toward the body that asked.
    Vec2 point;
    double gap = 0; ///< m along the normal, from where the body is now. About -0.005 at rest.
    Vec2 velocity;  ///< Of the surface there: a platform's, plus a conveyor's.
    BodyHandle handle;
};

/// Runtime::surroundings() gives it. It measures the world as it is now, where Box2D's contacts are a step
/// old.
class Surroundings {
public:
    explicit Surroundings(TouchFinder& finder) : m_finder(finder) {}

    /// Against gravity.
    static Vec2 upFor(ConstNativeBodyRef body);
    /// The solid shapes that the body would touch if it were moved by `offset`, without one-way shapes that
    /// would let it through. They are valid until the next call of this or of ground().
    std::span<const Touch> touches(NativeBodyRef body, Vec2 offset = {}) const;
    /// The nearest within `reach` meters below that is no steeper than `maxSlope`. Of two, the one that rises
    /// toward `heading`.
    std::optional<Touch> ground(NativeBodyRef body, double maxSlope, double reach = 0.03,
                                Vec2 heading = {}) const;
    /// The one-way shapes that it touches let it through, until they part.
    void dropThrough(ConstNativeBodyRef body) const;

private:
    TouchFinder& m_finder;
};

} // namespace boxwright
