// `boxwright script`, `check --script` and `export --script`, mostly with the examples that ship.
#include "core/exchange/files.h"
#include "tests/support/programs.h"
#include "tests/support/scripts.h"

#include <QDir>
#include <QTemporaryDir>

using namespace boxwright;

class ScriptCommandTest : public QObject {
    Q_OBJECT
    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }

    static QString example(const QString& name) { return SOURCE_DIR "/samples/scripts/" + name + ".lua"; }

    static Outputs call(const QStringList& arguments) { return runProgram(BOXWRIGHT_CLI, arguments); }

    QString written(const QString& name, std::string_view text) const {
        writeFile(path(name), text);
        return path(name);
    }

    QString savedYard(const QString& name) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        saveProject(scripted(yardProject(),
                             "local c = project:get('crate')  project.bodies.crate = boxwright.copy(c)"),
                    path(name));
        return path(name);
    }

private slots:

    void init() { m_folder.emplace(); }

    void aDiffShowsOnlyWhatChanged() {
        const QString file = savedYard("yard.boxwright");
        const QString before = QString::fromStdString(contentsOf(file));
        const Outputs outputs = call(
            {"script",
             written("s.lua", "project:get('floor').name = boxwright.args.name  print(boxwright.args.more)"),
             file, "--arg", "name=Böden=1", "--read", "more=" + written("more.txt", "read")});
        QCOMPARE(outputs.errors + outputs.out, "read\n");
        QCOMPARE(QString::fromStdString(contentsOf(file)),
                 QString(before).replace("\"Floor\"", "\"Böden=1\""));
    }

    void aFailingScriptNamesItsLineAndSavesNothing() {
        const QString file = savedYard("yard.boxwright");
        const std::string before = contentsOf(file);
        for (const char* ending :
             {"error('no')", "while true do end", "local s = 'x' while true do s = s .. s end"}) {
            const QString script = written("s.lua", std::string("project:get('floor').angle = 1\n") + ending);
            const Outputs outputs =
                call({"script", script, file, "--seconds", ending[0] == 'w' ? "0.2" : "600"});
            QCOMPARE(outputs.status, 1);
            VERIFY_CONTAINS(outputs.errors, script + ":2:1: error: ");
            QCOMPARE(contentsOf(file), before);
        }
    }

    void aScriptThatIsStuckInsideLuaIsLeftBehind() {
        const Outputs outputs = call(
            {"script", written("s.lua", "('a'):rep(99):find(('a*'):rep(40) .. 'b')"), "--seconds", "0.2"});
        QCOMPARE(outputs.status, 1);
        VERIFY_CONTAINS(outputs.errors, "was stopped after 0.2 s");
    }

    void aProjectsOwnScriptsRunOnlyWhenNamed() {
        const QString file = savedYard("yard.boxwright");
        QDir(m_folder->path()).mkdir("scripts");
        const QString script = written(
            "scripts/rule.lua",
            "print('ran')  boxwright.registerCheck('R', function(report) report(project, 'Odd.') end)");
        QCOMPARE(call({"check", file}).out, "");
        const Outputs named = call({"check", file, "--script", script});
        QCOMPARE(named.out, "ran\n");
        VERIFY_CONTAINS(named.errors, "warning: R: Odd.");
        QCOMPARE(named.status, 0);
        QCOMPARE(call({"check", file, "--script", script, "--strict"}).status, 1);
    }

    void theStaircaseAndTheGearPlay() {
        const QString file = path("new.boxwright");
        VERIFY_RUNS(BOXWRIGHT_CLI,
                    {"script", example("staircase"), "-o", file, "--arg", "steps=4", "--arg", "at=9,0"});
        const Document stairs = openProject(file).value.value();
        COMPARE_NEAR(areaOf(itemsOfKind<Body>(stairs).at(0)), 10 * 0.25 * 0.5, 1e-9);
        VERIFY_RUNS(BOXWRIGHT_CLI, {"script", example("gear"), file, "--arg", "material=steel"});
        VERIFY_RUNS(BOXWRIGHT_CLI, {"check", file, "--strict"});
        const Document both = openProject(file).value.value();
        const std::string gear = (*both.joints.begin()).bodyB;
        QCOMPARE(findBody(both, {gear})->shapes.size(), 1U);
        const auto simulation = simulationOf(both);
        run(*simulation, 120);
        COMPARE_NEAR(stateOf(*simulation, gear).angle, std::numbers::pi / 2, 0.05);
    }

    void theGeneratorKeepsOnlyALevelThatCanBeWon() {
        const auto generate = [&](const QString& name, const QString& gap) {
            return call({"script", example("course"), "-o", path(name), "--arg", "seed=3", "--arg",
                         "platforms=3", "--arg", "widestGap=" + gap});
        };
        const Outputs first = generate("a.boxwright", "14");
        VERIFY_CONTAINS(first.out + first.errors, "is dropped");
        QCOMPARE(first.status, 0);
        VERIFY_RUNS(BOXWRIGHT_CLI, {"simulate", path("a.boxwright"), "--run", "win"});
        QCOMPARE(openProject(path("a.boxwright")).value->items.size(), 7U);
        generate("b.boxwright", "14");
        QVERIFY(contentsOf(path("a.boxwright")) == contentsOf(path("b.boxwright")));
    }

    void aPropertyIsChangedAcrossAFolder() {
        const QStringList files{savedYard("levels/a.boxwright"), savedYard("levels/deep/b.boxwright")};
        const std::string untouched = projectText("'bodies': []   ");
        written("levels/empty.boxwright", untouched);
        const QStringList arguments{
            "script", example("set-property"), path("levels"), "--arg", "tag=loot", "--arg", "value=3"};
        QCOMPARE(call(arguments + QStringList{"--dry-run"}).errors.count("would change"), 2);
        VERIFY_RUNS(BOXWRIGHT_CLI, arguments + QStringList{"-o", path("copies")});
        QVERIFY(QFileInfo::exists(path("copies/deep/b.boxwright")));
        QVERIFY(findBody(*openProject(files[0]).value, {"crate"})->properties.empty());
        QCOMPARE(call(arguments).out, "a: 2 tagged loot\nb: 2 tagged loot\nempty: 0 tagged loot\n");
        for (const QString& file : files)
            QCOMPARE(
                *findProperty<double>(findBody(*openProject(file).value, {"crate"})->properties, "health"),
                3.0);
        QCOMPARE(contentsOf(path("levels/empty.boxwright")), untouched);
    }

    void theHouseRulesFindASecondPlayer() {
        const QString rules = example("house-rules");
        VERIFY_RUNS(BOXWRIGHT_CLI,
                    {"check", SOURCE_DIR "/samples/quest-1.boxwright", "--strict", "--script", rules});
        const QString file = savedYard("yard.boxwright");
        VERIFY_RUNS(
            BOXWRIGHT_CLI,
            {"script",
             written("s.lua", "for _, b in ipairs(project:find{tag = 'loot'}) do b.tags = {'player'} end\n"
                              "project.bodies.crate.shapes.box.density = 50"),
             file});
        const Outputs outputs = call({"check", file, "--script", rules});
        QCOMPARE(outputs.status, 1);
        VERIFY_CONTAINS(outputs.errors, "error: body \"gold\": One player: This is a second player.");
        VERIFY_CONTAINS(outputs.errors,
                        "warning: body \"crate\", shape \"box\": Light props: A density of 50");
    }

    void theHeaderCompilesAndHoldsTheLevel() {
        savedYard("levels/yard.boxwright");
        VERIFY_RUNS(BOXWRIGHT_CLI, {"export", path("levels"), "-o", path("out"), "--script",
                                    example("c-header"), "--format", "C header"});
        VERIFY_CONTAINS(QString::fromStdString(contentsOf(path("out/yard.h"))), "levelBodiesCount = 4");
        VERIFY_CONTAINS(call({"export", path("levels"), "-o", path("out"), "--script", example("c-header"),
                              "--format", "C"})
                            .errors,
                        "It has \"C header\"");
        SKIP_WITHOUT_HOST_TOOLS();
        const QString source = written("main.c", "#include \"out/yard.h\"\n#include <stdio.h>\n"
                                                 "int main(void) { const LevelBody* b = &levelBodies[0]; "
                                                 "const LevelFixture* f = &levelFixtures[b->first + 1];\n"
                                                 "return printf(\"%s %g %g %g\", b->id, b->position.y, "
                                                 "f->radius, levelPoints[f->firstPoint].y) < 0; }");
        VERIFY_RUNS("cc", {"-std=c99", "-Wall", "-Werror", source, "-o", path("game")});
        QCOMPARE(runProgram(path("game"), {}).out, "crate 2 0.2 0.6");
    }
};

REGISTER_SUITE(ScriptCommandTest)
#include "script_command_test.moc"
