#include "app/commands/command_line.h"
#include "app/window/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    using namespace boxwright;
    const bool opensEditor = isEditorCall(argc, argv);
    // Subcommands draw with Qt too, but need no display.
    if (!opensEditor)
        qputenv("QT_QPA_PLATFORM", "minimal");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Boxwright");
    QApplication::setApplicationName("Boxwright");
    QApplication::setApplicationVersion(BOXWRIGHT_VERSION);
    const QStringList arguments = QApplication::arguments().mid(1);
    if (!opensEditor)
        return runCommand(arguments);

    QApplication::setWindowIcon(QIcon(":/icons/boxwright.svg"));
    MainWindow window(std::make_unique<Dialogs>());
    window.show();
    if (!arguments.isEmpty())
        window.files().open(arguments.front());
    return QApplication::exec();
}
