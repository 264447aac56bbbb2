#include "app/actions/actions.h"

namespace boxwright {
namespace {

/// What the camera must look at to have the selection in the middle, which parallax moves away from it.
Rect viewOfSelection(const Editor& editor) {
    const Selection& selection = editor.session.selection();
    const Document& document = editor.session.document();
    const Rect bounds = editor.scene.boundsOf(selection);
    if (selection.empty() || !editor.options().showParallax || editor.scene.alone())
        return bounds;
    const Vec2 parallax = layerOf(document, *document.items.find(*selection.items.begin())).parallax;
    Vec2 center = editor.camera.center;
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y})
        if (parallax.*axis != 0)
            center.*axis = bounds.center().*axis / parallax.*axis;
    return {center - bounds.size() / 2, center + bounds.size() / 2};
}

} // namespace

void addViewActions(MainWindow& window) {
    constexpr double zoomStep = 1.5;
    ActionList& actions = window.commands();
    Editor& editor = window.editor();
    Canvas& canvas = window.canvas();
    actions.add({"view.fitSelection", actionText("Fit &Selection"), "F", "", [&] {
                     canvas.fit(editor.session.selection() == Selection() ? editor.scene.bounds()
                                                                          : viewOfSelection(editor));
                 }});
    actions.add({"view.fitLevel", actionText("Fit &Level"), "Shift+F", "",
                 [&] { canvas.fit(editor.scene.bounds()); }});
    actions.add(
        {"view.zoomIn", actionText("Zoom &In"), "+; =; Ctrl++", "", [&] { canvas.zoomBy(zoomStep); }});
    actions.add(
        {"view.zoomOut", actionText("Zoom &Out"), "-; Ctrl+-", "", [&] { canvas.zoomBy(1 / zoomStep); }});
    actions.add({"view.actualSize", actionText("&Actual Pixels"), "0", "", [&] {
                     canvas.zoomBy(editor.session.document().world.pixelsPerMeter / editor.camera.zoom);
                 }});

    actions.add({"view.hidePanels",
                 actionText("&Hide Panels (Tab)"),
                 "",
                 "",
                 [&window] { window.panels().toggleAll(); },
                 {},
                 [&window] { return window.panels().areHidden(); }});

    const auto addToggle = [&](const char* id, const char* text, const char* shortcut, const char* iconName,
                               bool Options::* flag) {
        actions.add({id,
                     actionText(text),
                     shortcut,
                     iconName,
                     [&editor, flag] {
                         editor.changeOptions([&](Options& options) { options.*flag = !(options.*flag); });
                     },
                     {},
                     [&editor, flag] { return editor.options().*flag; }});
    };
    addToggle("view.grid", "Show &Grid", "G", "grid", &Options::showGrid);
    addToggle("view.parallax", "Show Para&llax", "Shift+P", "layers", &Options::showParallax);
    addToggle("view.pieces", "Show Physics &Pieces", "F4", "pieces", &Options::showPieces);
    addToggle("view.onionSkins", "Show &Onion Skins", "F3", "onion", &Options::onionSkins);
    addToggle("view.particles", "Show Pa&rticles", "", "", &Options::showParticles);
    addToggle("view.jumpArcs", "Show &Jump Arcs at the Cursor", "Shift+J", "arc", &Options::showJumpArcs);
    addToggle("preview.contacts", "Show &Contacts", "", "", &Options::showContacts);
    addToggle("preview.velocities", "Show &Velocities", "", "", &Options::showVelocities);
    addToggle("preview.sleep", "Show S&leeping Bodies", "", "", &Options::showSleep);
    addToggle("preview.sound", "Play So&und", "", "", &Options::playsSound);
    addToggle("preview.follow", "&Follow the Player", "", "", &Options::followsPlayer);
    addToggle("view.pixels", "Lengths in Pi&xels", "", "", &Options::lengthsInPixels);
    addToggle("view.wheelScrolls", "&Wheel Scrolls, Ctrl+Wheel Zooms", "", "", &Options::wheelScrolls);
    addToggle("view.lightTheme", "Light &Theme", "", "", &Options::lightTheme);
    addToggle("snap.on", "&Snap", "Shift+G", "snap", &Options::snap);
    addToggle("snap.grid", "Snap to &Grid", "", "", &Options::snapToGrid);
    addToggle("snap.pixels", "Snap to Pi&xels", "", "", &Options::snapToPixels);
    addToggle("snap.points", "Snap to &Points", "", "", &Options::snapToPoints);
    addToggle("snap.edges", "Snap to &Edges", "", "", &Options::snapToEdges);
}

} // namespace boxwright
