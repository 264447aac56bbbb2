#include "core/document/edits/points.h"

#include "core/document/edits/bodies.h"

namespace boxwright {
namespace {

bool isTooSmall(const Contour& contour, bool needsArea) {
    const bool hasCurve = std::ranges::any_of(contour.nodes, &Node::isCurved);
    return contour.nodes.size() < (needsArea && !hasCurve ? 3U : 2U);
}

} // namespace

void editContours(EditState& state, const ShapeAddress& address,
                  const std::function<void(Contours&)>& change) {
    editShape(state, address, [&](Shape& shape) {
        const Contours before = contoursOf(shape.geometry);
        Contours contours = before;
        change(contours);
        if (contours != before)
            setContours(shape.geometry, contours);
    });
}

void editSelectedPoints(EditState& state, const std::function<void(Contour&, const PointAddress&)>& change) {
    for (const ShapeAddress& shape : state.selection.shapes)
        editContours(state, shape, [&](Contours& contours) {
            for (const PointAddress& point : state.selection.points)
                if (point.shape == shape)
                    change(contours[point.contour], point);
        });
}

Contours worldContours(const EditState& state, const ShapeAddress& address) {
    const Shape* shape = findShape(state, address);
    Contours contours = shape ? contoursOf(shape->geometry) : Contours();
    for (Contour& contour : contours)
        contour = transformed(std::move(contour), transformOf(state.document, address.scope));
    return contours;
}

std::vector<Vec2> positionsOf(const EditState& state, const std::set<PointAddress>& points) {
    std::vector<Vec2> positions;
    const ShapeAddress* shape = nullptr;
    Contours contours;
    for (const PointAddress& point : points) {
        if (!shape || *shape != point.shape)
            contours = worldContours(state, point.shape);
        shape = &point.shape;
        positions.push_back(contours[point.contour].nodes[point.node].point);
    }
    return positions;
}

void insertPoint(EditState& state, const ShapeAddress& shape, std::size_t contour,
                 const EdgePosition& position) {
    editContours(state, shape, [&](Contours& contours) { insertNode(contours[contour], position); });
    state.selection.points = {{shape, contour, position.edge + 1}};
}

void deletePoints(EditState& state) {
    for (const ShapeAddress& shape : state.selection.shapes) {
        const bool needsArea = hasArea(findShape(state, shape)->geometry);
        bool isGone = false;
        editContours(state, shape, [&](Contours& contours) {
            for (auto point = state.selection.points.rbegin(); point != state.selection.points.rend();
                 ++point) {
                if (point->shape != shape)
                    continue;
                std::vector<Node>& nodes = contours[point->contour].nodes;
                nodes.erase(nodes.begin() + static_cast<std::ptrdiff_t>(point->node));
            }
            isGone = isTooSmall(contours.front(), needsArea);
            if (!isGone)
                std::erase_if(contours,
                              [&](const Contour& contour) { return isTooSmall(contour, needsArea); });
        });
        if (isGone)
            removeParts(state, {shape}, {});
    }
    state.selection.points.clear();
}

void makePointsSmooth(EditState& state) {
    editSelectedPoints(state,
                       [](Contour& contour, const PointAddress& point) { smoothNode(contour, point.node); });
}

void makePointsCorners(EditState& state) {
    editSelectedPoints(state, [](Contour& contour, const PointAddress& point) {
        contour.nodes[point.node].in = contour.nodes[point.node].out = {};
    });
}

} // namespace boxwright
