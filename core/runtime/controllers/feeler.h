// Feels the space around an upright body with the body's own shapes.
#pragma once
#include "core/runtime/world/body_record.h"

#include <boxwright/surroundings.h>

namespace boxwright {

/// m from the body's origin to the sides of its solid shapes. Each is negative on the other side of the
/// origin.
struct Extent {
    double left = -HUGE_VAL;
    double right = -HUGE_VAL;
    double down = -HUGE_VAL;
    double up = -HUGE_VAL;

    bool isEmpty() const { return left == -HUGE_VAL; }

    double width() const { return isEmpty() ? 0 : left + right; }

    double height() const { return isEmpty() ? 0 : down + up; }
};

/// A dynamic body under gravity, which gives way when it is pushed.
bool isLoose(const Touch& touch);

class Feeler {
public:
    static constexpr double deepestAtRest = 0.012; ///< m

    explicit Feeler(const BodyRecord& body);

    /// Call at the start of each step. Up is against gravity.
    void update();

    Vec2 up() const { return m_up; }

    Vec2 right() const { return m_right; }

    const Extent& extent() const { return m_extent; }

    /// What it would be with the frame's shapes in place of the present frame's.
    Extent extentWith(const LevelFrame* frame, bool isMirrored) const;

    /// m that a probe may advance at a time, without getting behind a chain.
    double stride() const;
    std::span<const Touch> touches(Vec2 offset = {}) const;
    /// Whether it is a character or a patrol that is being steered.
    bool isWalker(const Touch& touch) const;
    /// Whether it would be no deeper than that in anything there.
    bool isFree(Vec2 offset, double depth = deepestAtRest) const;
    /// How far it could go that way, up to `most` meters. Loose things do not count.
    double room(Vec2 direction, double most) const;
    /// How far it stays free along a way that ends in something.
    double freeWay(Vec2 heading, double most, double depth) const;
    /// Level ground in place of two steep faces that hold it up together.
    std::optional<Touch> wedge() const;
    /// The way up onto a ledge that begins within `ahead` meters, and is no higher than the step height.
    std::optional<Vec2> stepOnto(Vec2 heading, double ahead, const ControllerSettings& settings) const;
    /// How far to the right it must move, to rise `rise` meters past a ceiling's corner.
    std::optional<double> wayRoundCorner(double rise, double reach) const;
    /// A firm and nearly upright face close by, at the left for -1 or the right for 1.
    std::optional<Touch> wallAt(double side) const;
    /// Moves the body at once, and keeps its velocity.
    void shift(Vec2 offset) const;

private:
    void include(Extent& extent, const Fixture& fixture, bool isMirrored) const;
    std::optional<Touch> firstBelow(Vec2 from, double depth) const;

    const BodyRecord& m_record;
    Vec2 m_up{0, 1};
    Vec2 m_right{1, 0};
    Extent m_extent;
};

} // namespace boxwright
