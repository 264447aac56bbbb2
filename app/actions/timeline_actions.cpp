#include "app/actions/actions.h"
#include "core/document/paths/key_edits.h"

namespace boxwright {
namespace {

/// The nearest time of a key in view of the timeline that lies beyond the playhead, in `direction`.
void goToKey(MainWindow& window, double direction) {
    Playhead& playhead = window.editor().playhead;
    std::optional<double> nearest;
    for (const TrackRow& row : window.tracks().trackLayout().rows)
        for (const RowKey& key : keysOf(window.editor().session.document(), row)) {
            const double ahead = (key.seconds - playhead.seconds()) * direction;
            if (ahead > playhead.stepSeconds() * 0.51 && (!nearest || ahead < *nearest))
                nearest = ahead;
        }
    playhead.setSeconds(playhead.seconds() + nearest.value_or(0) * direction);
}

/// Over the selected keys, or else the current sequence, or else all keys.
void toggleLoop(MainWindow& window) {
    const EditState& state = window.editor().session.state();
    const Sequence* current = state.document.sequences.find(state.currentSequence);
    Vec2 range = selectedSpan(state);
    if (range.x >= range.y)
        range = {0, current ? endOf(*current) : window.tracks().lastKeySecond()};
    Playhead& playhead = window.editor().playhead;
    playhead.setLoop(playhead.loop() ? std::nullopt : std::optional(range));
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
    actions.add({"timeline.fit", actionText("Fit Keys"), "", "fit", [&] { window.tracks().fitKeys(); }});
    actions.add({"timeline.loop", actionText("Loop a Range"), "", "loop", [&] { toggleLoop(window); },
                 editing, [&] { return playhead.loop().has_value(); }});
    QObject::connect(&playhead, &Playhead::changed, &window,
                     [&] { actions["timeline.loop"]->setChecked(playhead.loop().has_value()); });
    actions.add({"timeline.graph",
                 actionText("Show the &Graph"),
                 "",
                 "graph",
                 [&] { window.tracks().showGraph(!window.tracks().trackLayout().showsGraph); },
                 {},
                 [&] { return window.tracks().trackLayout().showsGraph; }});
    actions.add({"timeline.maximize",
                 actionText("Maximize the Timeline"),
                 "Shift+Space",
                 "maximize",
                 [&] { window.panels().setTimelineMaximized(!window.panels().isTimelineMaximized()); },
                 {},
                 [&] { return window.panels().isTimelineMaximized(); }});
    actions.add({"timeline.onlySelected",
                 actionText("Only Selected Tracks"),
                 "",
                 "select",
                 [&] {
                     editor.changeOptions(
                         [](Options& options) { options.onlySelectedTracks = !options.onlySelectedTracks; });
                 },
                 {},
                 [&] { return editor.options().onlySelectedTracks; }});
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
    addAmountCommand(window, {"key.stretch", actionText("Stretch Keys…")}, {0.25, 4});
    addCommand(window, {"key.smooth", actionText("Smooth Keys")});
    addCommand(window, {"sequence.add", actionText("New Se&quence")});
    addCommand(window, {"sequence.join", actionText("&Join Path to Sequence")});
    addCommand(window, {"sequence.addCue", actionText("Add Cue")},
               [&playhead] { return parameters::Moment{playhead.seconds()}; });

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
