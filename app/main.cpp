#include "app/commands/command_line.h"
#include "app/console.h"
#include "app/window/main_window.h"
#include "app/window/start_page.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QDirIterator>
#include <QFontDatabase>
#include <QGuiApplication>

#include <csignal>

int main(int argc, char** argv) {
    using namespace boxwright;
#ifdef SIGXFSZ
    // A write past the user's limit on file size then fails with a cause, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QCoreApplication::setOrganizationName("Boxwright");
    QCoreApplication::setApplicationName("Boxwright");
    QCoreApplication::setApplicationVersion(BOXWRIGHT_VERSION);
#ifdef BOXWRIGHT_WITHOUT_EDITOR
    const bool opensEditor = false;
#else
    const bool opensEditor = isEditorCall(argc, argv);
#endif
    if (!opensEditor) {
        const Utf8Console console;
        // Even `render` needs no display, since it draws no text.
        const QCoreApplication application(argc, argv);
        return runCommand(argc > 1 ? QCoreApplication::arguments().mid(1) : QStringList("--help"));
    }

    const QApplication application(argc, argv);
    for (QDirIterator fonts(installedPath("fonts"), QDir::Files); fonts.hasNext();)
        QFontDatabase::addApplicationFont(fonts.next());
    QApplication::setWindowIcon(icon("boxwright"));
    QGuiApplication::setDesktopFileName("boxwright");
    MainWindow window(std::make_unique<Dialogs>());
    window.show();
    if (argc == 1)
        showStartPage(window);
    window.files().offerRecovery();
    if (argc > 1)
        window.files().open(QApplication::arguments().at(1));
    return QApplication::exec();
}
