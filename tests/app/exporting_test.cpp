// Export settings, Run Game and R.U.B.E. JSON.
#include "core/exchange/files.h"
#include "core/exchange/rube_export.h"
#include "tests/support/projects.h"
#include "tests/support/window/driver.h"

#include <boxwright/level_file.h>

#include <QComboBox>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>

using namespace boxwright;

class ExportingTest : public QObject {
    Q_OBJECT

private slots:

    void savingExportsWithImagesAndLoader() {
        Driver user;
        Document document = sampleProject("platformer");
        document.exporting = {.copyImages = true, .loader = Loader::Love};
        user.load(document);
        user.clickOn("section.Export");
        QTest::keyClick(&user.widget("export.onSave"), Qt::Key_Space);
        user.dialogs().files =
            QStringList{user.path("a.level.json"), user.path("a.boxwright"), user.path("b.boxwright")};
        user.trigger("file.export");
        user.waitForBake();
        QVERIFY(QFile::remove(user.path("a.level.json")));
        user.trigger("file.save");
        const Level level = readLevelFile(toPath(user.path("a.level.json"))).value.value();
        const QString picture = QString::fromStdString(
            std::ranges::find(level.bodies, "goal", &LevelBody::id)->images.at(0).file);
        QVERIFY(picture.endsWith("/a.images/goal.png") && QFile::exists(picture) &&
                QFile::exists(user.path("boxwright.lua")));
        QVERIFY(openProject(user.path("a.boxwright")).value.value().exporting == user.document().exporting);
        QVERIFY(QFile::remove(user.path("a.level.json")));
        user.trigger("file.saveAs");
        QVERIFY(QFile::exists(user.path("b.boxwright")) && !QFile::exists(user.path("a.level.json")));
    }

    void aProjectCannotReplaceAnotherKindOfFile() {
        Driver user;
        writeFile(user.path("package.json"), "{}");
        Document document = newProject();
        document.exporting = {.file = user.path("package.json").toStdString(), .onSave = true};
        user.load(document);
        user.dialogs().files = QStringList{user.path("a.boxwright")};
        user.trigger("file.save");
        VERIFY_CONTAINS(user.hint(), "not exported");
        user.trigger("file.export");
        user.waitForBake();
        QCOMPARE(QFile(user.path("package.json")).size(), 2);
    }

    void runGameFillsInItsArguments() {
        Driver user;
        user.drawBox({0, 0}, {1, 1});
        user.hover({2, 3});
        user.dialogs().files = QStringList{user.path("a b; c.level.json")};
        user.dialogs().gameCommand =
            "\"" BOXWRIGHT_CLI "\" render {level} --view game -o \"" + user.path("got {x} {y}.png") + '"';
        user.trigger("file.runGame");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(user.path("got 2.000 3.000.png")), 30000);
        user.dialogs().gameCommand = user.path("absent");
        user.trigger("file.gameCommand");
        user.trigger("file.runGame");
        QTRY_VERIFY(user.dialogs().lastError.contains("did not start"));
    }

    void aRunThatLostItsBodyIsAProblem() {
        Document document = sampleProject("platformer");
        document.runs.at(0).body.clear();
        VERIFY_CONTAINS(described(Baker().bake(document).problems), "The run's body is not in the level");
    }

    void rubeHasMassesLoopsAndGearsLastAndListsItsLosses() {
        const Level level = baked(project(R"('bodies': [
            {'id': 'a', 'type': 'dynamic', 'mirrored': true, 'shapes': [{'id': 's', 'kind': 'box', 'size': [2, 1], 'center': [1, 0], 'oneWay': true}]},
            {'id': 'b', 'type': 'dynamic', 'position': [4, 0], 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]},
            {'id': 'c', 'terrain': true, 'position': [0, -5], 'shapes': [{'id': 's', 'kind': 'box', 'size': [9, 1]}]}], 'joints': [
            {'id': 'g', 'kind': 'gear', 'jointA': 'j', 'jointB': 'k', 'ratio': 2},
            {'id': 'j', 'kind': 'revolute', 'bodyB': 'a'}, {'id': 'k', 'kind': 'revolute', 'bodyB': 'b', 'anchorA': [4, 0], 'breakForce': 9}])"));
        Problems lost;
        const QJsonDocument json =
            QJsonDocument::fromJson(QByteArray::fromStdString(writeRube(level, "/", lost)));
        const QJsonValue body = json["body"][0];
        QVERIFY(json["autoClearForces"].toBool() && body["awake"].toBool() && body["type"] == 2);
        COMPARE_NEAR(body["massData-mass"].toDouble(), 2.0, 1e-6);
        COMPARE_NEAR(body["massData-center"]["x"].toDouble(), -1.0, 1e-6);
        COMPARE_NEAR(body["massData-I"].toDouble(), 2 * 5.0 / 12 + 2, 1e-5);
        QVERIFY(body["fixture"][0]["polygon"]["vertices"]["x"].toArray().contains(-2));
        const QJsonArray loop = json["body"][2]["fixture"][0]["chain"]["vertices"]["x"].toArray();
        QVERIFY(loop.size() == 5 && loop.first() == loop.last());
        const QJsonValue gear = json["joint"][2];
        QVERIFY(gear["type"] == "gear" && gear["joint2"] == 1 && gear["bodyB"] == 1);
        QVERIFY(json["joint"][0]["bodyA"] == 3 && json["body"][3]["type"] == 0);
        for (const char* part : {"body \"a\": R.U.B.E. JSON has no one-way shapes",
                                 "joint \"k\": R.U.B.E. JSON has no joints that break"})
            VERIFY_CONTAINS(described(lost), part);
    }
};

REGISTER_SUITE(ExportingTest)
#include "exporting_test.moc"
