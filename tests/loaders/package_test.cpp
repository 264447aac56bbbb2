// How a game's build finds the runtime, and what the runtime's sources keep to.
#include "core/exchange/files.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace boxwright;

namespace {

/// It has plain structs and no header, as a game in C# would.
const QString foreignGame = R"(
import ctypes
import sys
class BodyState(ctypes.Structure):
    _fields_ = [
        ("position", ctypes.c_double * 2),
        ("angle", ctypes.c_double),
        ("velocity", ctypes.c_double * 2),
        ("angular_velocity", ctypes.c_double),
        ("flags", ctypes.c_int32 * 3),
    ]
RIGHT = 2
library = ctypes.CDLL(sys.argv[1])
library.bwMessage.restype = ctypes.c_char_p
level, world, player = ctypes.c_uint64(), ctypes.c_uint64(), ctypes.c_uint64()
state = BodyState()

library.bwReadLevelFile(sys.argv[2].encode(), ctypes.byref(level))
library.bwCreateWorld(level, ctypes.byref(world))
library.bwLoad(world, level, None, ctypes.byref(ctypes.c_int32()))
library.bwSetPlayerButtons(world, RIGHT)
for _ in range(40):
    library.bwStep(world)
library.bwGetPlayer(world, ctypes.byref(player))
library.bwGetBodyState(world, player, ctypes.byref(state))
print(round(state.velocity[0], 1))
library.bwDestroyWorld(world)
print(library.bwStep(world), library.bwMessage().decode())
)";

} // namespace

class PackageTest : public QObject {
    Q_OBJECT
    ImportFolder m_folder;
    int m_gameCount = 0;

    QString level() const { return m_folder.path("platformer.level.json"); }

    /// Without Qt or GEOS. The build goes to the folder `build`.
    Outputs configure(const QString& source, const QString& build, const QStringList& options = {}) const {
        Outputs outputs =
            runProgram("cmake", QStringList{"-G", "Ninja", "-S", source, "-B", m_folder.path(build),
                                            "-DCMAKE_PREFIX_PATH=" + m_folder.path("prefix") + ';' + box2d3(),
                                            "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON",
                                            "-DCMAKE_DISABLE_FIND_PACKAGE_GEOS=ON"} +
                                    options);
        outputs.out = (outputs.out + outputs.errors).simplified();
        return outputs;
    }

    /// What CMake says of a game with these lines.
    QString saidOf(const QString& lines, const QStringList& options = {}) {
        const QString name = "game" + QString::number(++m_gameCount);
        m_folder.writeBytes(
            name + "/CMakeLists.txt",
            ("cmake_minimum_required(VERSION 3.25)\nproject(Game CXX)\n" + lines + '\n').toUtf8());
        const Outputs outputs = configure(m_folder.path(name), name + "/build",
                                          options + QStringList{"-DCMAKE_CXX_COMPILER_WORKS=ON"});
        return (outputs.status == 0 ? "Accepted: " : "Refused: ") + outputs.out;
    }

    static QString box2d3() {
#ifdef BOX2D3_DIR
        return BOX2D3_DIR;
#else
        return {};
#endif
    }

    void playInC(const QString& version, const QStringList& options) {
        const QString build = "c" + version;
        const Outputs configured = configure(SOURCE_DIR "/samples/games/c", build, options);
        QVERIFY2(configured.status == 0, qPrintable(configured.out));
        VERIFY_RUNS("cmake", {"--build", m_folder.path(build)});
        QStringList arguments{level(), "780"};
        const Document document = sampleProject("platformer");
        for (const HeldButtons& input : document.runs.at(0).input) {
            arguments << QString::number(input.step) + ':';
            for (const Button button : input.held)
                arguments.last() += "lrudja"[static_cast<int>(button)];
        }
        const Outputs game = runProgram(m_folder.path(build + "/boxwright_c_game"), arguments);
        QCOMPARE(game.errors, "");
        VERIFY_CONTAINS(game.out, "Won, on Box2D " + version);
    }

private slots:

    void initTestCase() {
        VERIFY_RUNS("cmake", {"--install", BIN_DIR "/..", "--component", "runtime", "--prefix",
                              m_folder.path("prefix")});
        VERIFY_RUNS(BOXWRIGHT_CLI, {"export", SOURCE_DIR "/samples/platformer.boxwright", "-o", level()});
    }

    void theGameInPlainCWins() {
        playInC("2", {});
        if (!box2d3().isEmpty())
            playInC("3", {"-DBOXWRIGHT_ENGINE=box2d3"});
    }

    void theGuideForCRuns() {
        m_folder.writeBytes("guide/CMakeLists.txt", contentOf(SOURCE_DIR "/samples/games/c/CMakeLists.txt"));
        m_folder.writeBytes(
            "guide/main.c",
            QString(contentOf(SOURCE_DIR "/docs/c.md")).section("```", 1, 1).section('\n', 1).toUtf8());
        QCOMPARE(configure(m_folder.path("guide"), "guide/build").status, 0);
        VERIFY_RUNS("cmake", {"--build", m_folder.path("guide/build")});
        VERIFY_CONTAINS(runProgram(m_folder.path("guide/build/boxwright_c_game"), {level()}).out,
                        "The hero is at ");
    }

    void theSharedLibraryIsCalledFromAnotherLanguage() {
        const QString library = QDirIterator(m_folder.path("prefix"), {"libboxwright.so"}, QDir::Files,
                                             QDirIterator::Subdirectories)
                                    .next();
        const Outputs outputs = runProgram("/usr/bin/python3", {"-c", foreignGame, library, level()});
        QCOMPARE(outputs.out + outputs.errors,
                 "6.0\n2 There is no such world. It may have been destroyed.\n");
    }

    void theLevelLibraryNeedsNoBox2d() {
        m_folder.writeBytes("game" + QString::number(m_gameCount + 1) + "/main.cpp",
                            R"(#include <boxwright/items.h>
            #include <boxwright/level_file.h>
            int main(int, char** argv) {
                const auto level = boxwright::readLevelFile(argv[1]);
                return validate(*level.value).empty() && findItem(*level.value, "hero") ? 0 : 1;
            })");
        VERIFY_CONTAINS(
            saidOf("find_package(Boxwright 0.2 REQUIRED COMPONENTS level)\nadd_executable(game main.cpp)\n"
                   "target_link_libraries(game Boxwright::level)",
                   {"-DCMAKE_DISABLE_FIND_PACKAGE_box2d=ON"}),
            "Accepted");
        const QString build = m_folder.path("game" + QString::number(m_gameCount) + "/build");
        VERIFY_RUNS("cmake", {"--build", build});
        VERIFY_RUNS(build + "/game", {level()});
    }

    void aNewerVersionIsRefused() {
        VERIFY_CONTAINS(saidOf("find_package(Boxwright 99 REQUIRED)"), "compatible with requested version");
    }

    void theRuntimeIsForTheGamesBox2d_data() {
        QTest::addColumn<QString>("boxwright");
        QTest::newRow("installed") << "find_package(Boxwright REQUIRED)\n";
        QTest::newRow("as a folder") << "add_subdirectory(" SOURCE_DIR "/core/runtime boxwright)\n";
    }

    void theRuntimeIsForTheGamesBox2d() {
        QFETCH(QString, boxwright);
        const QString tell =
            "get_target_property(it Boxwright::runtime INTERFACE_COMPILE_DEFINITIONS)\nmessage(${it})";
        VERIFY_CONTAINS(saidOf(boxwright + tell), "BOXWRIGHT_BOX2D=2");
        VERIFY_CONTAINS(
            saidOf("find_package(box2d 2.4 REQUIRED)\n" + boxwright, {"-DBOXWRIGHT_ENGINE=box2d3"}),
            "the runtime is for box2d3, but the game's Box2D is box2d2");
        if (box2d3().isEmpty())
            return;
        const QString findThree = "find_package(box2d 3.1 REQUIRED)\n";
        VERIFY_CONTAINS(saidOf(findThree + boxwright + tell), "BOXWRIGHT_BOX2D=3");
        VERIFY_CONTAINS(saidOf(boxwright + tell, {"-DBOXWRIGHT_ENGINE=box2d3"}), "BOXWRIGHT_BOX2D=3");
        const QString late = saidOf(boxwright + findThree);
        QVERIFY2(late.startsWith("Refused") && late.contains("Find the game's Box2D before Boxwright"),
                 qPrintable(late));
    }

    void fewFoldersIncludeBox2d() {
        QStringList folders;
        for (const char* top : {"/app", "/core", "/widgets"})
            for (QDirIterator files(SOURCE_DIR + QString(top), {"*.cpp", "*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();)
                if (contentOf(files.next()).contains("#include <box2d/"))
                    folders << files.fileInfo().path();
        folders.removeDuplicates();
        QVERIFY2(!folders.isEmpty() && folders.size() <= 4, qPrintable(folders.join(' ')));
    }
};

REGISTER_SUITE(PackageTest)
#include "package_test.moc"
