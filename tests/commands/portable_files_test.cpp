// Files and paths are the same on Linux and on Windows.
#include "core/document/bake/bake_once.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"

#include <QImage>

#include <fstream>
#include <future>

using namespace boxwright;

class PortableFilesTest : public QObject {
    Q_OBJECT
    std::optional<ImportFolder> m_folder;

    QString withPicture(const QString& project, const QString& picture) const {
        return m_folder->write(project,
                               "{'format': 'boxwright-project', 'version': 2, 'bodies': [{'id': 'a', "
                               "'images': [{'id': 'i', 'file': '" +
                                   picture + "'}]}]}");
    }

    static void savePicture(const QString& file) {
        QDir().mkpath(QFileInfo(file).path());
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::red);
        picture.save(file, "PNG");
    }

    static QString problemsOf(const QString& file) {
        return runProgram(BOXWRIGHT_CLI, {"check", file}).errors;
    }

    static QString formatted(const QString& file) {
        runProgram(BOXWRIGHT_CLI, {"format", file});
        return contentOf(file);
    }

private slots:

    void init() { m_folder.emplace(); }

    void namesMayBeInAnyScript() {
        savePicture(m_folder->path("уровни 关卡/künst/英雄.png"));
        const QString file = withPicture("уровни 关卡/Stufe ✓.boxwright", "künst/英雄.png");
        QCOMPARE(problemsOf(file), "");
        const QString level = m_folder->path("уровни 关卡/έξοδος.level.json");
        VERIFY_RUNS(BOXWRIGHT_CLI, {"export", file, "-o", level});
        VERIFY_CONTAINS(contentOf(level), "\"künst/英雄.png\"");
        VERIFY_CONTAINS(problemsOf(m_folder->path("שלב.boxwright")), "שלב.boxwright: error");
    }

    void backslashesCountAsSlashes() {
        savePicture(m_folder->path("art/props/a.png"));
        const QString file = withPicture("levels/a.boxwright", R"(..\\art\\props\\a.png)");
        QCOMPARE(problemsOf(file), "");
        VERIFY_CONTAINS(formatted(file), "\"../art/props/a.png\"");
    }

    void aBackslashInARealNameStays() {
#ifdef Q_OS_WIN
        QSKIP("Windows has no such names.");
#endif
        savePicture(m_folder->path("a\\b.png"));
        const QString file = withPicture("a.boxwright", R"(a\\b.png)");
        QCOMPARE(problemsOf(file), "");
        VERIFY_CONTAINS(formatted(file), R"("a\\b.png")");
    }

    void aDriveOrServerThatIsAbsentIsKept() {
        for (const QString& path : {QString("Q:/art/a.png"), QString("//studio/share/a.png")}) {
            const QString file = withPicture("a.boxwright", QString(path).replace('/', R"(\\)"));
            VERIFY_CONTAINS(problemsOf(file), "is missing");
            VERIFY_CONTAINS(formatted(file), '"' + path + '"');
        }
    }

    void artOnAnotherDriveKeepsItsAbsolutePath() {
        const QString drive = qEnvironmentVariable("BOXWRIGHT_OTHER_DRIVE");
        if (drive.isEmpty())
            QSKIP("BOXWRIGHT_OTHER_DRIVE names no second drive of Windows.");
        const QTemporaryDir other(drive + "/art-XXXXXX");
        savePicture(other.filePath("a.png"));
        const QString file =
            withPicture("a.boxwright", other.filePath("a.png").replace(0, 1, drive.left(1).toLower()));
        QCOMPARE(problemsOf(file), "");
        VERIFY_CONTAINS(formatted(file), '"' + other.filePath("a.png") + '"');
        VERIFY_RUNS(BOXWRIGHT_CLI, {"export", file, "-o", m_folder->path("game"), "--bundle"});
        QVERIFY(!contentOf(m_folder->path("game/a.level.json")).contains(drive.toUtf8()));
    }

    void checkWarnsOfAnotherLetterCase() {
        savePicture(m_folder->path("Game/Art/Hero.png"));
        VERIFY_CONTAINS(problemsOf(withPicture("Game/a.boxwright", "art/hero.png")),
                        "\"art/hero.png\" is called \"Art/Hero.png\" on disk");
        const QString file = withPicture("Game/a.boxwright", "Art/Hero.png");
        QCOMPARE(problemsOf(file), "");
#ifdef Q_OS_WIN
        QCOMPARE(problemsOf(file.toLower()), "");
        QCOMPARE(finalPath(file.toLower()), finalPath(file));
        VERIFY_CONTAINS(formatted(file.toLower()), "\"Art/Hero.png\"");
#endif
    }

    void linesEndAlike() {
        VERIFY_RUNS(BOXWRIGHT_CLI,
                    {"script", m_folder->write("s.lua", ""), SOURCE_DIR "/samples/libraries/kit.boxwright",
                     "-o", m_folder->path("kit.boxwright")});
        QCOMPARE(contentOf(m_folder->path("kit.boxwright")),
                 contentOf(SOURCE_DIR "/samples/libraries/kit.boxwright"));
        QCOMPARE(runProgram(BOXWRIGHT_CLI, {"schema", "level"}).out.toUtf8(),
                 contentOf(SOURCE_DIR "/resources/schemas/level.schema.json"));
    }

    void aFileThatIsOpenForAMomentIsReplaced() {
        const QString file = m_folder->write("a.level.json", "old");
        std::ifstream game(toPath(file));
        const auto lettingGo = std::async(std::launch::async, [&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(150));
            game.close();
        });
        QVERIFY(!writeFile(file, "new"));
        QCOMPARE(contentOf(file), "new");
    }

    void aFileThatStaysOpenIsKeptOnWindows() {
#ifndef Q_OS_WIN
        QSKIP("Only Windows refuses to replace an open file.");
#endif
        const QString file = m_folder->write("a.level.json", "old");
        const std::ifstream game(toPath(file));
        VERIFY_CONTAINS(described({writeFile(file, "new").value_or(Problem())}),
                        "another program has it open");
        QCOMPARE(contentOf(file), "old");
        QCOMPARE(QFileInfo(file).dir().entryList(QDir::Files).size(), 1);
    }
};

REGISTER_SUITE(PortableFilesTest)
#include "portable_files_test.moc"
