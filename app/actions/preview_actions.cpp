#include "app/actions/actions.h"
#include "core/document/edits/players.h"
#include "core/document/runs.h"
#include "widgets/preview/save_run_dialog.h"
#include "widgets/tools/snapping.h"

namespace boxwright {

namespace {

/// The top of the solid shapes at the point or below it, or else the point.
Vec2 groundAt(const Editor& editor, Vec2 point) {
    constexpr double stride = 0.02; // m
    constexpr int strides = 1500;
    const auto isSolid = [&](Vec2 at) {
        return std::ranges::any_of(editor.scene.pickAt(at, stride / 2), [&](const Pick& pick) {
            const ProjectItem& item = *editor.scene.find(pick.actual)->item;
            const auto shape = std::ranges::find(item.shapes(), pick.actualShape, &Shape::id);
            return item.is<Body>() && shape != item.shapes().end() && shape->role == Role::Solid;
        });
    };
    const bool isInside = isSolid(point);
    for (int i = 1; i < strides; ++i)
        if (const Vec2 at = point + Vec2{0, (isInside ? i : -i) * stride}; isSolid(at) != isInside)
            return at + Vec2{0, isInside ? 0 : stride};
    return point;
}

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
        if (isDynamic(body) && (selected.contains(body.id) || !body.controller ||
                                body.controller->kind == ControllerKind::Vehicle))
            poses[body.id] = {toWorld.origin, angle};
    }
    window.preview().stop();
    editor.session.edit(actionText("Keep Poses"), [&](EditState& state) {
        keepPoses(state.document, *window.preview().level(), poses);
    });
}

void playSavedRun(MainWindow& window, const std::string& id) {
    const Document& document = window.editor().session.document();
    const SavedRun& saved = *std::ranges::find(document.runs, id, &SavedRun::id);
    std::vector<Input> script = scriptOf(saved.input);
    script.push_back({std::max<std::int64_t>(std::llround(saved.seconds * document.world.stepRate),
                                             script.empty() ? 0 : script.back().step),
                      Buttons()});
    window.preview().play(false, std::move(script));
}

void addPlayerActions(MainWindow& window) {
    const Arguments ground = [&window, &editor = window.editor()] {
        return parameters::Position{
            groundAt(editor, snapToLattice(editor, {window.canvas().aimedPosition(), {}}).point)};
    };
    addCommand(window, {"play.addCharacter", actionText("Add C&haracter"), "", "character"}, ground);
    addCommand(window, {"play.addCart", actionText("Add Car&t"), "", "cart"}, ground);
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
    QObject::connect(&window.editor(), &Editor::runRequested, &window,
                     [&window](const std::string& id) { playSavedRun(window, id); });
}

} // namespace boxwright
