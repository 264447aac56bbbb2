#include "app/actions/actions.h"
#include "core/document/paths/key_edits.h"

namespace boxwright {
namespace {

/// The nearest time of a key in view of the timeline that lies beyond the playhead, in `direction`.
void goToKey(MainWindow& window, double direction) {
    Playhead& playhead = window.editor().playhead;
    std::optional<double> nearest;
    for (const ItemId& id : window.tracks().trackLayout().tracks)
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
    addCommand(window, {"key.set", actionText("Set &Key"), "K", "key"},
               [&playhead] { return parameters::Moment{playhead.seconds()}; });
    window.commands().add({"key.auto", actionText("&Auto-Key"), "Shift+K", "record",
                           [&] { playhead.setAutoKeying(!playhead.isAutoKeying()); }, whileEditing(window),
                           [&] { return playhead.isAutoKeying(); }});
    addCommand(window, {"key.reverse", actionText("&Reverse Keys")});
    addAmountCommand(window, {"key.wait", actionText("Add &Wait…")}, {0, 10});

    const Arguments pivot = [&editor] { return parameters::Pivot{editor.pivot}; };
    addCommand(window, {"path.backAndForth", actionText("Move Back and Forth")}, pivot);
    addCommand(window, {"path.circle", actionText("Move in a Circle")}, pivot);
    addCommand(window, {"path.spin", actionText("Spin Endlessly")}, pivot);
    addCommand(window, {"path.pendulum", actionText("Swing as a Pendulum")}, pivot);
    addCommand(window, {"path.close", actionText("Close &Loop")});
    addCommand(window, {"path.constantSpeed", actionText("Retime to &Constant Speed")});
    addCommand(window, {"path.stagger", actionText("&Stagger Phases")});
    addCommand(window, {"path.remove", actionText("Remove Path")});
}

} // namespace boxwright
