// Scripts in the window: the console, the Scripts menu, consent, checks and canceling.
#include "core/exchange/files.h"
#include "tests/support/scripts.h"
#include "tests/support/window/driver.h"

#include <QDialog>
#include <QDir>
#include <QMenu>
#include <QPlainTextEdit>

using namespace boxwright;

namespace {

class Scripter : public Driver {
public:
    Scripter() { load(yardProject()); }

    void enter(const QString& line) {
        trigger("script.console");
        auto& edit = static_cast<QLineEdit&>(widget("consoleLine"));
        edit.setText(line);
        QTest::keyClick(&edit, Qt::Key_Return);
    }

    void finishScript() { window().scriptRunner().job().finish(); }

    QString log() { return window().findChild<QPlainTextEdit*>("consoleLog")->toPlainText(); }

    /// Opens the menu. Null if it has no such entry.
    QAction* entry(const QString& text) {
        emit window().findChild<QMenu*>("scriptsMenu") -> aboutToShow();
        window().scripts().job().finish();
        emit window().findChild<QMenu*>("scriptsMenu") -> aboutToShow();
        for (const char* menu : {"scriptsMenu", "scriptExamplesMenu"})
            for (QAction* action : window().findChild<QMenu*>(menu)->actions())
                if (action->text() == text)
                    return action;
        return nullptr;
    }

    void shelve(const QString& file, std::string_view text) {
        QDir().mkpath(QFileInfo(file).path());
        writeFile(file, text);
    }

    QString findings() {
        window().scripts().job().finish();
        return described(editor().runChecks.problems());
    }
};

} // namespace

class ScriptingTest : public QObject {
    Q_OBJECT
private slots:

    void aLineOfTheConsoleIsOneUndoStep() {
        Scripter user;
        user.enter("crate = project:get('crate')");
        user.finishScript();
        QVERIFY(!user.editor().session.history().undoLabel());
        user.enter("crate.angle = 1  project:add{name = '<b>x'}  print(project:find{name = '<b>x'}[1].name)");
        user.finishScript();
        QCOMPARE(user.document().items.size(), 5U);
        QVERIFY2(user.log().endsWith("\n<b>x"), qPrintable(user.log()));
        user.trigger("edit.undo");
        QVERIFY(user.document() == yardProject());
        QTest::keyClick(&user.widget("consoleLine"), Qt::Key_Up);
        VERIFY_CONTAINS(static_cast<QLineEdit&>(user.widget("consoleLine")).text(), "crate.angle = 1");
    }

    void whateverAScriptDoesTheProjectStays() {
        Scripter user;
        const QString change = "project:get('crate').angle = 1  ";
        user.enter(change + "error('oh')");
        user.finishScript();
        VERIFY_CONTAINS(user.log(), "console, line 1: oh");
        user.enter(change + "local s = 'x' while true do s = s .. s end");
        user.finishScript();
        VERIFY_CONTAINS(user.log(), "more than its 512 MB");
        user.enter(change + "while true do print('on') end");
        QVERIFY(user.window().scriptRunner().job().isRunning());
        user.trigger("edit.escape");
        QVERIFY(!user.window().scriptRunner().job().isRunning());
        QVERIFY(user.document() == yardProject() && !user.editor().session.history().undoLabel());

        user.enter(change + "while true do end");
        user.window().canvas().setFocus();
        user.drawBox({3, 3}, {4, 4});
        VERIFY_CONTAINS(user.log().right(300), "was stopped, since the project was edited");
        user.enter("#project.bodies + project:get('crate').angle");
        user.finishScript();
        QVERIFY2(user.log().endsWith("\n5.0"), qPrintable(user.log().right(200)));
    }

    void aCommandsParametersBecomeADialog() {
        Scripter user;
        user.entry("Staircase…")->trigger();
        user.type("parameter.steps", "0");
        static_cast<QDialog&>(user.widget("parameterDialog")).accept();
        VERIFY_CONTAINS(static_cast<QLabel&>(user.widget("refusal")).text(), "from 1 to 500");
        user.type("parameter.rise", "0.5");
        static_cast<QLineEdit&>(user.widget("parameter.steps")).setFocus();
        static_cast<QLineEdit&>(user.widget("parameter.steps")).selectAll();
        QTest::keyClicks(&user.widget("parameter.steps"), "3");
        user.accept("parameterDialog");
        user.finishScript();
        COMPARE_NEAR(areaOf(user.body()), 6 * 0.5 * 0.5, 1e-9);
        QCOMPARE(user.body().position, (Vec2{0, 3}));
        QCOMPARE(*user.editor().session.history().undoLabel(), "Staircase");
    }

    void aScriptWorksOnTheOpenPrefab() {
        Scripter user;
        emit user.editor().prefabRequested("coin");
        user.enter("project.bodies[1].shapes[1].radius = 2");
        user.finishScript();
        const Prefab& coin = *user.editor().session.project().prefabs.find({"coin"});
        QCOMPARE(std::get<Circle>(findBody(coin, {"disc"})->shapes[0].geometry).radius, 2.0);
    }

    void theUsersOwnScriptsNeedNoConsent() {
        Scripter user;
        user.shelve(ScriptShelf::userFolder() + "/turn & go.lua", "project:selected()[1].angle = 2");
        user.shelve(ScriptShelf::userFolder() + "/count.lua",
                    "boxwright.registerFormat('Count', function(level) return #level.bodies .. '' end)");
        user.editor().session.select(Selection::of(ItemId{"ramp"}));
        user.entry("turn && go")->trigger();
        user.finishScript();
        QCOMPARE(user.body().angle, 2.0);
        user.dialogs().files = {user.path("count.txt")};
        user.entry("Export as Count…")->trigger();
        user.finishScript();
        QCOMPARE(contentsOf(user.path("count.txt")), "4");
    }

    void aProjectsScriptsRunOnlyAsTheyWereAllowed() {
        Scripter user;
        const std::string rule =
            "boxwright.registerCheck('Rule', function(report) report(project:get('ramp'), 'Steep.') end)";
        const QString file = user.path("game/yard.boxwright");
        user.shelve(user.path("game/scripts/rule.lua"), rule);
        saveProject(yardProject(), file);
        QVERIFY(user.open(file));
        user.trigger("script.check");
        user.trigger("script.allow");
        QCOMPARE(user.dialogs().offered, QStringList("rule.lua"));
        QVERIFY(!user.findings().contains("Steep"));

        user.dialogs().scriptConsent = Dialogs::ScriptConsent::AllowThese;
        user.trigger("script.allow");
        VERIFY_CONTAINS(user.findings(), "body \"ramp\": Rule: Steep.");

        // Opening it again runs nothing until the first edit.
        QVERIFY(user.window().files().close() && user.open(file));
        user.waitForBake();
        QTest::qWait(400);
        QVERIFY(user.window().scripts().scripts().empty() && !user.findings().contains("Steep"));
        user.drawBox({3, 3}, {4, 4});
        QTRY_VERIFY(user.findings().contains("Steep"));

        user.shelve(user.path("game/scripts/rule.lua"), rule + "\nerror('changed')");
        user.trigger("script.check");
        QVERIFY(!user.findings().contains("Steep") && !user.findings().contains("changed"));
        user.dialogs().scriptConsent = Dialogs::ScriptConsent::AllowFolder;
        user.trigger("script.allow");
        VERIFY_CONTAINS(user.findings(), "rule.lua, line 2: changed");
        user.trigger("script.revoke");
        QVERIFY(!user.findings().contains("changed"));
    }
};

REGISTER_SUITE(ScriptingTest)
#include "scripting_test.moc"
