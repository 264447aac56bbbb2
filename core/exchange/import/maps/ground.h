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
    /// `blank` has the stem of the bodies' ids and names, their data and their position.
    GroundPatch(Body blank, QPoint corner) : m_blank(std::move(blank)), m_corner(corner) {}

    /// Both are in the bodies' coordinates. Squares are best given row by row, from the left.
    void addSquare(const GroundSort& sort, const Rect& exact);
    void addShape(const GroundSort& sort, const Geometry& geometry);
    void finish(MapIntake& map) const;

private:
    struct Pieces {
        Regions areas;
        std::vector<Geometry> lines;
    };

    Body m_blank;
    QPoint m_corner;
    std::map<GroundSort, Pieces> m_pieces;
    std::size_t m_points = 0;
};

/// Sorts cells, which have an x and a y, into patches and adds those. `placeOf` gives a cell's corner in the
/// level. `addCell` gets the patch, a cell, and that cell's place counted from the patch's first.
template <class Cell, class PlaceOf, class AddCell>
void addGroundPatches(MapIntake& map, Body blank, std::vector<Cell> cells, PlaceOf placeOf, AddCell addCell) {
    constexpr int side = 64; // Cells. A power of two.
    const auto cornerOf = [](const Cell& cell) { return QPoint(cell.x & -side, cell.y & -side); };
    std::ranges::sort(cells, {}, [&](const Cell& cell) {
        return std::tuple(cornerOf(cell).y(), cornerOf(cell).x(), cell.y, cell.x);
    });
    for (auto cell = cells.begin(); cell != cells.end();) {
        const QPoint corner = cornerOf(*cell);
        blank.position = tidy(placeOf(corner));
        GroundPatch patch(blank, corner);
        for (; cell != cells.end() && cornerOf(*cell) == corner; ++cell)
            addCell(patch, *cell, QPoint(cell->x, cell->y) - corner);
        patch.finish(map);
    }
}

} // namespace boxwright
