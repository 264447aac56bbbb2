// Measures how much of a body is under water.
#pragma once
#include "core/runtime/engine/engine_types.h"

#include <boxwright/level.h>

#include <vector>

namespace boxwright {

struct Submersion {
    double share = 0;         ///< Of the body's solid area.
    double displacedMass = 0; ///< kg
    Vec2 center;              ///< Of the displaced water, in the world.
    double drag = 0;          ///< kg/s: the displaced mass times the water's drag.
    Vec2 flow;                ///< m/s at which the water moves.
};

/// It cuts both into columns along gravity, so the waterline is exact, and pieces that overlap count once.
/// It keeps its memory from use to use.
class SubmersionGauge {
public:
    void begin(Vec2 up);
    void addSolid(const Piece& piece, const engine::Transform& pose);
    /// Where waters overlap, the densest counts.
    void addWater(const Piece& piece, const engine::Transform& pose, const Zone& zone, Vec2 velocity);
    Submersion measure();

private:
    struct Part {
        const Piece* piece = nullptr;
        engine::Transform pose;
        const Zone* water = nullptr; ///< Null for a solid.
        Vec2 velocity;
        double left = 0; ///< m across gravity.
        double right = 0;
    };

    struct Span {
        const Part* part = nullptr;
        double low = 0; ///< m against gravity.
        double high = 0;
    };

    void add(Part part);
    void cutColumnAt(double across);
    /// The densest water there, and whether the body is there too.
    std::pair<const Part*, bool> partsAt(double height) const;

    Vec2 m_up;
    Vec2 m_right;
    std::vector<Part> m_parts;
    std::vector<Span> m_spans;
    std::vector<double> m_heights;
};

} // namespace boxwright
