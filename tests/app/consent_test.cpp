// A project from elsewhere makes the editor write nothing outside its folder, and replace nothing, unasked.
#include "app/files/library_commands.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/window/driver.h"

#include <QImage>

using namespace boxwright;

class ConsentTest : public QObject {
    Q_OBJECT
    std::optional<ImportFolder> m_folder;

    QString path(const QString& name) const { return finalPath(m_folder->path(name)); }

    QString download(const QString& keys) const {
        return m_folder->writeBytes(
            "download/a.boxwright",
            projectText(keys + ", 'bodies': [{'id': 'a', 'images': [{'id': 'i', 'file': 'sketch.txt'}]}]")
                .c_str());
    }

    void link(const QString& target, const QString& name) const {
        QVERIFY(QFile::link(target, m_folder->path("download/" + name)));
    }

    void paint(Qt::GlobalColor color) const {
        QImage picture(2, 2, QImage::Format_RGB32);
        picture.fill(color);
        QVERIFY(picture.save(m_folder->path("download/sketch.txt"), "png"));
    }

    /// Every file but the project, with its content.
    QMap<QString, QByteArray> files() const {
        QMap<QString, QByteArray> all;
        for (QDirIterator found(path(""), QDir::Files, QDirIterator::Subdirectories); found.hasNext();)
            if (const QString file = found.next(); !file.endsWith("a.boxwright"))
                all[file] = contentOf(file);
        return all;
    }

    static void save(Driver& driver) { driver.trigger("file.save"); }

private slots:

    void init() {
        m_folder.emplace();
        m_folder->write("mygame/boxwright.lua", "-- my own edited loader");
        m_folder->write("mygame/scene.json", "{'autoClearForces': true, 'body': []}");
        m_folder->write("mygame/old.level.json", "{\n  'format': 'boxwright-level', 'version': 1}");
        m_folder->write("mygame/notes.txt", "my notes");
        m_folder->write("mygame/art/sketch.txt", "my sketch");
        m_folder->write("download/package.json", "{}");
        paint(Qt::red);
    }

    void anExportAsksFirst_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("linked");
        QTest::addColumn<QString>("asked");
        QTest::newRow("another tool's scene") << "'file': '../mygame/scene.json', 'loader': 'love'" << ""
                                              << "mygame/boxwright.lua mygame/scene.json";
        QTest::newRow("another level")
            << "'file': '../mygame/old.level.json'" << "" << "mygame/old.level.json";
        QTest::newRow("a new file") << "'file': '../download2.json'" << "" << "download2.json";
        QTest::newRow("a file beside it") << "'file': 'package.json'" << "" << "download/package.json";
        QTest::newRow("a linked loader") << "'file': 'b.json', 'loader': 'web'"
                                         << "../mygame/notes.txt boxwright.mjs" << "mygame/notes.txt";
        QTest::newRow("a linked folder")
            << "'file': 'b.json', 'copyImages': true" << "../mygame/art b.images" << "mygame/art/sketch.txt";
        QTest::newRow("a link to nothing")
            << "'file': 'b.json'" << "../mygame/new.sh b.json" << "mygame/new.sh";
        QTest::newRow("a link on the way") << "'file': 'out/b.json'" << "../mygame out" << "mygame/b.json";
    }

    void anExportAsksFirst() {
        QFETCH(QString, settings);
        QFETCH(QString, linked);
        QFETCH(QString, asked);
        if (!linked.isEmpty()) {
            SKIP_WITHOUT_LINKS();
            link(linked.section(' ', 0, 0), linked.section(' ', 1));
        }
        const QString project = download("'export': {'onSave': true, " + settings + '}');
        QStringList expected;
        for (const QString& name : asked.split(' '))
            expected << path(name);
        const auto before = files();
        Driver driver;
        driver.open(project);
        save(driver);
        save(driver);
        QCOMPARE(driver.dialogs().askedPaths, expected);
        QCOMPARE(files(), before);

        driver.dialogs().consent = Dialogs::Consent::Write;
        driver.waitForBake();
        driver.trigger("file.export");
        QCOMPARE(driver.dialogs().askedPaths, expected + expected);
        for (const QString& file : expected)
            QVERIFY(contentOf(file) != before.value(file));

        // The consent outlasts the tab, and covers a picture that changes.
        save(driver);
        driver.trigger("file.close");
        driver.open(project);
        paint(Qt::blue);
        save(driver);
        VERIFY_CONTAINS(driver.hint(), "Saved, and exported");
        QCOMPARE(driver.dialogs().askedPaths, expected + expected);
    }

    void itsOwnFolderAndTheReleasedLoaderNeedNoQuestion() {
        m_folder->writeBytes("download/boxwright.lua",
                             contentOf(SOURCE_DIR "/tests/released/loaders/boxwright.lua"));
        Driver driver;
        driver.open(
            download("'export': {'onSave': true, 'file': 'b.json', 'loader': 'love', 'copyImages': true}"));
        save(driver);
        paint(Qt::blue);
        save(driver);
        QCOMPARE(driver.dialogs().askedPaths, QStringList());
        QCOMPARE(contentOf(path("download/b.images/sketch.txt")), contentOf(path("download/sketch.txt")));
        QCOMPARE(contentOf(path("download/boxwright.lua")),
                 contentOf(SOURCE_DIR "/resources/loaders/boxwright.lua"));
    }

    void anEditedLoaderIsKeptOnRequestUntilItChangesAgain() {
        Driver driver;
        driver.open(download("'export': {'onSave': true, 'file': 'b.json', 'loader': 'love'}"));
        save(driver);
        driver.dialogs().consent = Dialogs::Consent::WriteButKeepLoader;
        for (const char* edit : {"-- mine", "-- mine", "-- mine again"}) {
            const QString loader = m_folder->write("download/boxwright.lua", edit);
            QFile::remove(path("download/b.json"));
            save(driver);
            QCOMPARE(contentOf(loader), edit);
            QVERIFY(QFile::exists(path("download/b.json")));
        }
        QCOMPARE(driver.dialogs().askedPaths.size(), 2);
    }

    void aChosenNameCountsUnlessItIsALink() {
        SKIP_WITHOUT_LINKS();
        link("../mygame/notes.txt", "a.level.json");
        link("../mygame/notes.txt", "copy.boxwright");
        Driver driver;
        driver.open(download("'materials': []"));
        driver.waitForBake();
        driver.dialogs().files = {m_folder->path("download/a.level.json"),
                                  m_folder->path("download/copy.boxwright"), path("mygame/scene.json")};
        for (const char* action : {"file.export", "file.saveAs", "file.export"})
            driver.trigger(action);
        QCOMPARE(driver.dialogs().askedPaths, QStringList(2, path("mygame/notes.txt")));
        QCOMPARE(contentOf(path("mygame/notes.txt")), "my notes");
        VERIFY_CONTAINS(contentOf(path("mygame/scene.json")), "boxwright-level");
    }

    void aLibraryElsewhereIsAskedAbout() {
        Driver driver;
        driver.open(download("'libraries': ['../mygame/any-name.cfg'], 'materials': [{'id': 'm'}]"));
        const auto before = files();
        moveToLibrary(driver.window(), {{Reference::Material, "m"}});
        QCOMPARE(driver.dialogs().askedPaths, QStringList(path("mygame/any-name.cfg")));
        QCOMPARE(files(), before);
        QCOMPARE(driver.document().materials.size(), 1U);
        driver.dialogs().consent = Dialogs::Consent::Write;
        moveToLibrary(driver.window(), {{Reference::Material, "m"}});
        QTRY_VERIFY(driver.document().materials.empty());
        QCOMPARE(openProject(path("mygame/any-name.cfg")).value->materials.size(), 1U);
    }

    void soIsOneThatTheProjectLeadsTo() {
        const QString library =
            m_folder->writeBytes("mygame/lib.boxwright", projectText("'materials': [{'id': 'm'}]").c_str());
        Driver driver;
        driver.open(download("'libraries': ['../mygame/lib.boxwright']"));
        const auto before = files();
        emit driver.editor().libraryRequested(library);
        driver.drawBox({0, 0}, {1, 1});
        save(driver);
        QCOMPARE(driver.dialogs().askedPaths, QStringList(finalPath(library)));
        QCOMPARE(files(), before);
    }

    void theCommandLineDoesNotExportOverAnotherProject() {
        const ImportFolder folder;
        const QString other = folder.writeBytes("other.boxwright", projectText("'bodies':[]").c_str());
        for (const char* command : {"export", "render"}) {
            const Outputs outputs =
                runProgram(BOXWRIGHT_CLI, {command, SOURCE_DIR "/samples/hills.boxwright", "-o", other});
            VERIFY_CONTAINS(outputs.errors, "would overwrite a project");
            QVERIFY(openProject(other).value);
        }
    }
};

REGISTER_SUITE(ConsentTest)
#include "consent_test.moc"
