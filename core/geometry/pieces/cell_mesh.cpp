#include "core/geometry/pieces/cell_mesh.h"

#include <algorithm>
#include <map>

namespace boxwright {

CellMesh::CellMesh(std::span<const Triangle> triangles) {
    std::map<std::pair<double, double>, std::uint32_t> indices;
    for (const Triangle& triangle : triangles) {
        Corners& corners = m_cells.emplace_back();
        for (const Vec2 point : triangle) {
            const auto [entry, isNew] =
                indices.try_emplace({point.x, point.y}, static_cast<std::uint32_t>(m_points.size()));
            if (isNew)
                m_points.push_back(point);
            corners.push_back(entry->second);
        }
        claimEdges(m_cells.size() - 1);
    }
}

CellMesh::CellMesh(std::vector<Vec2> points, std::vector<Corners> cells)
    : m_points(std::move(points)), m_cells(std::move(cells)) {
    for (Cell cell = 0; cell < m_cells.size(); ++cell)
        claimEdges(cell);
}

Ring CellMesh::ringOf(const Corners& corners) const {
    Ring ring(corners.size());
    std::ranges::transform(corners, ring.begin(), [this](std::uint32_t index) { return m_points[index]; });
    return ring;
}

std::optional<CellMesh::Cell> CellMesh::across(Cell cell, std::size_t edge) const {
    const Corners& corners = m_cells[cell];
    const auto found = m_cellLeftOf.find(edgeKey(corners[(edge + 1) % corners.size()], corners[edge]));
    return found == m_cellLeftOf.end() || found->second == cell ? std::nullopt : std::optional(found->second);
}

std::vector<CellMesh::Cell> CellMesh::neighbors(Cell cell) const {
    const Corners& corners = m_cells[cell];
    std::vector<std::pair<double, Cell>> byLength;
    for (std::size_t i = 0; i < corners.size(); ++i)
        if (const auto neighbor = across(cell, i))
            byLength.emplace_back(
                -distance(m_points[corners[i]], m_points[corners[(i + 1) % corners.size()]]), *neighbor);
    std::ranges::sort(byLength);
    std::vector<Cell> cells(byLength.size());
    std::ranges::transform(byLength, cells.begin(), &std::pair<double, Cell>::second);
    return cells;
}

std::vector<CellMesh::Cell> CellMesh::around(Cell cell, std::size_t limit) const {
    std::vector<Cell> cells{cell};
    for (std::size_t i = 0; i < cells.size(); ++i)
        for (const Cell neighbor : neighbors(cells[i]))
            if (cells.size() < limit && std::ranges::find(cells, neighbor) == cells.end())
                cells.push_back(neighbor);
    return cells;
}

CellMesh::Corners CellMesh::joined(Cell a, Cell b) const {
    const Corners& first = m_cells[a];
    const Corners& second = m_cells[b];
    for (std::size_t i = 0; i < first.size(); ++i)
        for (std::size_t j = 0; j < second.size(); ++j) {
            if (first[i] != second[(j + 1) % second.size()] || first[(i + 1) % first.size()] != second[j])
                continue;
            Corners corners;
            corners.reserve(first.size() + second.size());
            for (std::size_t step = 1; step < first.size(); ++step)
                corners.push_back(first[(i + step) % first.size()]);
            for (std::size_t step = 1; step < second.size(); ++step)
                corners.push_back(second[(j + step) % second.size()]);
            return corners;
        }
    return {};
}

void CellMesh::replace(Cell a, Corners forA, Cell b, Corners forB) {
    releaseEdges(a);
    releaseEdges(b);
    m_cells[a] = std::move(forA);
    m_cells[b] = std::move(forB);
    claimEdges(a);
    claimEdges(b);
}

void CellMesh::claimEdges(Cell cell) {
    const Corners& corners = m_cells[cell];
    for (std::size_t i = 0; i < corners.size(); ++i)
        m_cellLeftOf[edgeKey(corners[i], corners[(i + 1) % corners.size()])] = cell;
}

void CellMesh::releaseEdges(Cell cell) {
    const Corners& corners = m_cells[cell];
    for (std::size_t i = 0; i < corners.size(); ++i)
        m_cellLeftOf.erase(edgeKey(corners[i], corners[(i + 1) % corners.size()]));
}

} // namespace boxwright
