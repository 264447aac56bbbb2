#include "core/document/edits/reshape.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/points.h"
#include "core/document/shapes/edge_materials.h"
#include "core/geometry/curve_fit.h"
#include "core/geometry/curved_regions.h"

namespace boxwright {
namespace {

std::vector<ShapeAddress> selectedAreas(const EditState& state) {
    std::vector<ShapeAddress> shapes = shapesOf(state, state.selection);
    std::erase_if(shapes,
                  [&](const ShapeAddress& address) { return !hasArea(findShape(state, address)->geometry); });
    return shapes;
}

/// The first region keeps the shape's id, and each further one becomes a shape like it. All are in the
/// world's coordinates.
void replaceShape(EditState& state, const ShapeAddress& address, const std::vector<CurvedRegion>& regions) {
    Shape shape = *findShape(state, address);
    const Affine toScope = transformOf(state.document, address.scope).inverse();
    editShape(state, address,
              [&](Shape& first) { first.geometry = transformed(polygonFrom(regions.front()), toScope); });
    for (std::size_t i = 1; i < regions.size(); ++i) {
        shape.geometry = polygonFrom(regions[i]);
        const ShapeAddress added = addShape(state, address.scope, shape);
        if (state.selection.hasParts())
            state.selection.shapes.insert(added);
    }
    state.selection.points.clear();
}

/// Boxes, circles and capsules keep their kind. Returns whether this was one.
bool growPrimitive(Geometry& geometry, double meters) {
    return std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.size; })
                kind.size = tidy(kind.size + Vec2{meters, meters} * 2);
            else if constexpr (requires { kind.radius; })
                kind.radius = tidy(kind.radius + meters);
            else
                return false;
            return true;
        },
        geometry);
}

} // namespace

bool hasSelectedShapes(const EditState& state, std::size_t least, bool (*test)(const Geometry&)) {
    const Selection& selection = state.selection;
    std::size_t count = 0;
    for (const ItemId& id : selection.items)
        for (const Shape& shape : shapesIn(state, {id}))
            if ((!selection.hasParts() || selection.shapes.contains({{id}, shape.id})) &&
                test(shape.geometry) && ++count == least)
                return true;
    return false;
}

void combineShapes(EditState& state, Boolean operation) {
    const std::vector<ShapeAddress> shapes = selectedAreas(state);
    if (shapes.size() < 2)
        throw EditError("Select two or more shapes that have an area.");
    std::vector<CurvedRegion> operands;
    for (const ShapeAddress& shape : shapes)
        operands.push_back(worldContours(state, shape));
    std::vector<CurvedRegion> result = combineCurved(operands, operation);
    Contours sources;
    for (const CurvedRegion& operand : operands)
        sources.insert(sources.end(), operand.begin(), operand.end());
    for (CurvedRegion& region : result)
        carryLabels(region, sources, 0);
    if (result.empty())
        throw EditError(operation == Boolean::Subtract
                            ? "Nothing would be left: the front shapes cover the one behind."
                            : "The shapes have no area in common.");
    state.selection =
        state.selection.hasParts() ? Selection::of(shapes.front()) : Selection::of(shapes.front().scope.body);
    replaceShape(state, shapes.front(), result);
    removeParts(state, {shapes.begin() + 1, shapes.end()}, {});
}

void digCave(EditState& state) {
    constexpr Color shade{0x6a, 0x66, 0x74, 0xff};
    const EditState before = state;
    const std::vector<ShapeAddress> shapes = selectedAreas(state);
    combineShapes(state, Boolean::Subtract);
    const Selection ground = state.selection;
    const ProjectItem& owner = *before.document.items.find(shapes.front().scope.body);
    Shape wall;
    wall.material = findShape(before, shapes.front())->material;
    std::tie(wall.use, wall.tint, wall.strips) = std::tuple(ShapeUse::Art, shade, false);
    std::vector<Shape> walls;
    for (const ShapeAddress& cutter : std::span(shapes).subspan(1))
        for (const CurvedRegion& region :
             combineCurved(std::vector{worldContours(before, shapes.front()), worldContours(before, cutter)},
                           Boolean::Intersect))
            walls.emplace_back(wall).geometry = polygonFrom(region);
    if (walls.empty())
        throw EditError("The front shapes do not reach into the one behind.");

    // Ground that stays put gets a body behind everything on its layer. Any other takes its wall along.
    const Body* body = owner.as<Body>();
    ItemId holder = owner.id();
    if (body && body->type == BodyType::Static && !body->path) {
        Body behind;
        behind.name = "Back wall";
        behind.position = owner.position();
        behind.layer = layerOf(before.document, owner).id;
        holder = addItem(state, behind);
        double order = owner.order();
        for (const ProjectItem& item : before.document.items)
            if (!item.shapes().empty() && layerOf(before.document, item).id == behind.layer)
                order = std::min(order, item.order());
        editBody(state.document, holder, [&](Body& added) { added.order = order - 0.5; });
    }
    for (const Shape& piece : walls)
        addShape(state, {holder}, piece);
    state.selection = ground;
}

void growShapes(EditState& state, double meters) {
    const std::vector<ShapeAddress> shapes = selectedAreas(state);
    if (shapes.empty())
        throw EditError("Select a shape that has an area.");
    for (const ShapeAddress& address : meters == 0 ? std::vector<ShapeAddress>() : shapes) {
        const Contours before = worldContours(state, address);
        std::vector<CurvedRegion> result = offsetCurved(before, meters);
        for (CurvedRegion& region : result)
            carryLabels(region, before, std::abs(meters));
        if (result.empty())
            throw EditError("That would shrink a shape to nothing.");
        bool keptKind = false;
        editShape(state, address, [&](Shape& shape) { keptKind = growPrimitive(shape.geometry, meters); });
        if (!keptKind)
            replaceShape(state, address, result);
    }
}

void roundCorners(EditState& state, double radius) {
    if (radius <= 0)
        return;
    const std::set<PointAddress>& points = state.selection.points;
    for (const ShapeAddress& shape : shapesOf(state, state.selection))
        editContours(state, shape, [&](Contours& contours) {
            const Contours before = contours;
            for (std::size_t i = 0; i < contours.size(); ++i) {
                std::vector<bool> isChosen(contours[i].nodes.size());
                for (std::size_t node = 0; node < isChosen.size(); ++node)
                    isChosen[node] = points.empty() || points.contains({shape, i, node});
                contours[i] = withRoundCorners(contours[i], radius, isChosen);
            }
            carryLabels(contours, before, radius);
        });
    state.selection.points.clear();
}

void simplifyShapes(EditState& state, double tolerance) {
    if (tolerance <= 0)
        return;
    for (const ShapeAddress& shape : shapesOf(state, state.selection))
        if (hasPoints(findShape(state, shape)->geometry))
            editContours(state, shape, [&](Contours& contours) {
                const Contours before = contours;
                for (Contour& contour : contours)
                    contour = simplified(contour, tolerance);
                carryLabels(contours, before, tolerance);
            });
    state.selection.points.clear();
}

void convertToPolygons(EditState& state) {
    for (const ShapeAddress& address : selectedAreas(state))
        editShape(state, address, [](Shape& shape) {
            if (!hasPoints(shape.geometry))
                shape.geometry = polygonFrom(contoursOf(shape.geometry));
        });
}

} // namespace boxwright
