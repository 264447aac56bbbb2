#include "app/window/library_commands.h"

#include "app/window/main_window.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/exchange/files.h"
#include "widgets/commands/text_dialogs.h"
#include "widgets/common/qt_types.h"

#include <QFileInfo>

namespace boxwright {

namespace {

/// The project's own copies of what the library has would hide it, so they go where nothing is lost by that.
void use(MainWindow& window, const QString& label, const std::string& file,
         const std::vector<Definitions>& untouched, const std::optional<DefinitionId>& dropped = {}) {
    Session& session = window.editor().session;
    std::vector<std::string> files = session.document().libraries;
    if (std::ranges::count(files, file) == 0)
        files.push_back(file);
    const std::shared_ptr<const Linked> linked = session.libraries().linked(files);
    QStringList hiding;
    session.edit(label, [&](EditState& state) {
        editProject(state, [&](Document& project) {
            project.libraries = files;
            project.linked = linked;
            if (!linked->problems.empty() && linked->problems.back().place.idOf("library") == file)
                throw EditError(linked->problems.back().cause);
            if (std::ranges::count(linked->files, realPath(window.files().file()).toStdString()) > 0)
                throw EditError(tr("That would link the project to itself.").toStdString());
            if (dropped)
                dropOwnDefinition(project, *dropped);
            for (const std::string& id : dropShadowing(project, untouched))
                hiding << toQt(id);
        });
    });
    if (!hiding.isEmpty())
        emit session.notice(
            tr("This project keeps its own, different version of: %1. Move to Library lets you choose one.")
                .arg(hiding.join(", ")));
}

void putInto(MainWindow& window, const DefinitionId& definition, const QString& file) {
    window.editor().session.changeView(closePrefab);
    const Document source = window.editor().session.document();
    if (window.files().editAndSave(file, tr("Add from a Project"), [&](EditState& state) {
            bringDefinition(source, state.document, definition, true);
        })) {
        use(window, tr("Move to Library"), file.toStdString(), {});
        if (!libraryOf(window.editor().session.document(), definition).empty())
            emit window.editor().session.notice(
                tr("Moved to \"%1\", which is saved.").arg(QFileInfo(file).fileName()));
    }
}

/// If the library has another version, the designer chooses between the two.
void moveInto(MainWindow& window, const DefinitionId& definition, const QString& file) {
    if (file.isEmpty())
        return;
    Document trial = window.editor().session.project();
    trial.linked = readLibraries({file.toStdString()});
    if (!hidesAnother(trial, definition))
        return putInto(window, definition, file);
    const auto chosen = std::make_shared<std::string>();
    const auto finish = [=, &window] {
        if (*chosen == "ours")
            putInto(window, definition, file);
        else
            use(window, tr("Use the Library's"), file.toStdString(), {}, definition);
    };
    askChoice(window.editor(), window.canvas(),
              {tr("The Library Has Another \"%1\"").arg(toQt(definition.id)), tr("Keep"),
               [chosen](EditState&, const std::string& side) { *chosen = side; }, finish},
              {{"theirs", tr("The library's, and drop this project's")},
               {"ours", tr("This project's, for all that link the library")}});
}

} // namespace

void linkLibrary(MainWindow& window) {
    if (const QString file = window.files().chooseLibrary(false); !file.isEmpty())
        use(window, tr("Link Library"), file.toStdString(), {newProject(), newDressedProject()});
}

void moveToLibrary(MainWindow& window, const DefinitionId& definition) {
    const std::vector<std::string> libraries = window.editor().session.document().libraries;
    if (libraries.size() <= 1)
        return moveInto(window, definition,
                        libraries.empty() ? window.files().chooseLibrary(true) : toQt(libraries.front()));
    std::vector<std::pair<std::string, QString>> choices;
    for (const std::string& file : libraries)
        choices.emplace_back(file, QFileInfo(toQt(file)).fileName());
    const auto chosen = std::make_shared<std::string>();
    askChoice(window.editor(), window.canvas(),
              {tr("Move to Library"), tr("Library"),
               [chosen](EditState&, const std::string& file) { *chosen = file; },
               [=, &window] { moveInto(window, definition, toQt(*chosen)); }},
              choices);
}

} // namespace boxwright
