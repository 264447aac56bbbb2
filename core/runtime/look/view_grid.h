// Finds the rectangles in a view at a cost that does not depend on how many lie elsewhere.
#pragma once
#include "core/runtime/engine/function_ref.h"
#include "core/runtime/look/bounds.h"

namespace boxwright {

/// Grids of doubling cell size, hashed into one table. A rectangle is filed under its middle, in the finest
/// grid whose cells are as large as it. Only insert() allocates.
class ViewGrid {
public:
    using Handle = int;

    Handle insert(const Bounds& bounds, std::uint64_t value);
    void move(Handle handle, const Bounds& bounds);
    void remove(Handle handle);
    void query(const Bounds& area, FunctionRef<void(std::uint64_t value)> visit) const;

private:
    static constexpr int gridCount = 26;
    static constexpr Handle none = -1;

    struct Cell {
        int grid = none; ///< An unused entry has none.
        std::int64_t x = 0;
        std::int64_t y = 0;
        bool operator==(const Cell&) const = default;
    };

    struct Entry {
        Bounds bounds;
        std::uint64_t value = 0;
        Cell cell;
        Handle previous = none;
        Handle next = none;
    };

    static Cell cellAt(int grid, Vec2 point);
    static Cell cellOf(const Bounds& bounds);
    std::size_t bucketOf(const Cell& cell) const;
    void link(Handle handle);
    void unlink(Handle handle);

    std::vector<Entry> m_entries;
    std::vector<Handle> m_buckets; ///< Their number is a power of two.
    Handle m_firstUnused = none;
    std::array<int, gridCount> m_counts{};
};

} // namespace boxwright
