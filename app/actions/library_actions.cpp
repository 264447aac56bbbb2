#include "app/actions/actions.h"
#include "app/window/library_commands.h"
#include "core/document/libraries.h"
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
        actions.add({id, actionText(text), "", "library",
                     [=, &window, &editor] { moveToLibrary(window, {kind, editor.options().*current}); },
                     whileEditing(window, isOwn)});
    };
    addMove("library.moveMaterial", "Move Material to Library", Reference::Material, &Options::material);
    addMove("library.moveEffect", "Move Effect to Library", Reference::Effect, &Options::effect);
    addMove("library.movePrefab", "Move Prefab to Library", Reference::Prefab, &Options::prefab);
    const auto chooseAndMove = [&window] {
        const auto own = ownDefinitions(window.editor().session.document());
        std::vector<std::pair<std::string, QString>> choices;
        for (const auto& [definition, name] : own)
            choices.emplace_back(std::to_string(choices.size()), toQt(name));
        const auto chosen = std::make_shared<std::size_t>();
        askChoice(window.editor(), window.canvas(),
                  {actionText("Move to Library"), actionText("Definition"),
                   [chosen](EditState&, const std::string& index) { *chosen = std::stoul(index); },
                   [=, &window] { moveToLibrary(window, own[*chosen].first); }},
                  choices);
    };
    actions.add({"library.moveAny", actionText("&Move Any Definition to Library…"), "", "", chooseAndMove,
                 whileEditing(window, [](const EditState& state) {
                     return !ownDefinitions(state.document).empty();
                 })});
    QObject::connect(&editor, &Editor::libraryRequested, &window,
                     [&window](const QString& file) { window.files().openLibrary(file); });
}

} // namespace boxwright
