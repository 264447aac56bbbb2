// A region tiled by cells that know their neighbors, and can be joined and divided anew.
#pragma once
#include "core/geometry/regions/regions.h"

#include <cstdint>
#include <unordered_map>

namespace boxwright {

class CellMesh {
public:
    using Cell = std::size_t;
    /// Indices of points, counter-clockwise. Empty for a cell that was merged away.
    using Corners = std::vector<std::uint32_t>;

    explicit CellMesh(std::span<const Triangle> triangles);
    CellMesh(std::vector<Vec2> points, std::vector<Corners> cells);

    std::size_t cellCount() const { return m_cells.size(); }

    const Corners& corners(Cell cell) const { return m_cells[cell]; }

    Ring ringOf(const Corners& corners) const;
    /// The cells that share an edge with it, longest edge first.
    std::vector<Cell> neighbors(Cell cell) const;
    /// The cell itself and those fewest edges away, `limit` at most.
    std::vector<Cell> around(Cell cell, std::size_t limit) const;
    /// The outline of two neighbors without one edge that they share.
    Corners joined(Cell a, Cell b) const;
    /// The new outlines must tile what the old ones did.
    void replace(Cell a, Corners forA, Cell b, Corners forB);

private:
    static std::uint64_t edgeKey(std::uint32_t from, std::uint32_t to) {
        return std::uint64_t{from} << 32 | to;
    }

    std::optional<Cell> across(Cell cell, std::size_t edge) const;
    void claimEdges(Cell cell);
    void releaseEdges(Cell cell);

    std::vector<Vec2> m_points;
    std::vector<Corners> m_cells;
    std::unordered_map<std::uint64_t, Cell> m_cellLeftOf;
};

} // namespace boxwright
