#include "app/actions/actions.h"
#include "core/document/edits/reshape.h"

namespace boxwright {

void addShapeActions(MainWindow& window) {
    const auto editPoints = [&window, &session = window.editor().session] {
        const std::vector<ShapeAddress> shapes = shapesOf(session.state(), session.selection());
        window.tools().choose(ToolBox::selectId);
        session.select({session.selection().items, {shapes.begin(), shapes.end()}, {}, {}});
    };
    const auto hasShapeWithPoints = [](const EditState& state) {
        return hasSelectedShapes(state, 1, hasPoints);
    };
    window.commands().add({"shape.editPoints", actionText("&Edit Points"), "E", "", editPoints,
                           whileEditing(window, hasShapeWithPoints)});
    addEdit(
        window, {"shape.smoothPoints", actionText("Make Points &Smooth"), "S"},
        [](EditState& state) {
            runCommand(state, state.selection.hasKeys() ? "key.smooth" : "shape.smoothPoints");
        },
        [](const EditState& state) { return state.selection.hasKeys() || !state.selection.points.empty(); });
    addCommand(window, {"shape.cornerPoints", actionText("Make Points &Corners"), "Shift+S"});
    addCommand(window, {"shape.toPolygon", actionText("Convert to &Polygon"), "Ctrl+Shift+C"});

    addCommand(window, {"shape.union", actionText("&Union"), "Ctrl+U", "union"});
    addCommand(window,
               {"shape.subtract", actionText("Su&btract Front from Back"), "Ctrl+Shift+U", "subtract"});
    addCommand(window, {"shape.digCave", actionText("Subtract, Leaving a Back &Wall")});
    addCommand(window, {"shape.intersect", actionText("&Intersect"), "Ctrl+Shift+I", "intersect"});
    addAmountCommand(window, {"shape.grow", actionText("&Grow or Shrink…")}, {-1, 1});
    addAmountCommand(window, {"shape.roundCorners", actionText("&Round Corners…")}, {0, 2});
    addAmountCommand(window, {"shape.simplify", actionText("Si&mplify…")}, {0, 0.5});

    addCommand(window, {"body.join", actionText("&Join Bodies"), "Ctrl+J"});
    addCommand(window, {"body.split", actionText("&Split Off"), "Ctrl+Shift+J"});
    addCommand(window, {"body.centerOrigin", actionText("&Center Origin")});
}

} // namespace boxwright
