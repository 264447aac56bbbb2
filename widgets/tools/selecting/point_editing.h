// The points, curve handles and edges of the selected polygons and lines.
#pragma once
#include "widgets/tools/drag.h"

namespace boxwright {

/// A snapshot of the selection: make a new one for each event.
class PointEditing {
    Q_DECLARE_TR_FUNCTIONS(PointEditing)
public:
    struct Hit {
        enum class Part { Point, InHandle, OutHandle, Edge } part;
        PointAddress address; ///< For an edge, the point that it leaves.
        Vec2 position;
        double t = 0; ///< Along an edge.
    };

    explicit PointEditing(Editor& editor);

    bool isActive() const { return !m_shapes.empty(); }

    std::optional<Hit> hitAt(Vec2 point) const;
    std::set<PointAddress> pointsIn(const Rect& area) const;
    std::unique_ptr<Gesture> press(const Hit& hit, const Pointer& pointer) const;
    /// Inserts a point on an edge, or turns a point from corner to curve and back.
    void doubleClick(const Hit& hit) const;
    void paint(Overlay& overlay) const;

private:
    const Contour& contourOf(const PointAddress& address) const;
    bool showsHandle(const PointAddress& address, Hit::Part part) const;
    template <class Visit>
    void forEachNode(Visit visit) const;
    std::unique_ptr<Gesture> dragHandle(const Hit& hit, const Pointer& start) const;
    std::unique_ptr<Gesture> bendEdge(const Hit& hit, const Pointer& start) const;

    Editor& m_editor;
    std::vector<std::pair<ShapeAddress, Contours>> m_shapes; ///< In the world's coordinates.
};

} // namespace boxwright
