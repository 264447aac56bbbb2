#include "core/geometry/spatial_index.h"

#if BOXWRIGHT_BOX2D == 3
#include <box2d/collision.h>
#else
#include <box2d/b2_dynamic_tree.h>
#endif

#include <algorithm>

namespace boxwright {
namespace {

using ValueVisit = std::function<void(std::size_t)>;

/// A document may hold any number, and the tree takes only those below `limit`.
b2AABB boxOf(const Rect& rect, double limit) {
    const auto bounded = [limit](double value) {
        return std::isnan(value) ? 0.0F : static_cast<float>(std::clamp(value, -limit, limit));
    };
    const b2Vec2 low{bounded(rect.low.x), bounded(rect.low.y)};
    const b2Vec2 high{bounded(rect.high.x), bounded(rect.high.y)};
    return {b2Min(low, high), b2Max(low, high)};
}

} // namespace

#if BOXWRIGHT_BOX2D == 3
struct SpatialIndex::Tree {
    static constexpr double limit = 99999;

    Tree() = default;
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;

    ~Tree() { b2DynamicTree_Destroy(&tree); }

    int insert(const b2AABB& box, std::size_t value) {
        return b2DynamicTree_CreateProxy(&tree, box, 1, value);
    }

    void remove(int proxy) { b2DynamicTree_DestroyProxy(&tree, proxy); }

    void query(const b2AABB& box, const ValueVisit& visit) const {
        const auto call = [](int, std::uint64_t value, void* context) {
            (*static_cast<const ValueVisit*>(context))(static_cast<std::size_t>(value));
            return true;
        };
        b2DynamicTree_Query(&tree, box, 1, call, const_cast<ValueVisit*>(&visit));
    }

    b2DynamicTree tree = b2DynamicTree_Create();
};
#else
struct SpatialIndex::Tree {
    static constexpr double limit = 1e9;

    int insert(const b2AABB& box, std::size_t value) {
        return tree.CreateProxy(box, reinterpret_cast<void*>(value));
    }

    void remove(int proxy) { tree.DestroyProxy(proxy); }

    void query(const b2AABB& box, const ValueVisit& visit) const {
        struct Visitor {
            const b2DynamicTree& searched;
            const ValueVisit& onValue;

            bool QueryCallback(int32 proxy) const { // NOLINT(readability-identifier-naming): Box2D names it.
                onValue(reinterpret_cast<std::uintptr_t>(searched.GetUserData(proxy)));
                return true;
            }
        } visitor{tree, visit};

        tree.Query(&visitor, box);
    }

    b2DynamicTree tree;
};
#endif

SpatialIndex::SpatialIndex() : m_tree(std::make_unique<Tree>()) {}

SpatialIndex::~SpatialIndex() = default;

SpatialIndex::Handle SpatialIndex::insert(const Rect& rect, std::size_t value) {
    return m_tree->insert(boxOf(rect, Tree::limit), value);
}

void SpatialIndex::remove(Handle handle) {
    m_tree->remove(handle);
}

void SpatialIndex::query(const Rect& rect, const ValueVisit& visit) const {
    if (!rect.isEmpty())
        m_tree->query(boxOf(rect, Tree::limit), visit);
}

} // namespace boxwright
