#include "app/actions/actions.h"
#include "core/document/paths/key_edits.h"
#include "core/document/paths/path_edits.h"
#include "widgets/commands/amount_dialog.h"

#include <utility>

namespace boxwright {
namespace {

Applies hasPaths(const Editor& editor, std::size_t least) {
    return [&editor, least](const EditState& state) {
        return std::cmp_greater_equal(
            std::ranges::count_if(
                editor.playhead.curves(),
                [&](const auto& entry) { return state.selection.bodies.contains(entry.first); }),
            least);
    };
}

/// The nearest time of a key in view of the timeline that lies beyond the playhead, in `direction`.
void goToKey(MainWindow& window, double direction) {
    Playhead& playhead = window.editor().playhead;
    std::optional<double> nearest;
    for (const BodyId& id : window.tracks().trackLayout().tracks)
        for (std::size_t i = 0; playhead.curveOf(id) && i < playhead.curveOf(id)->path().keys.size(); ++i) {
            const double ahead =
                (timeOf(window.editor().session.document(), {id, i}) - playhead.seconds()) * direction;
            if (ahead > playhead.stepSeconds() * 0.51 && (!nearest || ahead < *nearest))
                nearest = ahead;
        }
    playhead.setSeconds(playhead.seconds() + nearest.value_or(0) * direction);
}

void stepBy(MainWindow& window, int steps) {
    Playhead& playhead = window.editor().playhead;
    if (Preview& preview = window.preview(); preview.isRunning())
        steps > 0 ? preview.step() : preview.scrubTo(preview.shownStep() - 1);
    else if (window.worksOnFrames())
        window.editor().frames.stepBy(steps);
    else
        playhead.setSeconds(playhead.seconds() + steps * playhead.stepSeconds());
}

void addTransportActions(MainWindow& window) {
    ActionList& actions = window.commands();
    Editor& editor = window.editor();
    Playhead& playhead = editor.playhead;
    const auto editing = whileEditing(window);
    actions.add({"timeline.play", actionText("Play the &Timeline"), "Return; Enter", "play",
                 [&] {
                     if (window.worksOnFrames())
                         actions["frame.play"]->trigger();
                     else
                         playhead.setPlaying(!playhead.isPlaying());
                 },
                 editing, [&] { return playhead.isPlaying(); }});
    actions.add({"timeline.rewind", actionText("Go to the Start"), "Home", "rewind",
                 [&] { window.worksOnFrames() ? editor.frames.goTo(0) : playhead.setSeconds(0); }, editing});
    actions.add({"timeline.stepBack", actionText("Step Back"), ",", "", [&] { stepBy(window, -1); }});
    actions.add({"timeline.stepForward", actionText("Step Forward"), ".", "", [&] { stepBy(window, 1); }});
    actions.add({"timeline.previousKey", actionText("Go to the Previous Key"), "Ctrl+,", "",
                 [&] { goToKey(window, -1); }, editing});
    actions.add({"timeline.nextKey", actionText("Go to the Next Key"), "Ctrl+.", "",
                 [&] { goToKey(window, 1); }, editing});
    actions.add({"timeline.fit", actionText("Fit Keys"), "", "", [&] { window.tracks().fitKeys(); }});
    actions
        .add({"timeline.onlySelected",
              actionText("Only Selected Tracks"),
              "",
              "",
              [&] {
                  editor.changeOptions(
                      [](Options& options) { options.onlySelectedTracks = !options.onlySelectedTracks; });
              },
              {},
              [&] { return editor.options().onlySelectedTracks; }})
        ->setIconText(actionText("Only Selected"));
}

} // namespace

void addTimelineActions(MainWindow& window) {
    Editor& editor = window.editor();
    Playhead& playhead = editor.playhead;
    addTransportActions(window);
    addEdit(
        window, {"key.set", actionText("Set &Key"), "K", "key"},
        [&playhead](EditState& state) {
            keySelection(state, playhead.seconds());
            if (state.selection.keys.empty())
                throw EditError(actionText("A dynamic body cannot follow a path. Make it kinematic first.")
                                    .toStdString());
        },
        hasSelection);
    window.commands().add({"key.auto", actionText("&Auto-Key"), "Shift+K", "record",
                           [&] { playhead.setAutoKeying(!playhead.isAutoKeying()); }, whileEditing(window),
                           [&] { return playhead.isAutoKeying(); }});
    addEdit(window, {"key.reverse", actionText("&Reverse Keys")}, reverseKeys, hasPaths(window.editor(), 1));
    const AmountRequest wait{actionText("Add Wait"),
                             actionText("How long it stays at the selected keys"),
                             Unit::Seconds,
                             0,
                             10,
                             1,
                             addWait};
    addAmountEdit(window, "key.wait", "Add &Wait…", wait,
                  [](const EditState& state) { return !state.selection.keys.empty(); });

    const auto addPreset = [&](const char* id, const char* text, PathPreset preset) {
        addEdit(
            window, {id, actionText(text)},
            [&editor, preset](EditState& state) { applyPreset(state, preset, editor.pivot); }, hasSelection);
    };
    addPreset("path.backAndForth", "Move Back and Forth", PathPreset::BackAndForth);
    addPreset("path.circle", "Move in a Circle", PathPreset::Circle);
    addPreset("path.spin", "Spin Endlessly", PathPreset::Spin);
    addPreset("path.pendulum", "Swing as a Pendulum", PathPreset::Pendulum);
    addEdit(window, {"path.close", actionText("Close &Loop")}, closeLoops, hasPaths(window.editor(), 1));
    addEdit(window, {"path.constantSpeed", actionText("Retime to &Constant Speed")}, retimeToConstantSpeed,
            hasPaths(window.editor(), 1));
    addEdit(window, {"path.stagger", actionText("&Stagger Phases")}, staggerPhases,
            hasPaths(window.editor(), 2));
    addEdit(window, {"path.remove", actionText("Remove Path")}, removePaths, hasPaths(window.editor(), 1));
}

} // namespace boxwright
