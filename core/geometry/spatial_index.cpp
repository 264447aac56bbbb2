#include "core/geometry/spatial_index.h"

#include <box2d/b2_dynamic_tree.h>

#include <algorithm>

namespace boxwright {
namespace {

/// A document may hold any number, and the tree's sums must stay finite.
b2Vec2 bounded(Vec2 point) {
    const auto limit = [](double value) {
        return std::isnan(value) ? 0.0F : static_cast<float>(std::clamp(value, -1e9, 1e9));
    };
    return {limit(point.x), limit(point.y)};
}

b2AABB boxOf(const Rect& rect) {
    return {b2Min(bounded(rect.low), bounded(rect.high)), b2Max(bounded(rect.low), bounded(rect.high))};
}

struct Visitor {
    const b2DynamicTree& tree;
    const std::function<void(std::size_t)>& visit;

    bool QueryCallback(int32 proxy) const { // NOLINT(readability-identifier-naming): Box2D names it.
        visit(reinterpret_cast<std::uintptr_t>(tree.GetUserData(proxy)));
        return true;
    }
};

} // namespace

SpatialIndex::SpatialIndex() : m_tree(std::make_unique<b2DynamicTree>()) {}

SpatialIndex::~SpatialIndex() = default;

SpatialIndex::Handle SpatialIndex::insert(const Rect& rect, std::size_t value) {
    return m_tree->CreateProxy(boxOf(rect), reinterpret_cast<void*>(value));
}

void SpatialIndex::remove(Handle handle) {
    m_tree->DestroyProxy(handle);
}

void SpatialIndex::query(const Rect& rect, const std::function<void(std::size_t)>& visit) const {
    Visitor visitor{*m_tree, visit};
    if (!rect.isEmpty())
        m_tree->Query(&visitor, boxOf(rect));
}

} // namespace boxwright
