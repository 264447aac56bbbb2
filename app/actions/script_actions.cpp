// The Scripts menu, whose entries follow the scripts' folders, and its fixed actions.
#include "app/actions/actions.h"
#include "app/window/bars.h"
#include "app/window/settings.h"
#include "core/exchange/files.h"
#include "core/script/reference.h"
#include "widgets/common/qt_types.h"
#include "widgets/help/manual.h"
#include "widgets/scripts/parameter_dialog.h"

#include <QDesktopServices>
#include <QDir>
#include <QMenu>
#include <QUrl>

namespace boxwright {
namespace {

/// By the script's file and the command's name.
using LastArguments = std::map<std::pair<QString, std::string>, ScriptArguments>;

void startScriptCommand(MainWindow& window, const ShelvedScript& script, const ScriptCommand& command,
                        ScriptArguments& last) {
    if (command.parameters.empty())
        return window.scriptRunner().run(script, command.name);
    const auto chooseFile = [&window](const QString& current) {
        return window.files().chooseAsset(Dialogs::Purpose::ScriptInput, current);
    };
    askParameters(window.editor(), window,
                  {command, last, chooseFile,
                   [=, &window, &last](const ScriptArguments& typed, const ScriptArguments& withContents) {
                       last = typed;
                       window.scriptRunner().run(script, command.name, withContents);
                   }});
}

void exportByFormat(MainWindow& window, const ShelvedScript& script, const ScriptFormat& format) {
    ProjectFiles& files = window.files();
    const QString file =
        files.dialogs().chooseFile(window, Dialogs::Purpose::ScriptExport,
                                   files.folder() + '/' + files.name() + '.' + toQt(format.suffix));
    if (!file.isEmpty() && !files.file().isEmpty() && finalPath(file) == finalPath(files.file()))
        emit window.editor().session.notice(actionText("Not exported: that is the project's own file."));
    else if (!file.isEmpty())
        window.scriptRunner().exportAs(script, format.name, file);
}

void addEntriesOf(MainWindow& window, QMenu& menu, const ShelvedScript& script, LastArguments& last) {
    const auto add = [&](const QString& text, const std::function<void()>& run) {
        QAction* entry = menu.addAction(plainCaption(text), &window, run);
        entry->setEnabled(window.canEdit() && script.isLoaded);
    };
    for (const ScriptCommand& command : script.registered.commands)
        add(toQt(command.name) + (command.parameters.empty() ? "" : "…"),
            [=, &window, &given = last[{script.file, command.name}]] {
                startScriptCommand(window, script, command, given);
            });
    for (const ScriptFormat& format : script.registered.formats)
        add(actionText("Export as %1…").arg(toQt(format.name)),
            [=, &window] { exportByFormat(window, script, format); });
    if (script.registered.count() == 0)
        add(QFileInfo(script.file).completeBaseName(), [=, &window] { window.scriptRunner().run(script); });
}

void fillScriptsMenu(MainWindow& window, QMenu& menu, QMenu& examples, LastArguments& last) {
    menu.clear();
    examples.clear();
    const ShelvedScript* previous = nullptr;
    for (const ShelvedScript& script : window.scripts().scripts()) {
        if (previous && previous->origin != script.origin)
            menu.addSeparator();
        if (script.isAllowed)
            addEntriesOf(window, script.origin == ShelvedScript::Origin::Example ? examples : menu, script,
                         last);
        previous = &script;
    }
    menu.addMenu(&examples)->setEnabled(!examples.isEmpty());
    window.commands().fill(menu, {"-", "script.console", "script.check", "script.allow", "script.revoke", "-",
                                  "script.userFolder", "script.projectFolder", "help.scripts"});
}

void askToAllowScripts(MainWindow& window) {
    ScriptShelf& shelf = window.scripts();
    const Dialogs::ScriptConsent answer =
        window.files().dialogs().askToRunScripts(window, shelf.projectFolder(), shelf.awaitingConsent());
    if (answer != Dialogs::ScriptConsent::Refuse)
        shelf.allow(answer == Dialogs::ScriptConsent::AllowFolder);
}

/// It gets the annotations, so that an editor with the Lua language server completes the keys.
void showScriptFolder(MainWindow& window, const QString& folder) {
    QDir().mkpath(folder);
    const QString annotations = folder + "/boxwright.d.lua";
    if (const auto failure =
            QFileInfo(annotations).isSymLink() ? std::nullopt : writeFile(annotations, luaAnnotations()))
        return window.files().showFailure(actionText("The folder for scripts cannot be made."), {*failure},
                                          folder);
    emit window.editor().session.notice(
        actionText("Scripts go into %1").arg(QDir::toNativeSeparators(folder)));
    window.files().dialogs().showFolder(folder);
}

} // namespace

void addScriptActions(MainWindow& window) {
    ActionList& actions = window.commands();
    ScriptShelf& shelf = window.scripts();
    actions.add({"script.console", actionText("&Console"), "F12", "", [&window] {
                     window.showPanel("console");
                     window.findChild<QDockWidget*>("console")->widget()->setFocus();
                 }});
    actions.add({"script.check", actionText("Run the C&hecks"), "", "", [&] {
                     shelf.refresh();
                     window.showPanel("problems");
                 }});
    actions.add({"script.allow", actionText("&Allow This Project's Scripts…"), "", "",
                 [&window] { askToAllowScripts(window); },
                 [&shelf] { return !shelf.awaitingConsent().isEmpty(); }});
    actions.add({"script.revoke", actionText("Stop Allowing Them"), "", "", [&shelf] { shelf.revoke(); },
                 [&shelf] {
                     return std::ranges::any_of(shelf.scripts(), [](const ShelvedScript& script) {
                         return script.isAllowed && script.origin == ShelvedScript::Origin::Project;
                     });
                 }});
    actions.add({"script.userFolder", actionText("Show &My Scripts Folder"), "", "",
                 [&window] { showScriptFolder(window, ScriptShelf::userFolder()); }});
    actions.add({"script.projectFolder", actionText("Show the &Project's Scripts Folder"), "", "",
                 [&] { showScriptFolder(window, shelf.projectFolder()); },
                 [&shelf] { return !shelf.projectFolder().isEmpty(); }});
    const auto followProject = [&] {
        window.scriptRunner().startOver();
        shelf.setProjectFile(window.files().file());
    };
    QObject::connect(&window.files(), &ProjectFiles::replaced, &shelf, followProject);
    QObject::connect(&window.files(), &ProjectFiles::renamed, &shelf, [&window, followProject] {
        if (window.scripts().projectFile() != window.files().file())
            followProject();
    });
    QObject::connect(&shelf, &ScriptShelf::changed, &actions, &ActionList::refresh);
    QObject::connect(&window.scriptRunner(), &ScriptRunner::said, &window,
                     [&window] { window.showPanel("console"); });
}

void makeScriptsMenu(MainWindow& window, QMenu& menu) {
    menu.setObjectName("scriptsMenu");
    auto* examples = new QMenu(actionText("&Examples"), &window);
    examples->setObjectName("scriptExamplesMenu");
    const auto fill = [&window, &menu, examples, last = std::make_shared<LastArguments>()] {
        fillScriptsMenu(window, menu, *examples, *last);
    };
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&window, fill] {
        window.scripts().refresh();
        window.scripts().job().finishWithin(std::chrono::milliseconds(300));
        fill();
    });
    // A script that is slow to load gets its entries once it has.
    QObject::connect(&window.scripts(), &ScriptShelf::changed, &menu, [&menu, fill] {
        if (menu.isVisible())
            fill();
    });
    fill();
}

} // namespace boxwright
