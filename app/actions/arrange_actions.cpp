#include "app/actions/actions.h"
#include "core/document/edits/arrange.h"

#include <numbers>

namespace boxwright {
namespace {

Applies hasItems(std::size_t least) {
    return [least](const EditState& state) {
        const Selection& selection = state.selection;
        return (!selection.keys.empty()     ? selection.keys.size()
                : !selection.points.empty() ? selection.points.size()
                : selection.hasParts()      ? selection.shapes.size() + selection.images.size()
                                            : selection.bodies.size()) >= least;
    };
}

int countHills(const EditState& state) {
    int count = 0;
    for (const BodyId& id : state.selection.bodies)
        for (const Shape& shape : shapesIn(state.document, {id}))
            count += std::holds_alternative<Hills>(shape.geometry) ? 1 : 0;
    return count;
}

} // namespace

void addArrangeActions(MainWindow& window) {
    Editor& editor = window.editor();
    const MeasureSelection measure = [&editor](const Selection& selection) {
        return editor.scene.boundsOf(selection);
    };

    const auto addAboutPivot = [&](const char* id, const char* text, const char* shortcut,
                                   const Affine& linear) {
        const auto run = [&editor, linear, label = actionText(text).remove('&')] {
            const Vec2 pivot =
                editor.pivot.value_or(editor.scene.boundsOf(editor.session.selection()).center());
            const auto before = countHills(editor.session.state());
            editor.session.edit(label,
                                editor.transforming(Affine::shift(pivot) * linear * Affine::shift(-pivot)));
            if (countHills(editor.session.state()) < before)
                emit editor.session.notice(
                    actionText("Hills cannot be flipped or tilted as such, so they are now a polygon."));
        };
        window.commands().add({id, actionText(text), shortcut, "", run, whileEditing(window, hasSelection)});
    };
    addAboutPivot("arrange.flipX", "Flip &Horizontally", "X", Affine::scale({-1, 1}, {}));
    addAboutPivot("arrange.flipY", "Flip &Vertically", "Y", Affine::scale({1, -1}, {}));
    addAboutPivot("arrange.turnLeft", "Turn 90° Left", "Shift+Z", Affine::turn(std::numbers::pi / 2, {}));
    addAboutPivot("arrange.turnRight", "Turn 90° Right", "Z", Affine::turn(-std::numbers::pi / 2, {}));

    const auto addOrder = [&](const char* id, const char* text, const char* shortcut, Reorder how) {
        addEdit(
            window, {id, actionText(text), shortcut}, [=](EditState& state) { reorder(state, how, measure); },
            hasSelection);
    };
    addOrder("arrange.toFront", "Bring to &Front", "Shift+PgUp", Reorder::ToFront);
    addOrder("arrange.forward", "Bring Forward", "PgUp", Reorder::Forward);
    addOrder("arrange.backward", "Send Backward", "PgDown", Reorder::Backward);
    addOrder("arrange.toBack", "Send to &Back", "Shift+PgDown", Reorder::ToBack);

    const auto addAlign = [&](const char* id, const char* text, Axis axis, double share) {
        addEdit(
            window, {id, actionText(text)}, [=](EditState& state) { align(state, axis, share, measure); },
            hasItems(2));
    };
    addAlign("arrange.alignLeft", "Align Left", Axis::X, 0);
    addAlign("arrange.alignCenter", "Align Centers Horizontally", Axis::X, 0.5);
    addAlign("arrange.alignRight", "Align Right", Axis::X, 1);
    addAlign("arrange.alignTop", "Align Top", Axis::Y, 1);
    addAlign("arrange.alignMiddle", "Align Centers Vertically", Axis::Y, 0.5);
    addAlign("arrange.alignBottom", "Align Bottom", Axis::Y, 0);
    addEdit(
        window, {"arrange.distributeX", actionText("Distribute Horizontally")},
        [=](EditState& state) { distribute(state, Axis::X, measure); }, hasItems(3));
    addEdit(
        window, {"arrange.distributeY", actionText("Distribute Vertically")},
        [=](EditState& state) { distribute(state, Axis::Y, measure); }, hasItems(3));
}

} // namespace boxwright
