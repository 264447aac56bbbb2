#include "app/actions/actions.h"
#include "app/files/library_commands.h"
#include "core/document/file/libraries.h"
#include "widgets/commands/text_dialogs.h"
#include "widgets/common/qt_types.h"

namespace boxwright {

void addLibraryActions(MainWindow& window) {
    ActionList& actions = window.commands();
    Editor& editor = window.editor();
    actions.add({"library.link", actionText("&Link Library…"), "", "", [&window] { linkLibrary(window); },
                 whileEditing(window)});
    const auto addMove = [&](const char* id, const char* text, Reference kind,
                             std::string Options::* current) {
        const auto isOwn = [=, &editor](const EditState& state) {
            return std::ranges::any_of(ownDefinitions(state.document), [&](const auto& own) {
                return own.first.kind == kind && own.first.id == editor.options().*current;
            });
        };
        const auto move = [=, &window, &editor] {
            std::vector<DefinitionId> chosen{{kind, editor.options().*current}};
            for (const std::string& other : editor.options().otherPrefabs)
                if (kind == Reference::Prefab && other != chosen.front().id &&
                    defines(editor.session.document(), {kind, other}))
                    chosen.push_back({kind, other});
            moveToLibrary(window, chosen);
        };
        actions.add({id, actionText(text), "", "library", move, whileEditing(window, isOwn)});
    };
    addMove("library.moveMaterial", "Move Material to Library", Reference::Material, &Options::material);
    addMove("library.moveEffect", "Move Effect to Library", Reference::Effect, &Options::effect);
    addMove("library.movePrefab", "Move Prefab to Library", Reference::Prefab, &Options::prefab);
    const auto chooseAndMove = [&window] {
        const auto own = ownDefinitions(window.editor().session.document());
        QStringList names;
        for (const auto& [definition, name] : own)
            names << toQt(name);
        askSeveral(window.editor(), window.canvas(), actionText("Move to Library"), names,
                   [=, &window](const std::vector<int>& rows) {
                       std::vector<DefinitionId> chosen;
                       for (const int row : rows)
                           chosen.push_back(own[row].first);
                       moveToLibrary(window, chosen);
                   });
    };
    actions.add({"library.moveAny", actionText("&Move Definitions to Library…"), "", "", chooseAndMove,
                 whileEditing(window, [](const EditState& state) {
                     return !ownDefinitions(state.document).empty();
                 })});
    QObject::connect(&editor, &Editor::libraryRequested, &window,
                     [&window](const QString& file) { window.files().openLibrary(file); });
}

} // namespace boxwright
