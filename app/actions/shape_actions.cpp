#include "app/actions/actions.h"
#include "core/document/edits/bodies.h"
#include "core/document/edits/points.h"
#include "core/document/edits/reshape.h"
#include "widgets/commands/amount_dialog.h"

namespace boxwright {
namespace {

Applies hasShapes(std::size_t least, bool (*test)(const Geometry&)) {
    return [least, test](const EditState& state) {
        std::size_t count = 0;
        return hasSelectedBody(state, [&](const BodyId& id) {
            for (const Shape& shape : shapesIn(state.document, {id}))
                if ((!state.selection.hasParts() || state.selection.shapes.contains({{id}, shape.id})) &&
                    test(shape.geometry) && ++count == least)
                    return true;
            return false;
        });
    };
}

bool isAny(const Geometry&) {
    return true;
}

bool lacksPoints(const Geometry& geometry) {
    return !hasPoints(geometry);
}

bool hasSelectedPoints(const EditState& state) {
    return !state.selection.points.empty();
}

void centerOrigins(Editor& editor, EditState& state) {
    for (const BodyId& id : state.selection.bodies) {
        const LevelBody* baked = editor.bakes.latest().findBody(id);
        moveOrigin(state.document, id,
                   baked && baked->mass > 0 ? frameOf(*baked)(baked->center)
                                            : editor.scene.boundsOf(Selection::of(id)).center());
    }
}

} // namespace

void addShapeActions(MainWindow& window) {
    Editor& editor = window.editor();
    const auto editPoints = [&window, &session = editor.session] {
        const std::vector<ShapeAddress> shapes = shapesOf(session.document(), session.selection());
        window.tools().choose(ToolBox::selectId);
        session.select({session.selection().bodies, {shapes.begin(), shapes.end()}, {}, {}});
    };
    window.commands().add({"shape.editPoints", actionText("&Edit Points"), "E", "", editPoints,
                           whileEditing(window, hasShapes(1, hasPoints))});
    addEdit(window, {"shape.smoothPoints", actionText("Make Points &Smooth"), "S"}, makePointsSmooth,
            hasSelectedPoints);
    addEdit(window, {"shape.cornerPoints", actionText("Make Points &Corners"), "Shift+S"}, makePointsCorners,
            hasSelectedPoints);
    addEdit(window, {"shape.toPolygon", actionText("Convert to &Polygon"), "Ctrl+Shift+C"}, convertToPolygons,
            hasShapes(1, lacksPoints));

    const auto combining = [](Boolean operation) {
        return [operation](EditState& state) { combineShapes(state, operation); };
    };
    addSlowEdit(window, {"shape.union", actionText("&Union"), "Ctrl+U", "union"}, combining(Boolean::Union),
                hasShapes(2, hasArea));
    addSlowEdit(window,
                {"shape.subtract", actionText("Su&btract Front from Back"), "Ctrl+Shift+U", "subtract"},
                combining(Boolean::Subtract), hasShapes(2, hasArea));
    addSlowEdit(window, {"shape.intersect", actionText("&Intersect"), "Ctrl+Shift+I", "intersect"},
                combining(Boolean::Intersect), hasShapes(2, hasArea));
    addAmountEdit(window, "shape.grow", "&Grow or Shrink…",
                  {actionText("Grow or Shrink"), actionText("Distance; negative shrinks"), Unit::Meters, -1,
                   1, 0.1, growShapes},
                  hasShapes(1, hasArea));
    addAmountEdit(window, "shape.roundCorners", "&Round Corners…",
                  {actionText("Round Corners"), actionText("Radius"), Unit::Meters, 0, 2, 0.25, roundCorners},
                  hasShapes(1, isAny));
    addAmountEdit(window, "shape.simplify", "Si&mplify…",
                  {actionText("Simplify"), actionText("How far the outline may move"), Unit::Meters, 0, 0.5,
                   0.05, simplifyShapes},
                  hasShapes(1, hasPoints));

    addEdit(window, {"body.join", actionText("&Join Bodies"), "Ctrl+J"}, joinBodies,
            [](const EditState& state) { return state.selection.bodies.size() > 1; });
    addEdit(window, {"body.split", actionText("&Split Off"), "Ctrl+Shift+J"}, splitOff,
            [](const EditState& state) {
                return hasSelectedBody(state, [&](const BodyId& id) {
                    return shapesIn(state.document, {id}).size() + state.selection.images.size() > 1;
                });
            });
    const auto center = [&editor] {
        editor.bakes.request([&editor](const Baked&) {
            editor.session.edit(actionText("Center Origin"),
                                [&](EditState& state) { centerOrigins(editor, state); });
        });
    };
    window.commands().add({"body.centerOrigin", actionText("&Center Origin"), "", "", center,
                           whileEditing(window, hasSelection)});
}

} // namespace boxwright
