// Runs the suite that the first argument names, with the other arguments as QtTest's.
#include "tests/support/suites.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QGuiApplication>
using Application = QGuiApplication;
#endif

int main(int argc, char** argv) {
    const Application application(argc, argv);
    Application::setAttribute(Qt::AA_Use96Dpi);
    QStringList arguments = Application::arguments();
    const auto suite = boxwright::allSuites().find(arguments.value(1));
    if (suite == boxwright::allSuites().end()) {
        qWarning("Name one of these suites:");
        for (const auto& [name, make] : boxwright::allSuites())
            qWarning("  %s", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
