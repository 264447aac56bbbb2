#include "core/runtime/look/view_grid.h"

namespace boxwright {
namespace {

double cellSideOf(int grid) {
    constexpr double finest = 8; // m
    return finest * static_cast<double>(1 << grid);
}

} // namespace

ViewGrid::Cell ViewGrid::cellAt(int grid, Vec2 point) {
    const auto indexOf = [grid](double meters) {
        constexpr double farthest = 1e12;
        return std::isnan(meters) ? 0
                                  : static_cast<std::int64_t>(std::floor(
                                        std::clamp(meters, -farthest, farthest) / cellSideOf(grid)));
    };
    return {grid, indexOf(point.x), indexOf(point.y)};
}

ViewGrid::Cell ViewGrid::cellOf(const Bounds& bounds) {
    int grid = 0;
    while (grid + 1 < gridCount && cellSideOf(grid) < std::max(bounds.size().x, bounds.size().y))
        ++grid;
    return cellAt(grid, bounds.center());
}

std::size_t ViewGrid::bucketOf(const Cell& cell) const {
    const std::uint64_t mixed =
        static_cast<std::uint64_t>(cell.x) * 0x9e3779b97f4a7c15U +
        static_cast<std::uint64_t>(cell.y * gridCount + cell.grid) * 0xc2b2ae3d27d4eb4fU;
    return static_cast<std::size_t>(mixed >> 32) & (m_buckets.size() - 1);
}

void ViewGrid::link(Handle handle) {
    Entry& entry = m_entries[handle];
    Handle& first = m_buckets[bucketOf(entry.cell)];
    entry.previous = none;
    entry.next = first;
    if (first != none)
        m_entries[first].previous = handle;
    first = handle;
    ++m_counts[entry.cell.grid];
}

void ViewGrid::unlink(Handle handle) {
    const Entry& entry = m_entries[handle];
    (entry.previous == none ? m_buckets[bucketOf(entry.cell)] : m_entries[entry.previous].next) = entry.next;
    if (entry.next != none)
        m_entries[entry.next].previous = entry.previous;
    --m_counts[entry.cell.grid];
}

ViewGrid::Handle ViewGrid::insert(const Bounds& bounds, std::uint64_t value) {
    // It grows only while every entry is in use.
    if (m_firstUnused == none && m_entries.size() >= m_buckets.size()) {
        m_buckets.assign(std::max<std::size_t>(2 * m_buckets.size(), 64), none);
        m_counts = {};
        for (Handle handle = 0; handle < std::ssize(m_entries); ++handle)
            link(handle);
    }
    Handle handle = m_firstUnused;
    if (handle == none) {
        handle = static_cast<Handle>(m_entries.size());
        m_entries.emplace_back();
    }
    m_firstUnused = m_entries[handle].next;
    m_entries[handle] = {bounds, value, cellOf(bounds)};
    link(handle);
    return handle;
}

void ViewGrid::move(Handle handle, const Bounds& bounds) {
    m_entries[handle].bounds = bounds;
    if (const Cell cell = cellOf(bounds); cell != m_entries[handle].cell) {
        unlink(handle);
        m_entries[handle].cell = cell;
        link(handle);
    }
}

void ViewGrid::remove(Handle handle) {
    unlink(handle);
    m_entries[handle] = {.next = m_firstUnused};
    m_firstUnused = handle;
}

void ViewGrid::query(const Bounds& area, FunctionRef<void(std::uint64_t)> visit) const {
    for (int grid = 0; grid < gridCount; ++grid) {
        if (m_counts[grid] == 0)
            continue;
        const Vec2 margin = Vec2{1, 1} * (cellSideOf(grid) / 2);
        const Cell low = cellAt(grid, area.low - margin);
        const Cell high = cellAt(grid, area.high + margin);
        const double cells =
            static_cast<double>(high.x - low.x + 1) * static_cast<double>(high.y - low.y + 1);
        if (cells > static_cast<double>(m_entries.size())) {
            for (const Entry& entry : m_entries)
                if (entry.cell.grid == grid && entry.bounds.overlaps(area))
                    visit(entry.value);
            continue;
        }
        for (Cell cell = low; cell.y <= high.y; ++cell.y)
            for (cell.x = low.x; cell.x <= high.x; ++cell.x)
                for (Handle at = m_buckets[bucketOf(cell)]; at != none; at = m_entries[at].next)
                    if (m_entries[at].cell == cell && m_entries[at].bounds.overlaps(area))
                        visit(m_entries[at].value);
    }
}

} // namespace boxwright
