#include "app/window/bars.h"
#include "app/window/main_window.h"
#include "app/window/settings.h"
#include "core/runtime/format/tables/joint_fields.h"
#include "widgets/common/qt_types.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMenuBar>

namespace boxwright {
namespace {

const QStringList clipboardIds{"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete"};
const QStringList pointIds{"shape.editPoints", "shape.smoothPoints", "shape.cornerPoints", "shape.toPolygon"};
const QStringList reshapeIds{"shape.union", "shape.subtract", "shape.digCave",      "shape.intersect",
                             "-",           "shape.grow",     "shape.roundCorners", "shape.simplify"};
const QStringList bodyIds{"body.join", "body.split", "tool.origin", "body.centerOrigin"};
const QStringList flipIds{"arrange.flipX", "arrange.flipY", "arrange.turnLeft", "arrange.turnRight",
                          "tool.pivot"};
const QStringList groupIds{"arrange.group", "arrange.ungroup", "arrange.hide", "arrange.showAll"};
const QStringList orderIds{"arrange.toFront", "arrange.forward", "arrange.backward", "arrange.toBack"};
const QStringList alignIds{"arrange.alignLeft",   "arrange.alignCenter", "arrange.alignRight",  "-",
                           "arrange.alignTop",    "arrange.alignMiddle", "arrange.alignBottom", "-",
                           "arrange.distributeX", "arrange.distributeY"};
const QStringList keyIds{"key.set",    "key.wait",           "key.reverse",   "key.stretch",     "key.smooth",
                         "-",          "sequence.add",       "sequence.join", "sequence.addCue", "-",
                         "path.close", "path.constantSpeed", "path.stagger",  "path.remove"};
const QStringList presetIds{"path.backAndForth", "path.circle", "path.spin", "path.pendulum"};
const QStringList frameIds{"frame.add",
                           "frame.duplicate",
                           "frame.delete",
                           "-",
                           "frame.fillBetween",
                           "frame.addLink",
                           "-",
                           "frame.setPicture",
                           "frame.removePicture",
                           "tool.framePoint",
                           "frame.ownShapes"};
const QStringList separator{"-"};

/// It deletes itself when it closes.
QMenu& menuOfEnabled(MainWindow& window, QStringList ids) {
    auto* menu = new QMenu(&window);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    ids.removeIf([&](const QString& id) { return id != "-" && !window.commands()[id]->isEnabled(); });
    window.commands().fill(*menu, ids);
    return *menu;
}

void addFileMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(tr("&File"));
    window.commands().fill(menu, {"file.new", "file.newPlatformer", "file.newVehicle", "-", "file.open"});
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(&menu, &QMenu::aboutToShow, recent, [&window, recent] {
        recent->clear();
        for (const QString& file : recentFiles())
            recent->addAction(plainCaption(QDir::toNativeSeparators(file)), &window,
                              [&window, file] { window.files().open(file); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* samples = menu.addMenu(tr("Open Sa&mple"));
    for (const QString& file : sampleFiles()) {
        samples->addAction(sampleTitle(file), &window, [&window, file] { window.files().openSample(file); });
    }
    samples->setEnabled(!samples->isEmpty());
    const ActionList& actions = window.commands();
    actions.fill(menu, {"-", "file.save", "file.saveAs", "-", "file.import", "file.addImage"});
    actions.fill(*menu.addMenu(tr("Maps and &Libraries")),
                 {"file.refreshMaps", "file.unlinkMaps", "-", "library.link", "library.moveAny"});
    actions.fill(menu, {"-", "file.export", "file.publishPage", "file.runGame"});
    actions.fill(
        *menu.addMenu(tr("More E&xports")),
        {"file.exportAs", "file.exportBodies", "file.exportBundle", "-", "file.upgrade", "file.gameCommand"});
    actions.fill(menu, {"-", "file.nextTab", "file.close", "file.quit"});
}

void addEditAndViewMenus(MainWindow& window) {
    const ActionList& actions = window.commands();
    QMenu& edit = *window.menuBar()->addMenu(tr("&Edit"));
    actions.fill(edit, QStringList{"edit.undo", "edit.redo", "-"} + clipboardIds +
                           QStringList{"edit.pasteInPlace", "edit.pasteInto", "-", "edit.selectAll",
                                       "edit.escape", "-"} +
                           groupIds);
    actions.fill(*edit.addMenu(tr("&Arrange")), flipIds + separator + orderIds + separator + alignIds);
    actions.fill(edit, {"-", "edit.commands", "edit.shortcuts", "edit.preferences"});
    QMenu& view = *window.menuBar()->addMenu(tr("&View"));
    actions.fill(view, {"view.fitSelection", "view.fitLevel", "view.zoomIn", "view.zoomOut",
                        "view.actualSize", "-", "view.grid", "view.parallax", "view.pieces", "view.particles",
                        "view.onionSkins", "view.alone", "view.pixels", "view.wheelScrolls",
                        "view.lightTheme", "-", "view.hidePanels"});
    actions.fill(*view.addMenu(tr("&Snapping")),
                 {"snap.on", "-", "snap.grid", "snap.pixels", "snap.points", "snap.edges"});
    QMenu& panels = *view.addMenu(tr("&Panels"));
    for (QAction* action : actions.all())
        if (action->objectName().startsWith("panel."))
            panels.addAction(action);
    actions.fill(panels, {"-", "view.resetPanels"});
}

void addDrawAndBodyMenus(MainWindow& window) {
    const ActionList& actions = window.commands();
    QMenu& draw = *window.menuBar()->addMenu(tr("&Draw"));
    actions.fill(draw,
                 window.tools().drawingIds() + QStringList{"tool.note", "tool.camera", "tool.art", "-"});
    actions.fill(*draw.addMenu(tr("Draw &As")), {"draw.ground", "draw.dynamic", "draw.intoSelection", "-",
                                                 "draw.solid", "draw.sensor", "draw.hit", "draw.hurt"});
    actions.fill(*draw.addMenu(tr("&Joints")), QStringList{"tool.joint", "tool.chain", "-"} + jointKindIds() +
                                                   QStringList{"-", "joint.select", "joint.settle"});
    actions.fill(draw, {"-", "layer.add", "layer.delete"});
    QMenu& body = *window.menuBar()->addMenu(tr("&Body"));
    actions.fill(*body.addMenu(tr("&Shape")), pointIds + separator + reshapeIds);
    actions.fill(*body.addMenu(tr("&Materials")),
                 {"material.add", "material.duplicate", "material.delete", "material.edit", "-",
                  "material.assign", "tool.edges", "tool.eyedropper", "material.selectUsers",
                  "library.moveMaterial", "-", "material.pairs", "-", "effect.edit", "effect.add",
                  "effect.duplicate", "effect.delete", "library.moveEffect"});
    actions.fill(*body.addMenu(tr("&Prefabs")),
                 {"prefab.make", "prefab.makeEach", "prefab.addKit", "tool.instance", "-", "prefab.open",
                  "prefab.openChosen", "prefab.close", "-", "prefab.apply", "prefab.makeSettings",
                  "prefab.revert", "prefab.unpack", "-", "prefab.rename", "prefab.delete",
                  "library.movePrefab"});
    actions.fill(body, QStringList{"-", "body.fromPictures", "animation.trace", "-"} + bodyIds);
}

void addAnimateMenu(MainWindow& window) {
    const ActionList& actions = window.commands();
    QMenu& menu = *window.menuBar()->addMenu(tr("&Animate"));
    actions.fill(
        *menu.addMenu(tr("&Frames")),
        QStringList{"animation.loadArt", "animation.trace", "-", "animation.add", "animation.delete", "-"} +
            frameIds +
            QStringList{"-", "frame.reachOne", "frame.reachSelected", "frame.reachAll", "frame.reachBody",
                        "-", "frame.play", "frame.inSteps", "animation.table"});
    actions.fill(*menu.addMenu(tr("&Timeline")),
                 {"timeline.play", "timeline.rewind", "timeline.stepBack", "timeline.stepForward",
                  "timeline.previousKey", "timeline.nextKey", "-", "timeline.loop", "timeline.fit",
                  "timeline.onlySelected", "timeline.graph", "timeline.maximize"});
    actions.fill(menu, QStringList{"-", "tool.path", "key.auto", "-"} + presetIds + separator + keyIds);
}

void addPreviewMenu(MainWindow& window) {
    const ActionList& actions = window.commands();
    QMenu& menu = *window.menuBar()->addMenu(tr("&Preview"));
    actions.fill(menu, {"preview.play", "preview.gameView", "preview.playHere", "preview.pause",
                        "preview.step", "preview.slower", "preview.faster", "-", "play.addCharacter",
                        "play.addCart", "play.addPatrol", "view.jumpArcs", "-", "preview.replay",
                        "preview.keepPoses", "preview.saveRun", "preview.forget", "file.openRun", "-"});
    actions.fill(*menu.addMenu(tr("E&xplore")),
                 {"explore.start", "tool.explore", "explore.watch", "explore.save", "explore.clear"});
    actions.fill(*menu.addMenu(tr("&While Playing")),
                 {"preview.keys", "-", "preview.sound", "preview.follow", "preview.contacts",
                  "preview.velocities", "preview.sleep"});
}

} // namespace

void addMenus(MainWindow& window) {
    addFileMenu(window);
    addEditAndViewMenus(window);
    addDrawAndBodyMenus(window);
    addAnimateMenu(window);
    addPreviewMenu(window);
    makeScriptsMenu(window, *window.menuBar()->addMenu(tr("&Scripts")));
    window.commands().fill(
        *window.menuBar()->addMenu(tr("&Help")),
        {"help.manual", "help.firstLevel", "help.shortcuts", "help.start", "-", "help.about"});
}

QStringList jointKindIds() {
    QStringList ids;
    for (const Option& kind : optionsOf(Tag<JointKind>{}))
        ids << "joint." + toQt(kind.key);
    return ids;
}

void showContextMenu(MainWindow& window, QPoint globalPosition) {
    const Selection& selection = window.editor().session.selection();
    if (!selection.joints.empty())
        return menuOfEnabled(window, {"joint.settle", "edit.delete"}).popup(globalPosition);
    if (!selection.keys.empty())
        return showTimelineMenu(window, globalPosition);
    const QStringList forNothing{
        "edit.paste",     "-", "preview.playHere", "play.addCharacter", "play.addCart",
        "play.addPatrol", "-", "edit.selectAll",   "file.addImage",     "view.fitLevel",
        "prefab.close",   "-", "layer.add",        "layer.delete"};
    QMenu& menu = menuOfEnabled(
        window, selection.empty()
                    ? forNothing
                    : clipboardIds + separator + pointIds + separator + reshapeIds + separator + bodyIds +
                          QStringList{"material.assign", "view.alone", "animation.trace", "-", "prefab.make",
                                      "prefab.apply", "prefab.revert", "prefab.unpack", "-", "arrange.group",
                                      "arrange.ungroup", "arrange.hide", "-"});
    for (const auto& [title, ids] :
         {std::pair(tr("Flip and Turn"), flipIds), std::pair(tr("Order"), orderIds),
          std::pair(tr("Align"), alignIds), std::pair(tr("Animate"), presetIds + separator + keyIds)})
        if (window.commands()[ids.front()]->isEnabled())
            window.commands().fill(*menu.addMenu(title), ids);
    menu.popup(globalPosition);
}

void showTimelineMenu(MainWindow& window, QPoint globalPosition) {
    const bool hasKeys = window.editor().session.selection().hasKeys();
    menuOfEnabled(window, (hasKeys ? QStringList{"edit.cut", "edit.copy", "edit.paste", "edit.delete"}
                                   : QStringList{"edit.paste"}) +
                              separator + keyIds + separator + (hasKeys ? QStringList() : presetIds))
        .popup(globalPosition);
}

void showFramesMenu(MainWindow& window, QPoint globalPosition) {
    menuOfEnabled(window, frameIds + QStringList{"-", "edit.copy", "edit.pasteInto", "-", "frame.inSteps",
                                                 "animation.trace", "animation.delete"})
        .popup(globalPosition);
}

} // namespace boxwright
