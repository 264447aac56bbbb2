#include "app/files/library_commands.h"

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
         const std::vector<Definitions>& untouched, const std::vector<DefinitionId>& dropped = {}) {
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
            for (const DefinitionId& definition : dropped)
                dropOwnDefinition(project, definition);
            for (const std::string& id : dropShadowing(project, untouched))
                hiding << toQt(id);
        });
    });
    if (!hiding.isEmpty())
        emit session.notice(
            tr("This project keeps its own, different version of: %1. Move to Library lets you choose one.")
                .arg(hiding.join(", ")));
}

/// The project gives up its own version of the `dropped` ones.
void putInto(MainWindow& window, const std::vector<DefinitionId>& moved, const QString& file,
             const std::vector<DefinitionId>& dropped = {}) {
    if (moved.empty())
        return use(window, tr("Use the Library's"), file.toStdString(), {}, dropped);
    window.editor().session.changeView(closePrefab);
    const Document source = window.editor().session.document();
    if (window.files().editAndSave(file, tr("Add from a Project"), [&](EditState& state) {
            for (const DefinitionId& definition : moved)
                bringDefinition(source, state.document, definition, true);
        })) {
        use(window, tr("Move to Library"), file.toStdString(), {}, dropped);
        if (!libraryOf(window.editor().session.document(), moved.front()).empty())
            emit window.editor().session.notice(
                tr("Moved to \"%1\", which is saved.").arg(QFileInfo(file).fileName()));
    }
}

/// If the library has other versions of some, the designer chooses between the two sides.
void moveInto(MainWindow& window, const std::vector<DefinitionId>& definitions, const QString& file) {
    if (file.isEmpty())
        return;
    Document trial = window.editor().session.project();
    trial.linked = readLibraries({file.toStdString()});
    std::vector<DefinitionId> clashing;
    std::vector<DefinitionId> others;
    QStringList names;
    for (const DefinitionId& definition : definitions)
        (hidesAnother(trial, definition) ? clashing : others).push_back(definition);
    for (const DefinitionId& definition : clashing)
        names << toQt(definition.id);
    if (clashing.empty())
        return putInto(window, definitions, file);
    const auto chosen = std::make_shared<std::string>();
    const auto finish = [=, &window] {
        *chosen == "ours" ? putInto(window, definitions, file) : putInto(window, others, file, clashing);
    };
    askChoice(window.editor(), window.canvas(),
              {tr("The Library Has Another \"%1\"").arg(names.join("\", \"")), tr("Keep"),
               [chosen](EditState&, const std::string& side) { *chosen = side; }, finish},
              {{"theirs", tr("The library's, and drop this project's")},
               {"ours", tr("This project's, for all that link the library")}});
}

} // namespace

void linkLibrary(MainWindow& window) {
    if (const QString file = window.files().chooseLibrary(false); !file.isEmpty())
        use(window, tr("Link Library"), file.toStdString(),
            {newProject(), starterProject(Starter::Platformer)});
}

void moveToLibrary(MainWindow& window, const std::vector<DefinitionId>& definitions) {
    const std::vector<std::string> libraries = window.editor().session.document().libraries;
    if (libraries.size() <= 1)
        return moveInto(window, definitions,
                        libraries.empty() ? window.files().chooseLibrary(true) : toQt(libraries.front()));
    std::vector<std::pair<std::string, QString>> choices;
    for (const std::string& file : libraries)
        choices.emplace_back(file, QFileInfo(toQt(file)).fileName());
    const auto chosen = std::make_shared<std::string>();
    askChoice(window.editor(), window.canvas(),
              {tr("Move to Library"), tr("Library"),
               [chosen](EditState&, const std::string& file) { *chosen = file; },
               [=, &window] { moveInto(window, definitions, toQt(*chosen)); }},
              choices);
}

} // namespace boxwright
