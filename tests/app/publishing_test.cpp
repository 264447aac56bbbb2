// Publish Page, a playtester's run, and bundles.
#include "app/actions/actions.h"
#include "core/exchange/shipping/bundle.h"
#include "tests/support/shipped.h"
#include "tests/support/window/driver.h"

#include <boxwright/draw_list.h>
#include <boxwright/level_file.h>

#include <QDirIterator>
#include <QImage>
#include <QJsonDocument>
#include <QJsonValue>

using namespace boxwright;

class PublishingTest : public QObject {
    Q_OBJECT

    /// A walk to the right finishes it.
    static Document leadingTo(const QString& next) {
        return project(
            walkKeys +
            R"(, {'id': 'goal', 'position': [5, 1], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 2],
            'role': 'sensor', 'onEnter': [{'kind': 'finish', 'level': ')" +
            next + "'}]}]}]");
    }

    static Outputs bundle(const QString& source, const QString& folder) {
        return runProgram(BOXWRIGHT_CLI, {"export", source, "-o", folder, "--bundle"});
    }

    static QStringList filesIn(const QString& folder) {
        QStringList names;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            names << QDir(folder).relativeFilePath(files.next());
        names.replaceInStrings(QRegularExpression("-[0-9a-f]{8}"), "").sort();
        return names;
    }

    static Document withPicture(const QString& file, QRgb color) {
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(color);
        QDir().mkpath(QFileInfo(file).path());
        picture.save(file);
        return project("'bodies': [{'id': 'a', 'images': [{'id': 'i', 'file': '" + file + "'}]}]");
    }

private slots:

    void aPlaytestersRunComesBackAndIsCompared() {
        SKIP_WITHOUT_WASM();
        Driver user;
        saveProject(leadingTo(user.path("two.boxwright")), user.path("one.boxwright"));
        saveProject(leadingTo(user.path("one.boxwright")), user.path("two.boxwright"));
        QVERIFY(user.open(user.path("one.boxwright")));
        user.dialogs().files = QStringList{user.path("game.html")};
        user.trigger("file.publishPage");
        QCOMPARE(user.dialogs().offered.value(0), user.path("game.html"));
        VERIFY_CONTAINS(user.dialogs().offered.value(1), "It has 2 levels");
        SKIP_WITHOUT_HOST_TOOLS();
        const Outputs played = playPages("playtest", {user.path("game.html")});
        QCOMPARE(played.errors, "");
        const QJsonDocument seen = QJsonDocument::fromJson(played.out.toUtf8());
        QVERIFY(seen["outcome"].toString().startsWith("Finished in 0.") &&
                seen["outcome"].toString().endsWith("Next: two"));
        QVERIFY2(seen["counters"].toString().startsWith("coins ") && seen["heard"].toBool(),
                 qPrintable(played.out));

        Preview& preview = user.window().preview();
        const auto watch = [&] {
            preview.stop();
            dropFiles(user.window(), {user.path("one.boxwright-run")}, {});
            return QTest::qWaitFor([&] { return preview.isRunning() && preview.showing().upTo == 0; }, 30000);
        };
        QVERIFY(watch());
        QCOMPARE(user.dialogs().offered.size(), 2);
        VERIFY_CONTAINS(user.dialogs().offered[0], "1. one: finished");
        VERIFY_CONTAINS(preview.showing().caption, "matches it all the way");
        QVERIFY(preview.isPaused() && preview.shownScore().isFinished);
        preview.scrubTo(10);
        QVERIFY(!preview.shownScore().isFinished && preview.shownButtons().right);

        preview.stop();
        user.editor().session.edit("Wall", [](EditState& state) {
            state.document.items.put(bodyOf("wall", BodyType::Static, {2.5, 1}, Box{{1, 2}}));
        });
        QVERIFY(watch());
        VERIFY_CONTAINS(preview.showing().caption, "parts from the playtester's run at 0.3");
        COMPARE_NEAR(preview.showing().mark.value().x, 1.75, 0.1);
        QVERIFY(preview.shownStep() > 15 && preview.shownStep() < 25 && preview.log().lastStep() > 100);

        user.dialogs().attempt = 1;
        QVERIFY(watch());
        QCOMPARE(user.window().files().name(), "two");
        VERIFY_CONTAINS(preview.showing().caption, "matches");
        QVERIFY(preview.shownScore().counter("coins") >= 1);
    }

    void playLeadsOnWithoutEditingAndStopComesBack() {
        Driver user;
        saveProject(leadingTo(user.path("two.boxwright")), user.path("one.boxwright"));
        saveProject(leadingTo(""), user.path("two.boxwright"));
        ProjectFiles& files = user.window().files();
        for (const char* name : {"two.boxwright", "one.boxwright"}) {
            user.open(user.path(name));
            user.editor().session.select(Selection::of(ItemId{"goal"}));
        }
        const auto holdRight = [&](bool repeats) {
            QKeyEvent press(QEvent::KeyPress, Qt::Key_Right, {}, {}, repeats);
            QCoreApplication::sendEvent(&user.window().canvas(), &press);
        };
        user.waitForBake();
        user.trigger("preview.play");
        holdRight(false);
        QVERIFY(QTest::qWaitFor(
            [&] {
                holdRight(true);
                return files.name() == "two" && user.window().preview().isRunning();
            },
            30000));
        user.trigger("edit.escape");
        holdRight(true);
        QCOMPARE(files.name(), "one");
        QVERIFY(!files.titleOf(0).endsWith('*') && !files.titleOf(1).endsWith('*'));
        holdRight(false);
        QVERIFY(files.titleOf(files.current()).endsWith('*'));
    }

    void aDamagedRunOrABrokenNextLevelIsNamed() {
        Driver user;
        writeFile(user.path("a.boxwright-run"),
                  R"({"format": "boxwright-run", "version": 1, "attempts": [{"level": "a", "steps": -4}]})");
        user.dialogs().files = QStringList{user.path("a.boxwright-run")};
        user.trigger("file.openRun");
        VERIFY_CONTAINS(user.dialogs().lastError, "-4 is out of range");
        user.load(leadingTo(user.path("gone.boxwright")));
        user.dialogs().files = QStringList{user.path("game.html")};
        user.trigger("file.publishPage");
        VERIFY_CONTAINS(user.dialogs().lastError, "gone.boxwright");
        QVERIFY(!QFile::exists(user.path("game.html")));
    }

    void aBundleStandsAlone() {
        Driver user;
        QVERIFY(user.open(SOURCE_DIR "/samples/quest-1.boxwright"));
        user.dialogs().files = QStringList{user.path("out")};
        user.trigger("file.exportBundle");
        VERIFY_CONTAINS(user.dialogs().offered.value(1), "Levels: 3.");
        QVERIFY(QDir().rename(user.path("out"), user.path("moved")));
        for (const char* name : {"quest-1", "quest-2", "quest-3"}) {
            const QString file = user.path("moved/") + name + ".level.json";
            QVERIFY(!contentOf(file).contains("../") && !contentOf(file).contains(":/"));
            QCOMPARE(runProgram(BOXWRIGHT_CLI, {"check", file, "--strict"}).errors, "");
            const Level level = readLevelFile(toPath(file)).value.value();
            QVERIFY(!picturesOf(level).empty() && !soundsOf(level).empty());
        }
        QVERIFY(contentOf(user.path("moved/quest-1.level.json")).contains("\"quest-2.level.json\""));
    }

    void aFoldersBundleLeavesOutLibraries() {
        const ImportFolder folder;
        QDir().mkpath(folder.path("game/caves"));
        saveProject(withPicture(folder.path("art/a/rock.png"), 0xff0000), folder.path("game/a.boxwright"));
        saveProject(withPicture(folder.path("art/b/rock.png"), 0x00ff00),
                    folder.path("game/caves/a.boxwright"));
        saveProject(newProject(), folder.path("game/kit.boxwright"));
        const Outputs outputs = bundle(folder.path("game"), folder.path("out"));
        QCOMPARE(outputs.errors, folder.path("game/kit.boxwright") + ": left out, since it is a library\n");
        QCOMPARE(filesIn(folder.path("out")), (QStringList{"a.level.json", "caves/a.level.json",
                                                           "pictures/rock.png", "pictures/rock.png"}));
        const Level cave = readLevelFile(toPath(folder.path("out/caves/a.level.json"))).value.value();
        QCOMPARE(QImage(QString::fromStdString(picturesOf(cave).at(0))).pixel(0, 0), 0xff00ff00U);
    }

    void aBundleRemovesOnlyItsOwnStaleFiles() {
        const ImportFolder folder;
        const auto exportWith = [&](const QString& level, const QString& picture) {
            saveProject(withPicture(folder.path(picture + ".png"), 0xff0000),
                        folder.path(level + ".boxwright"));
            return bundle(folder.path(level + ".boxwright"), folder.path("out")).errors;
        };
        folder.write("out/pictures/mine.png", "");
        for (const auto& [level, picture] :
             {std::pair("a", "shared"), {"b", "shared"}, {"a", "stale"}, {"a", "edited"}})
            QCOMPARE(exportWith(level, picture), "");
        QCOMPARE(filesIn(folder.path("out/pictures")), (QStringList{"edited.png", "mine.png", "shared.png"}));
        folder.write("out/pictures/" + QDir(folder.path("out/pictures")).entryList({"edited*"}).value(0),
                     "by hand");
        VERIFY_CONTAINS(exportWith("a", "shared"), "It has been changed, so it stays.");

        const QString outside = folder.write("outside.txt", "");
        folder.write("out/" + bundleListName,
                     "{'a.boxwright': {'../outside.txt': "
                     "'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855'}}");
        QCOMPARE(exportWith("a", "shared"), "");
        QVERIFY(QFile::exists(outside));
        SKIP_WITHOUT_LINKS();
        QVERIFY(QFile::remove(folder.path("out/a.level.json")) &&
                QFile::link(outside, folder.path("out/a.level.json")));
        VERIFY_CONTAINS(exportWith("a", "shared"), "A link leads it out of the folder.");
        QCOMPARE(contentOf(outside), "");
    }

    void whatIsNoPictureIsNotTakenAlong() {
        const ImportFolder folder;
        saveProject(project("'bodies': [{'id': 'a', 'images': [{'id': 'i', 'file': '" +
                            folder.write("diary.png", "dear") + "'}]}]"),
                    folder.path("a.boxwright"));
        VERIFY_CONTAINS(bundle(folder.path("a.boxwright"), folder.path("out")).errors, "is in no format");
        QCOMPARE(filesIn(folder.path("out")), QStringList{"a.level.json"});
        QVERIFY(contentOf(folder.path("out/a.level.json")).contains("\"missing/diary.png\""));
    }
};

REGISTER_SUITE(PublishingTest)
#include "publishing_test.moc"
