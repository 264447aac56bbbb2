// Commands that change the outlines of shapes.
#include "core/document/commands/command_list.h"
#include "core/document/edits/points.h"
#include "core/document/edits/reshape.h"

namespace boxwright {
namespace {

/// At least that many selected shapes pass the test.
Precondition shapesSelected(std::size_t least, bool (*test)(const Geometry&), std::string_view remedy) {
    return {[=](const EditState& state) { return hasSelectedShapes(state, least, test); }, remedy};
}

} // namespace

void addShapeCommands(CommandList& list) {
    using namespace parameters;
    const Precondition points{[](const EditState& state) { return !state.selection.points.empty(); },
                              "Select a point first."};
    list.add("shape.smoothPoints", points, makePointsSmooth);
    list.add("shape.cornerPoints", points, makePointsCorners);
    list.add("shape.toPolygon",
             shapesSelected(
                 1, [](const Geometry& geometry) { return !hasPoints(geometry); },
                 "Select a shape that is no polygon or line yet."),
             convertToPolygons);

    const auto addBoolean = [&](const char* id, Boolean operation) {
        list.add(id, shapesSelected(2, hasArea, "Select two or more shapes that have an area."),
                 [operation](EditState& state) { combineShapes(state, operation); })
            .isSlow = true;
    };
    addBoolean("shape.union", Boolean::Union);
    addBoolean("shape.subtract", Boolean::Subtract);
    list.add("shape.digCave", shapesSelected(2, hasArea, "Select two or more shapes that have an area."),
             digCave)
        .isSlow = true;
    addBoolean("shape.intersect", Boolean::Intersect);

    const auto grow = [](EditState& state, const Growth& given) { growShapes(state, given.distance); };
    list.add<Growth>("shape.grow", shapesSelected(1, hasArea, "Select a shape that has an area."), grow)
        .isSlow = true;
    const auto round = [](EditState& state, const Rounding& given) { roundCorners(state, given.radius); };
    const Precondition anyShape =
        shapesSelected(1, [](const Geometry&) { return true; }, "Select a shape first.");
    list.add<Rounding>("shape.roundCorners", anyShape, round).isSlow = true;
    const auto simplify = [](EditState& state, const Simplifying& given) {
        simplifyShapes(state, given.tolerance);
    };
    list.add<Simplifying>("shape.simplify", shapesSelected(1, hasPoints, "Select a polygon or a line."),
                          simplify)
        .isSlow = true;
}

} // namespace boxwright
