// The Help menu's commands, and the preferences.
#include "app/actions/actions.h"
#include "app/window/settings.h"
#include "app/window/start_page.h"
#include "widgets/help/manual.h"
#include "widgets/help/preferences.h"

#include <QMessageBox>

namespace boxwright {

void addHelpActions(MainWindow& window) {
    ActionList& actions = window.commands();
    actions.add({"help.manual", actionText("&Manual"), "F1", "",
                 [&window] { showManual(window, installedPath({}), "docs/README.md"); }});
    actions.add({"help.firstLevel", actionText("A &First Level"), "", "",
                 [&window] { showManual(window, installedPath({}), "docs/first-level.md"); }});
    actions.add({"help.scripts", actionText("How to &Write Scripts"), "", "",
                 [&window] { showManual(window, installedPath({}), "docs/scripts.md"); }});
    actions.add({"help.shortcuts", actionText("&Shortcut Sheet"), "Shift+F1", "",
                 [&window] { showShortcutSheet(window, window.commands()); }});
    actions.add({"help.start", actionText("Start &Page"), "", "", [&window] { showStartPage(window); }});
    actions.add({"help.about", actionText("&About Boxwright"), "", "", [&window] {
                     QMessageBox::about(&window, actionText("About Boxwright"),
                                        actionText("Boxwright %1\nAn editor for the levels and bodies of "
                                                   "Box2D games.\nFree under the MIT License.")
                                            .arg(QCoreApplication::applicationVersion()));
                 }});
    actions.add({"edit.preferences", actionText("Pre&ferences…"), "", "",
                 [&window] { showPreferences(window, window.editor(), window.commands()); }});
}

} // namespace boxwright
