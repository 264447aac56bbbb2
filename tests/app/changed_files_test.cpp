// The window loses no one's work when files are merged, spoiled, grown, moved or changed after a crash.
#include "core/document/file/project_file.h"
#include "core/document/file/saved_project.h"
#include "core/document/merge/merge.h"
#include "tests/support/imports.h"
#include "tests/support/window/driver.h"

#include <QLabel>
#include <QTreeWidget>

#ifndef Q_OS_WIN
#include <sys/resource.h>
#endif

#include <csignal>

using namespace boxwright;

class ChangedFilesTest : public QObject {
    Q_OBJECT
    std::optional<ImportFolder> m_folder;

    QString saved(const QString& name, const QString& keys) const {
        return m_folder->writeBytes(name, projectText(keys).c_str());
    }

    static QString idsIn(const Document& document) {
        QStringList ids;
        for (const Body& body : itemsOfKind<Body>(document))
            ids << body.id.text.c_str();
        return ids.join(' ');
    }

    static void addItem(Driver& driver, const std::string& id) {
        driver.editor().session.edit("Add", [&](EditState& state) {
            state.document.items.put(bodyOf(id, BodyType::Static, {}, Box()));
        });
    }

    QStringList copies() const {
        QStringList files;
        for (QDirIterator found(m_folder->path("data"), {"*.boxwright"}, QDir::Files,
                                QDirIterator::Subdirectories);
             found.hasNext();)
            files << found.next();
        return files;
    }

    /// An editor that ends without being closed leaves its copies, as one that crashes does.
    void crashAfterAddingTo(const QString& file) const {
        Driver driver(m_folder->path("data"));
        driver.open(file);
        addItem(driver, "mine");
        QTRY_COMPARE(copies().size(), 1);
    }

private slots:

    void init() { m_folder.emplace(); }

    void conflictsAreListedAndTakenOneByOne() {
        const MergeResult merged = mergeProjects(
            project("'bodies': [{'id': 'a', 'name': 'Door'}, {'id': 'b'}]"),
            project("'bodies': [{'id': 'a', 'name': 'Door', 'angle': 1}, {'id': 'b', 'angle': 1}]"),
            project("'bodies': [{'id': 'a', 'name': 'Door', 'angle': 2}, {'id': 'c'}]"));
        const QString file = m_folder->writeBytes("a.boxwright", writeSavedProject(*merged.project).c_str());
        Driver driver;
        QVERIFY(driver.open(file));
        auto& list = static_cast<QTreeWidget&>(driver.widget("conflicts.list"));
        QCOMPARE(list.topLevelItemCount(), 2);
        const auto cell = [&](int row, int column) { return list.topLevelItem(row)->text(column); };
        QCOMPARE((QStringList{cell(0, 0), cell(0, 1), cell(0, 2), cell(0, 3), cell(1, 3)}),
                 (QStringList{"body \"Door\"", "angle", "1", "2", "(none)"}));
        QVERIFY(!driver.waitForBake().isPlayable());

        driver.clickOn("conflicts.theirs");
        QCOMPARE(bodyWithId(driver.document(), "a").angle, 2.0);
        driver.trigger("file.save");
        QCOMPARE(contentOf(file).count("<<<<<<<"), 1);
        driver.trigger("edit.undo");
        QVERIFY(list.topLevelItemCount() == 2 && bodyWithId(driver.document(), "a").angle == 1);
        driver.trigger("edit.redo");
        driver.clickOn("conflicts.ours");
        QVERIFY(!list.isVisible() && driver.waitForBake().isPlayable());
        driver.trigger("file.save");
        QCOMPARE(contentOf(file).toStdString(),
                 writeProject(project("'bodies': [{'id': 'a', 'name': 'Door', 'angle': 2}, {'id': 'b', "
                                      "'angle': 1}, {'id': 'c'}]")));
    }

    void aBodyThatIsSpoiledOnDiskKeepsItsJointAndItsText() {
        const QString joints = ", 'joints': [{'id': 'j', 'kind': 'weld', 'bodyB': 'b'}]";
        const QString file = saved("a.boxwright", "'bodies': [{'id': 'a'}, {'id': 'b'}]" + joints);
        Driver driver;
        driver.open(file);
        saved("a.boxwright", "'bodies': [{'id': 'a'},\n{'id': 'b', 'angle': 'up'}]" + joints);
        QTRY_COMPARE(idsIn(driver.document()), "a");
        QCOMPARE(driver.document().joints.size(), 1U);
        QCOMPARE(driver.waitForBake().problems.at(0).place.line, 2);
        addItem(driver, "c");
        driver.trigger("file.save");
        const QByteArray text = contentOf(file);
        VERIFY_CONTAINS(text, R"({"id": "b", "angle": "up"})");
        QCOMPARE(driver.waitForBake().problems.at(0).place.line,
                 text.left(text.indexOf("\"up\"")).count('\n') + 1);
        driver.clickOn("unread.delete");
        QVERIFY(driver.document().unread.empty());
        driver.trigger("edit.undo");
        QCOMPARE(driver.document().unread.size(), 1U);
    }

    void aLibraryThatGrowsPastTheLimitsIsAnErrorAndTheLevelStillOpens() {
        const auto listOf = [](int count, const QString& more) {
            QStringList bodies;
            for (int i = 0; i < count; ++i)
                bodies << QString("{'id': 'b%1'%2}").arg(i).arg(more);
            return "'bodies': [" + bodies.join(',') + ']';
        };
        const auto saveLibrary = [&](int parts) {
            saved("lib.boxwright", "'prefabs': [{'id': 'p', " + listOf(parts, "") + "}]");
        };
        saveLibrary(1);
        const QString file = saved("a.boxwright", "'libraries': ['lib.boxwright'], " +
                                                      listOf(400, ", 'kind': 'instance', 'prefab': 'p'"));
        Driver driver;
        driver.open(file);
        QVERIFY(driver.waitForBake().problems.empty());
        saveLibrary(1000);
        QTRY_VERIFY(!driver.waitForBake().isPlayable());
        QCOMPARE(driver.waitForBake().problems.size(), 1U);
        VERIFY_CONTAINS(described(driver.waitForBake().problems), "more than 300,000 bodies");
        addItem(driver, "mine");
        driver.trigger("file.save");
        QCOMPARE(openProject(file).value.value().items.size(), 401U);
        driver.editor().session.edit("Delete", [](EditState& state) {
            for (int i = 1; i < 400; ++i)
                state.document.items.erase({"b" + std::to_string(i)});
        });
        QCOMPARE(driver.waitForBake().level->bodies.size(), 1001U);
    }

    void aFileThatChangedAfterTheCrashIsAskedAbout_data() {
        QTest::addColumn<int>("answer");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<bool>("isACopy");
        QTest::newRow("merge") << static_cast<int>(Dialogs::Reconciling::Merge) << "a mine pulled" << false;
        QTest::newRow("keep mine") << static_cast<int>(Dialogs::Reconciling::KeepMine) << "a b mine" << false;
        QTest::newRow("open both") << static_cast<int>(Dialogs::Reconciling::TakeFile) << "a b mine" << true;
    }

    void aFileThatChangedAfterTheCrashIsAskedAbout() {
        QFETCH(int, answer);
        QFETCH(QString, shown);
        QFETCH(bool, isACopy);
        const QString file = saved("a.boxwright", "'bodies': [{'id': 'a'}, {'id': 'b'}]");
        crashAfterAddingTo(file);
        saved("a.boxwright", "'bodies': [{'id': 'a'}, {'id': 'pulled'}]");
        Driver driver(m_folder->path("data"));
        driver.dialogs().answer = Dialogs::Answer::Save;
        driver.dialogs().reconciling = static_cast<Dialogs::Reconciling>(answer);
        driver.window().files().offerRecovery();
        QCOMPARE(driver.dialogs().questionCount, 1);
        QCOMPARE(idsIn(driver.document()), shown);
        QCOMPARE(driver.window().files().file().isEmpty(), isACopy);
        QVERIFY(driver.editor().session.history().isModified());
        QCOMPARE(copies().size(), 1);
    }

    void aChangeThatWasLeftUndecidedIsNeitherSavedOverNorForgottenInACrash() {
        const QString file = saved("a.boxwright", "'bodies': [{'id': 'a'}]");
        {
            Driver driver(m_folder->path("data"));
            driver.open(file);
            addItem(driver, "mine");
            driver.dialogs().reconciling = Dialogs::Reconciling::Later;
            driver.dialogs().whileAsking = [&] { QTRY_COMPARE(copies().size(), 1); };
            saved("a.boxwright", "'bodies': [{'id': 'a'}, {'id': 'pulled'}]");
            QVERIFY(!driver.save());
            const int asked = driver.dialogs().questionCount;
            QVERIFY(!driver.save());
            QCOMPARE(driver.dialogs().questionCount, asked + 1);
            QCOMPARE(idsIn(*openProject(file).value), "a pulled");
        }
        Driver driver(m_folder->path("data"));
        driver.dialogs().answer = Dialogs::Answer::Save;
        driver.dialogs().reconciling = Dialogs::Reconciling::Merge;
        driver.window().files().offerRecovery();
        QCOMPARE(idsIn(driver.document()), "a mine pulled");
    }

    void savingABrokenRecordToAnotherFolderWarnsOfItsPaths() {
        Driver driver;
        driver.open(
            saved("a.boxwright",
                  "'bodies': [{'id': 'a', 'angle': 'up', 'images': [{'id': 'i', 'file': 'a.png'}]}]"));
        driver.dialogs().files = {driver.path("b.boxwright")};
        driver.trigger("file.saveAs");
        VERIFY_CONTAINS(driver.dialogs().lastError, "The paths in this record were not changed.");
    }

    void aFileThatWasOnlyTouchedAfterTheCrashIsNotAskedAbout() {
        const QString file = saved("a.boxwright", "'bodies': [{'id': 'a'}]");
        crashAfterAddingTo(file);
        saved("a.boxwright", "'bodies': [ {'id': 'a'} ]");
        Driver driver(m_folder->path("data"));
        driver.dialogs().answer = Dialogs::Answer::Save;
        driver.window().files().offerRecovery();
        QCOMPARE(driver.dialogs().questionCount, 0);
        QCOMPARE(idsIn(driver.document()), "a mine");
    }

    void aChangeDuringUnsavedWorkCanBeMerged() {
        Driver driver;
        driver.open(saved("a.boxwright", "'bodies': [{'id': 'a'}]"));
        addItem(driver, "mine");
        driver.dialogs().reconciling = Dialogs::Reconciling::Merge;
        saved("a.boxwright", "'bodies': [{'id': 'pulled'}]");
        QTRY_COMPARE(idsIn(driver.document()), "mine pulled");
        QVERIFY(driver.editor().session.history().isModified());
    }

    void oneFailedRecoveryCopyStopsNoOtherAndNonePileUp() {
#ifdef Q_OS_WIN
        QSKIP("Windows has no limit on the size of a process's files.");
#else
        Driver driver(m_folder->path("data"));
        QStringList notices;
        connect(&driver.editor().session, &Session::notice, this,
                [&](const QString& text) { notices << text; });
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &before); });
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit tight{20'000, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        for (const std::string& id : {std::string("first"), std::string(30'000, 'x'), std::string("third")}) {
            driver.window().files().createNew();
            addItem(driver, id);
        }
        for (const char* id : {"later", "latest"}) {
            addItem(driver, id);
            QTRY_VERIFY(std::ranges::any_of(
                copies(), [&](const QString& copy) { return contentOf(copy).contains(id); }));
            QCOMPARE(copies().size(), 2);
        }
        QCOMPARE(notices.filter("would not survive a crash").size(), 1);
        setrlimit(RLIMIT_FSIZE, &before);
        QTRY_COMPARE(copies().size(), 3);
#endif
    }

    void watchingSurvivesAFolderThatGoesAndComesBack() {
        const auto checkOut = [&](const QString& id) {
            saved("game/shared/lib.boxwright", "'materials': [{'id': '" + id + "'}]");
            return saved("game/levels/a.boxwright",
                         "'libraries': ['../shared/lib.boxwright'], 'bodies': [{'id': '" + id + "'}]");
        };
        Driver driver;
        driver.open(checkOut("first"));
        const auto shows = [&](const char* id) {
            return idsIn(driver.document()) == id && findMaterial(driver.document(), id);
        };
        QVERIFY(QDir(m_folder->path("game")).removeRecursively());
        QTRY_VERIFY(driver.editor().session.history().isModified() &&
                    !findMaterial(driver.document(), "first"));
        checkOut("second");
        QTRY_VERIFY(shows("second"));
        QVERIFY(QDir().rename(m_folder->path("game"), m_folder->path("old")));
        checkOut("third");
        QTRY_VERIFY(shows("third"));
        saved("game/shared/lib.boxwright", "'materials': [{'id': 'fourth'}]");
        QTRY_VERIFY(findMaterial(driver.document(), "fourth"));
        QVERIFY(!driver.editor().session.history().isModified());
    }

    void saveAsIntoTheRenamedFolderKeepsItsLinks() {
        m_folder->write("outside.png", "");
        m_folder->write("old/art/a.png", "");
        saved("old/lib.boxwright", "'bodies': []");
        const QString keys = "'export': {'file': 'a.level.json'}, 'libraries': ['lib.boxwright'], "
                             "'materials': [{'id': 'm', 'texture': '../outside.png'}], "
                             "'prefabs': [{'id': 'p', 'bodies': [{'id': 'b', 'images': [{'id': 'i', 'file': "
                             "'art/a.png'}]}]}], "
                             "'bodies': [{'id': 'a', 'images': [{'id': 'i', 'file': 'art/a.png'}, {'id': "
                             "'j', 'file': 'art/lost.png'}]}]";
        Driver driver;
        driver.open(saved("old/a.boxwright", keys));
        QVERIFY(QDir().rename(m_folder->path("old"), m_folder->path("new")));
        const QString file = m_folder->path("new/a.boxwright");
        driver.dialogs().files = {file};
        driver.trigger("file.saveAs");
        QCOMPARE(contentOf(file).toStdString(), writeProject(project(keys)));
        driver.trigger("edit.undo");
        driver.trigger("file.save");
        QCOMPARE(contentOf(file).toStdString(), writeProject(project(keys)));
    }

    void oneClickUpgradesTheLevelAndUndoTakesItBack() {
        const QString file = saved("a.boxwright", "'bodies': []");
        Driver driver;
        driver.open(file);
        QCOMPARE(driver.waitForBake().level->version, 1);
        driver.trigger("file.upgrade");
        QCOMPARE(driver.waitForBake().level->version, 2);
        driver.trigger("edit.undo");
        driver.trigger("file.save");
        VERIFY_CONTAINS(contentOf(file), "\"version\": 1,");
    }
};

REGISTER_SUITE(ChangedFilesTest)
#include "changed_files_test.moc"
