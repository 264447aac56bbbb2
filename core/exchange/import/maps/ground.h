// Unites a map's cells into ground. It comes in square patches, so that a large map stays quick to edit, and
// is terrain, which has no seams between patches.
#pragma once

#include "core/exchange/import/maps/map_intake.h"

#include <QPoint>

namespace boxwright {

/// What a map's properties say for Box2D.
struct MapPhysics {
    std::optional<double> density;
    std::optional<double> friction;
    std::optional<double> restitution;
    bool isSensor = false;
    bool isOneWay = false;

    static MapPhysics of(GroundKind kind) {
        return {.isSensor = kind == GroundKind::Sensor, .isOneWay = kind == GroundKind::OneWay};
    }

    /// With what these properties say in its place.
    MapPhysics with(const Properties& properties) const;
    void applyTo(Shape& shape) const;

    auto operator<=>(const MapPhysics&) const = default;
};

bool isPhysicsProperty(const Property& property);
/// From its properties, and for each shape from that shape's over those.
void applyPhysics(Body& body);

/// Each class is a body, whose shapes differ in their physics.
struct GroundSort {
    std::string className;
    MapPhysics physics;
    auto operator<=>(const GroundSort&) const = default;
};

class GroundPatch {
public:
    /// The first cell of the patch that holds this one.
    static QPoint cornerOf(int x, int y) { return {x & -side, y & -side}; }

    /// `blank` has the stem of the bodies' ids and names, their data and their position.
    GroundPatch(Body blank, QPoint corner) : m_blank(std::move(blank)), m_corner(corner) {}

    /// Both are in the bodies' coordinates. Squares are best given row by row, from the left.
    void addSquare(const GroundSort& sort, const Rect& exact);
    void addShape(const GroundSort& sort, const Geometry& geometry);
    void finish(MapIntake& map) const;

private:
    static constexpr int side = 64; ///< Cells. A power of two.

    struct Pieces {
        Regions areas;
        std::vector<Geometry> lines;
    };

    Body m_blank;
    QPoint m_corner;
    std::map<GroundSort, Pieces> m_pieces;
    std::size_t m_points = 0;
};

} // namespace boxwright
