// Commands on paths, sequences and their keys.
#include "core/document/commands/command_list.h"
#include "core/document/paths/key_edits.h"
#include "core/document/paths/path_edits.h"
#include "core/document/timeline/parents.h"
#include "core/document/timeline/sequence_edits.h"
#include "core/document/timeline/track_edits.h"

namespace boxwright {
namespace {

void setKeys(EditState& state, const parameters::Moment& given) {
    keySelection(state, given.seconds);
    if (state.selection.keys.empty())
        throw EditError("A dynamic body cannot follow a path. Make it kinematic first.");
}

bool hasPath(const ProjectItem& item) {
    return item.is<Body>() && item.as<Body>()->path;
}

} // namespace

void addPathCommands(CommandList& list) {
    using namespace parameters;
    const Precondition keys{[](const EditState& state) { return !state.selection.keys.empty(); },
                            "Select a key first."};
    const Precondition anyKeys{[](const EditState& state) { return state.selection.hasKeys(); }, keys.remedy};
    const Precondition paths = itemsSelected(1, hasPath, "Select a body that has a path.");
    list.add<Moment>("key.set", itemsSelected(), setKeys);
    list.add<Moment>("key.duplicate", anyKeys, [](EditState& state, const Moment& given) {
        pasteKeys(state, keysExcerpt(state), given.seconds);
    });
    list.add("key.reverse", paths, reverseKeys);
    list.add<Wait>("key.wait", keys,
                   [](EditState& state, const Wait& given) { addWait(state, given.seconds); });

    list.add("key.smooth", anyKeys, smoothKeys);
    list.add<Stretch>("key.stretch", anyKeys, [](EditState& state, const Stretch& given) {
        stretchKeys(state, given.factor, selectedSpan(state).x);
    });
    list.add("sequence.add", always(), [](EditState& state) {
        state.selection = {.sequence = {addSequence(state, {})}};
        return state.selection.sequence.text;
    });
    list.add("sequence.join", paths, joinSequence);
    list.add<Moment>("sequence.addCue", always(),
                     [](EditState& state, const Moment& given) { addCue(state, given.seconds); });
    list.add<Parent>("body.parent", itemsSelected(),
                     [](EditState& state, const Parent& given) { setParent(state, given.parent); });

    const auto addPreset = [&](const char* id, PathPreset preset) {
        list.add<Pivot>(id, itemsSelected(), [preset](EditState& state, const Pivot& given) {
            applyPreset(state, preset, given.pivot);
        });
    };
    addPreset("path.backAndForth", PathPreset::BackAndForth);
    addPreset("path.circle", PathPreset::Circle);
    addPreset("path.spin", PathPreset::Spin);
    addPreset("path.pendulum", PathPreset::Pendulum);
    list.add("path.close", paths, closeLoops);
    list.add("path.constantSpeed", paths, retimeToConstantSpeed);
    list.add("path.stagger", itemsSelected(2, hasPath, "Select two or more bodies that have paths."),
             staggerPhases);
    list.add("path.remove", paths, removePaths);
}

} // namespace boxwright
