#include "app/actions/actions.h"
#include "core/document/edits/players.h"
#include "widgets/preview/play_keys_dialog.h"
#include "widgets/preview/save_run_dialog.h"
#include "widgets/tools/snapping.h"
#include "widgets/tools/standing_room.h"

namespace boxwright {

namespace {

void keepShownPoses(MainWindow& window) {
    Editor& editor = window.editor();
    const std::set<ItemId>& selected = editor.session.selection().items;
    std::map<ItemId, std::pair<Vec2, double>> poses;
    for (const Body& body : itemsOfKind<Body>(editor.session.document())) {
        const Affine& toWorld = editor.scene.find(body.id)->transform;
        // Joints count whole turns, so the angle is the live one unless an earlier moment is shown.
        const PlayedBody* live =
            window.preview().isScrubbed() ? nullptr : window.preview().view().find(body.id.text);
        const double angle = live ? live->state.angle
                                  : body.angle + std::remainder(angleOf(-leftOf(toWorld.yAxis)) - body.angle,
                                                                2 * std::numbers::pi);
        if (isDynamic(body) && (selected.contains(body.id) || !body.controller || !body.controller->walks()))
            poses[body.id] = {toWorld.origin, angle};
    }
    window.preview().stop();
    editor.session.edit(actionText("Keep Poses"), [&](EditState& state) {
        keepPoses(state.document, *window.preview().level(), poses);
    });
}

void addPlayerActions(MainWindow& window) {
    const auto roomFor = [&window](Vec2 size) -> Arguments {
        return [&window, size] {
            const Vec2 aimed = snapToLattice(window.editor(), {window.canvas().aimedPosition(), {}}).point;
            return parameters::Position{standingRoomNear(window.editor().scene, aimed, size)};
        };
    };
    addCommand(window, {"play.addCharacter", actionText("Add C&haracter"), "", "character"},
               roomFor(characterSize));
    addCommand(window, {"play.addCart", actionText("Add Car&t"), "", "cart"}, roomFor(cartSize));
    addCommand(window, {"play.addPatrol", actionText("Add Patro&l"), "", "patrol"}, roomFor(patrolSize));
    window.commands().add({"preview.keys", actionText("Play Ke&ys…"), "", "",
                           [&window] { showPlayKeys(window, window.editor()); }});
}

} // namespace

void addPreviewActions(MainWindow& window) {
    ActionList& actions = window.commands();
    Preview& preview = window.preview();
    addPlayerActions(window);
    const auto isRunning = [&preview] { return preview.isRunning(); };
    const auto hasRun = [&preview] { return preview.isRunning() || preview.log().lastStep() > 0; };
    // Taking the focus also enters whatever is being typed in a field.
    const auto add = [&](ActionSpec spec) {
        spec.run = [&window, run = std::move(spec.run)] {
            window.canvas().setFocus();
            run();
        };
        actions.add(std::move(spec));
    };
    add({"preview.play", actionText("&Play or Stop"), "F5", "play",
         [&] { preview.isRunning() ? preview.stop() : preview.play(); }});
    GameView& game = window.gameView();
    const auto switchView = [&] {
        game.setOn(!game.isOn());
        if (game.isOn() && !preview.isRunning())
            preview.play();
    };
    add({"preview.gameView", actionText("&Game View"), "F9", "game", switchView, {}, [&] {
             return game.isOn();
         }});
    add({"preview.playHere", actionText("Play from the C&ursor"), "Shift+F5", "",
         [&] { preview.play(false, {{0, Input::MovePlayer{window.canvas().aimedPosition()}}}); }});
    add({"preview.pause", actionText("P&ause"), "F7", "pause",
         [&] { preview.setPaused(!preview.isPaused()); }, isRunning, [&] { return preview.isPaused(); }});
    add({"preview.step", actionText("&Step"), "F8", "step", [&] { preview.step(); }});
    add({"preview.slower", actionText("Slower"), "[", "", [&] { preview.setSpeed(preview.speed() / 2); }});
    add({"preview.faster", actionText("Faster"), "]", "",
         [&] { preview.setSpeed(preview.speed() < 0.2 ? 0.25 : preview.speed() * 2); }});
    add({"preview.replay", actionText("&Replay the Last Run"), "F6", "rewind", [&] { preview.replay(); },
         hasRun});
    add({"preview.keepPoses", actionText("&Keep These Poses"), "", "", [&window] { keepShownPoses(window); },
         isRunning});
    add({"preview.saveRun", actionText("Sa&ve Run…"), "", "",
         [&] { askToSaveRun(window.editor(), preview, window.canvas()); },
         [=, &window] { return hasRun() && !window.editor().session.state().openPrefab; }});
    add({"preview.forget", actionText("Clear the Trail"), "", "", [&] { preview.forget(); }, hasRun});
    QObject::connect(&window.editor(), &Editor::runRequested, &window, [&window](const std::string& id) {
        window.canvas().setFocus();
        window.preview().playSaved(
            *std::ranges::find(window.editor().session.document().runs, id, &SavedRun::id));
    });
    playOnThroughLevels(window);
}

} // namespace boxwright
