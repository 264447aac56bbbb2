// Runs every group of benchmarks, or those that are named.
#include "tests/benchmarks/measure.h"

#include <QApplication>
#include <QCoreApplication>
#include <QFile>
#include <QSettings>

#include <array>

using namespace boxwright;

int main(int argc, char** argv) {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, QFile::encodeName(scratchFile("settings")));
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("BoxwrightBenchmarks");
    const std::array<std::pair<const char*, void (*)()>, 14> groups{{{"real", benchmarkRealLevel},
                                                                     {"drawing", benchmarkRealCanvas},
                                                                     {"look", benchmarkLook},
                                                                     {"tiles", benchmarkTiles},
                                                                     {"commands", benchmarkCommands},
                                                                     {"canvas", benchmarkCanvas},
                                                                     {"editing", benchmarkEditing},
                                                                     {"runtime", benchmarkRuntime},
                                                                     {"web", benchmarkWeb},
                                                                     {"explore", benchmarkExploring},
                                                                     {"courses", benchmarkCourses},
                                                                     {"twins", benchmarkTwins},
                                                                     {"scripts", benchmarkScripts},
                                                                     {"growth", benchmarkGrowth}}};
    for (const auto& [name, run] : groups)
        if (argc == 1 || QApplication::arguments().contains(name))
            run();
}
