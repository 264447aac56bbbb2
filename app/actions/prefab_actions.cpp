#include "app/actions/actions.h"
#include "core/document/file/libraries.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/exchange/starters.h"
#include "widgets/commands/text_dialogs.h"
#include "widgets/common/qt_types.h"
#include "widgets/tools/snapping.h"

namespace boxwright {

namespace {

const Instance* selectedInstance(const EditState& state) {
    for (const ItemId& id : state.selection.items)
        if (const Instance* instance = findInstance(state.document, id))
            return instance;
    return nullptr;
}

void askToMakePrefab(MainWindow& window) {
    Editor& editor = window.editor();
    const std::vector<const ProjectItem*> items =
        itemsOf(editor.session.document(), editor.session.selection());
    const Rect bounds = editor.scene.boundsOf(Selection{editor.session.selection().items});
    const Vec2 origin = editor.pivot.value_or(
        items.size() == 1 ? items.front()->position()
                          : snapToLattice(editor, {{bounds.center().x, bounds.low.y}, {}}).point);
    const auto made = std::make_shared<std::string>();
    const auto show = [&window, made] {
        window.editor().changeOptions([&](Options& options) { options.prefab = *made; });
        window.showPanel("prefabs");
    };
    askName(editor, window.canvas(),
            {actionText("Make Prefab"), actionText("Name"),
             [=](EditState& state, const std::string& name) {
                 *made = runCommand(state, "prefab.make", parameters::NewPrefab{name, origin});
             },
             show},
            toQt(nameOf(*items.front())));
}

void showPrefab(MainWindow& window, const std::string& id) {
    Editor& editor = window.editor();
    if (const std::string file = libraryOf(editor.session.document(), {Reference::Prefab, id}); !file.empty())
        window.files().open(toQt(file));
    if (!editor.session.document().prefabs.find({id}))
        return;
    window.tools().choose(ToolBox::selectId);
    editor.scene.setAlone(std::nullopt);
    editor.session.changeView([&](EditState& state) { openPrefab(state, {id}); });
}

/// The camera goes to a prefab that opens, also by undo, and comes back with the level.
void followOpenPrefab(MainWindow& window) {
    QObject::connect(&window.editor().session, &Session::changed, &window,
                     [&window, open = PrefabId(), ofLevel = Camera()]() mutable {
                         Editor& editor = window.editor();
                         const PrefabId now = editor.session.state().openPrefabId();
                         if (now == open)
                             return;
                         if (open.empty())
                             ofLevel = editor.camera;
                         open = now;
                         if (now.empty())
                             std::tie(editor.camera.center, editor.camera.zoom) =
                                 std::tie(ofLevel.center, ofLevel.zoom);
                         else
                             window.canvas().fit(editor.scene.bounds().grown(1));
                     });
}

} // namespace

void addPrefabActions(MainWindow& window) {
    ActionList& actions = window.commands();
    Editor& editor = window.editor();
    followOpenPrefab(window);
    QObject::connect(&editor, &Editor::prefabRequested, &window,
                     [&window](const std::string& id) { showPrefab(window, id); });
    const auto subject = [&editor](const EditState& state) {
        return selectedInstance(state) ? selectedInstance(state)->prefab : editor.options().prefab;
    };
    actions.add({"prefab.make", actionText("&Make Prefab…"), "Ctrl+G", "add",
                 [&window] { askToMakePrefab(window); }, whileEditing(window, hasSelection)});
    addCommand(window, {"prefab.makeEach", actionText("Make a Prefab of &Each")});
    actions.add({"prefab.open", actionText("&Open Prefab"), "", "edit",
                 [=, &window] { showPrefab(window, subject(window.editor().session.state())); },
                 whileEditing(window, [subject](const EditState& state) {
                     return findPrefab(state.document, subject(state)) != nullptr;
                 })});
    actions.add({"prefab.openChosen", actionText("Open the Palette's Prefab"), "", "edit",
                 [&window] { showPrefab(window, std::string(window.editor().options().prefab)); },
                 whileEditing(window, [&editor](const EditState& state) {
                     return findPrefab(state.document, editor.options().prefab) != nullptr;
                 })});
    actions.add({"prefab.addKit", actionText("Add the &Kit"), "", "coin",
                 [&window] {
                     window.editor().session.edit(actionText("Add the Kit"),
                                                  [](EditState& state) { addKit(state.document); });
                     window.showPanel("prefabs");
                 },
                 whileEditing(window)});
    actions.add({"prefab.close", actionText("&Back to the Level"), "", "",
                 [&editor] { editor.session.changeView(closePrefab); },
                 whileEditing(window, std::not_fn(isLevelOpen))});
    addCommand(window, {"prefab.unpack", actionText("&Unpack Instance"), "Ctrl+Shift+G"});
    addCommand(window, {"prefab.revert", actionText("&Revert All Overrides")});
    addCommand(window, {"prefab.apply", actionText("&Apply to Prefab")});
    addCommand(window, {"prefab.makeSettings", actionText("Make &Settings of the Overrides")});
    const auto isOwn = [=, &editor](const EditState& state) {
        return isLevelOpen(state) && state.document.prefabs.find({editor.options().prefab});
    };
    addCommand(
        window, {"prefab.delete", actionText("&Delete Prefab, Unpacking Its Instances"), "", "remove"},
        [&editor] { return parameters::PrefabChoice{editor.options().prefab}; }, isOwn);
    const auto askToRename = [&window, &editor] {
        const PrefabId id{editor.options().prefab};
        askName(editor, window.canvas(),
                {actionText("Rename Prefab"), actionText("Name"),
                 [id](EditState& state, const std::string& name) {
                     runCommand(state, "prefab.rename", parameters::PrefabName{id.text, name});
                 }},
                toQt(editor.session.document().prefabs.find(id)->name));
    };
    actions.add(
        {"prefab.rename", actionText("Re&name Prefab…"), "", "", askToRename, whileEditing(window, isOwn)});
}

} // namespace boxwright
