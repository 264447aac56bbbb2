// Finds the rectangles that overlap a rectangle, in logarithmic time.
#pragma once
#include "core/geometry/planar.h"

#include <cstdint>
#include <functional>
#include <memory>

namespace boxwright {

class SpatialIndex {
public:
    using Handle = int;

    SpatialIndex();
    ~SpatialIndex();

    Handle insert(const Rect& rect, std::size_t value);
    void remove(Handle handle);

    /// May also visit some that lie up to 0.1 m outside.
    void query(const Rect& rect, const std::function<void(std::size_t value)>& visit) const;

private:
    struct Tree;
    std::unique_ptr<Tree> m_tree;
};

} // namespace boxwright
