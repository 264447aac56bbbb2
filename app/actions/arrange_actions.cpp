#include "app/actions/actions.h"

namespace boxwright {
namespace {

int countHills(const EditState& state) {
    int count = 0;
    for (const ItemId& id : state.selection.items)
        for (const Shape& shape : shapesIn(state, {id}))
            count += std::holds_alternative<Hills>(shape.geometry) ? 1 : 0;
    return count;
}

} // namespace

void addArrangeActions(MainWindow& window) {
    Editor& editor = window.editor();
    const auto addAboutPivot = [&](const char* id, const char* text, const char* shortcut) {
        const auto run = [&window, &editor, id, label = actionText(text).remove('&')] {
            editor.session.job().finish();
            const int before = countHills(editor.session.state());
            runInWindow(window, id, label, [&] {
                return parameters::Turning{editor.pivot, editor.playhead.seconds(),
                                           editor.playhead.isAutoKeying()};
            });
            if (countHills(editor.session.state()) < before)
                emit editor.session.notice(
                    actionText("Hills cannot be flipped or tilted as such, so they are now a polygon."));
        };
        window.commands().add({id, actionText(text), shortcut, "", run, whileCommandApplies(window, id)});
    };
    addAboutPivot("arrange.flipX", "Flip &Horizontally", "X");
    addAboutPivot("arrange.flipY", "Flip &Vertically", "Y");
    addAboutPivot("arrange.turnLeft", "Turn 90° Left", "Shift+Z");
    addAboutPivot("arrange.turnRight", "Turn 90° Right", "Z");

    addCommand(window, {"arrange.toFront", actionText("Bring to &Front"), "Shift+PgUp"});
    addCommand(window, {"arrange.forward", actionText("Bring Forward"), "PgUp"});
    addCommand(window, {"arrange.backward", actionText("Send Backward"), "PgDown"});
    addCommand(window, {"arrange.toBack", actionText("Send to &Back"), "Shift+PgDown"});

    addCommand(window, {"arrange.alignLeft", actionText("Align Left")});
    addCommand(window, {"arrange.alignCenter", actionText("Align Centers Horizontally")});
    addCommand(window, {"arrange.alignRight", actionText("Align Right")});
    addCommand(window, {"arrange.alignTop", actionText("Align Top")});
    addCommand(window, {"arrange.alignMiddle", actionText("Align Centers Vertically")});
    addCommand(window, {"arrange.alignBottom", actionText("Align Bottom")});
    addCommand(window, {"arrange.distributeX", actionText("Distribute Horizontally")});
    addCommand(window, {"arrange.distributeY", actionText("Distribute Vertically")});
    addCommand(window, {"arrange.group", actionText("&Group"), "Alt+G"});
    addCommand(window, {"arrange.ungroup", actionText("Ungroup"), "Alt+Shift+G"});
    addCommand(window, {"arrange.hide", actionText("&Hide"), "Ctrl+H"});
    addCommand(window, {"arrange.showAll", actionText("Show All Hidden"), "Ctrl+Shift+H"});
}

} // namespace boxwright
