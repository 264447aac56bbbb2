// What a script can call: the editor's commands, baking, simulating, exploring and registering.
#include "core/exchange/all_commands.h"
#include "core/exchange/files.h"
#include "core/exchange/reference/key_reference.h"
#include "core/script/reference.h"
#include "tests/support/scripts.h"

#include <QImage>
#include <QTemporaryDir>

using namespace boxwright;

class ScriptFunctionsTest : public QObject {
    Q_OBJECT
private slots:

    void commandsTakeParametersAndASelection() {
        const Document after =
            scripted(yardProject(),
                     "local wall = project:add{id = 'wall', position = {0, 9}, shapes = {{kind = 'box', size "
                     "= {4, 4}}, {kind = 'box', size = {2, 2}}}}\n"
                     "project:run('shape.subtract', {}, wall.shapes)\n"
                     "project:run('path.circle', {pivot = {-6, 4}}, 'ramp')\n"
                     "local prefab = project:run('prefab.make', {name = 'Chest'}, 'crate')\n"
                     "local placed = project:run('prefab.place', {prefab = prefab, position = {8, 8}})\n"
                     "assert(project:selected()[1].id == placed and project:get(placed).prefab == 'chest')\n"
                     "local low, high = project:bounds(wall)  assert(low.x == -2 and high.y == 11)\n"
                     "local keys = project.bodies.ramp.path.keys  local count = #keys\n"
                     "project:run('key.wait', {seconds = 2}, keys[2])  assert(#keys == count + 1)\n"
                     "project:run('animation.add', nil, wall)\n"
                     "project:run('frame.duplicate', nil, wall.animations[1].frames[1])  "
                     "assert(#wall.animations[1].frames == 2)");
        COMPARE_NEAR(areaOf(*findBody(after, {"wall"})), 12, 1e-6);
        QCOMPARE(findBody(after, {"ramp"})->type, BodyType::Kinematic);
    }

    void everyCommandCanBeCalledAndIsDescribed() {
        for (const EditCommand& command : allEditCommands()) {
            QVERIFY2(!helpOfCommand(command.id).empty(), command.id.c_str());
            const QString fault =
                faultOfScript(yardProject(), "project:run('" + command.id + "', {}, 'crate', 'ramp')");
            const bool needsKey = std::ranges::any_of(command.parameters->table->fields, &Field::isRequired);
            QVERIFY2(needsKey == fault.contains("is missing") && !fault.contains("no command"),
                     qPrintable(fault));
        }
    }

    void tracingReadsOnlyPicturesThatWereHandedOver() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("game");
        QImage picture(32, 64, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(folder.filePath("game/own.png")) && picture.save(folder.filePath("other.png")));
        const ScriptSettings settings{folderOf(toPath(folder.filePath("game/level")))};
        const auto tracing = [](const std::string& file) {
            return "project:run('body.trace', {fit = 'box'}, project:add{id = 'b', images = {{file = '" +
                   file + "'}}})";
        };
        COMPARE_NEAR(areaOf(*findBody(scripted({}, tracing("own.png"), settings), {"b"})), 2, 1e-6);
        VERIFY_CONTAINS(faultOfScript({}, tracing("../other.png"), settings), "outside the project's folder");
        VERIFY_CONTAINS(faultOfScript({}, "project.libraries = {'../x.boxwright'}", settings),
                        "outside the project's folder");
        const Document naming = scripted({}, "project:add{images = {{file = '../other.png'}}}", settings);
        QCOMPARE(faultOfScript(naming, tracing("../other.png"), settings), "");
    }

    void bakingGivesTheLevelOrItsProblems() {
        QCOMPARE(faultOfScript(yardProject(),
                               "local level = project:bake()\n"
                               "local fixture = level.bodies[1].fixtures[1]\n"
                               "assert(type(level.bodies) == 'table' and level.bodies[3].id == 'gold/disc' "
                               "and level.world.stepRate == 60)\n"
                               "assert(fixture.kind == 'polygon' and fixture.friction == 0.6 and "
                               "fixture.mask == 65535 and fixture.oneWay == false)\n"
                               "project:get('crate').shapes[1].material = 'cheese'\n"
                               "local none, problems = project:bake()\n"
                               "assert(none == nil)\n"
                               "for _, p in ipairs(problems) do found = found or (p.severity == 'error' and "
                               "p.body == 'crate' and p.text:find('cheese')) end\n"
                               "assert(found and not pcall(project.simulate, project))"),
                 "");
    }

    void simulatingGivesTheTrace() {
        const Document level = scripted(yardProject(), "project.joints.pin = nil");
        const auto simulation = simulationOf(level);
        run(*simulation, 20);
        std::string printed;
        scripted(
            level,
            "local steps = 0\n"
            "local trace = project:simulate({steps = 20}, function(line) steps = steps + line.step end)\n"
            "assert(steps == 210 and trace.step == 20)  print(trace.bodies.crate.position[2])",
            {.print = [&](std::string_view line) { printed = line; }});
        COMPARE_NEAR(QString::fromStdString(printed).toDouble(), stateOf(*simulation, "crate").position.y,
                     1e-6);
    }

    void anAttemptThatIsNotWonIsTakenBack() {
        const Document after = scripted(
            newProject(),
            "project:run('prefab.addKit')\n"
            "project:add{position = {0, -0.5}, shapes = {{kind = 'box', size = {20, 1}}}}\n"
            "project:add{kind = 'instance', prefab = 'hero'}\n"
            "local function wins(height) return project:attempt(function()\n"
            "  local goal = project:add{kind = 'instance', prefab = 'goal', position = {4, height}}\n"
            "  return project:explore{goal = goal.id, steps = 3000, saveRun = 'win'}.goal.reached end) end\n"
            "assert(not wins(30) and #project.bodies == 2 and #project.runs == 0)\n"
            "assert(wins(0) and project:simulate{run = 'win'}.won)\n"
            "assert(not pcall(project.attempt, project, function() project:add{} error('no') end))");
        QCOMPARE(after.items.size(), 3U);
        QCOMPARE(after.runs.size(), 1U);
    }

    void aCommandGetsTypedParameters() {
        Script script("test.lua", {});
        QVERIFY(
            script
                .run(
                    "boxwright.registerCommand('Row', {{id = 'count', type = 'integer', default = 2, max = "
                    "5},\n"
                    "  {id = 'at', type = 'point', default = {1, 2}}, {id = 'heavy', type = 'boolean'},\n"
                    "  {id = 'made', type = 'material'}},\n"
                    "  function(given) assert(math.type(given.count) == 'integer' and given.heavy == false)\n"
                    "    for i = 1, given.count do project:add{id = 'r' .. i, position = given.at * i} end "
                    "end)",
                    {})
                .value);
        QCOMPARE(script.registered().commands.at(0).parameters.size(), 4U);
        QCOMPARE(script.runCommand("Row", {}, {}).value->document.items.find({"r2"})->position(),
                 (Vec2{2, 4}));
        QCOMPARE(script.runCommand("Row", {{"count", "3"}, {"at", "-1,0.5"}}, {})
                     .value->document.items.find({"r3"})
                     ->position(),
                 (Vec2{-3, 1.5}));
        VERIFY_CONTAINS(described(script.runCommand("Row", {{"count", "6"}}, {}).problems),
                        "to 5, not \"6\"");
        VERIFY_CONTAINS(described(script.runCommand("Row", {{"cuont", "1"}}, {}).problems),
                        "has no parameter");
        VERIFY_CONTAINS(described(script.runCommand("Row", {{"made", "tin"}}, {}).problems),
                        "has no \"tin\"");
        VERIFY_CONTAINS(described(script.runCommand("Column", {}, {}).problems), "It has \"Row\"");
    }

    void aCheckReportsPlacesAndCannotEdit() {
        Script script("test.lua", {});
        QVERIFY(script
                    .run("boxwright.registerCheck('Rule', function(report)\n"
                         "  report(project:get('crate').shapes.knob, 'Too small.', {error = true})\n"
                         "  if edits then project:get('crate').angle = 1 end end)",
                         {})
                    .value);
        QCOMPARE(described(*script.check(yardProject()).value).trimmed(),
                 "file: error: body \"crate\", shape \"knob\": Rule: Too small.");
        QVERIFY(script.evaluate("edits = true", {}).value);
        const Outcome<Problems> edited = script.check(yardProject());
        VERIFY_CONTAINS(described(edited.problems), "can only read");
        QCOMPARE(edited.problems.at(0).place.line, 3);
    }

    void aFormatGetsTheLevel() {
        Script script("test.lua", {});
        QVERIFY(
            script
                .run("boxwright.registerFormat('count', function(level) return #level.bodies .. '\\n' end)\n"
                     "boxwright.registerFormat('none', function() end)",
                     {})
                .value);
        const auto level = std::make_shared<const Level>(baked(yardProject()));
        QCOMPARE(script.exportAs("count", yardProject(), level, {}).value, "4\n");
        VERIFY_CONTAINS(described(script.exportAs("none", yardProject(), level, {}).problems), "must return");
    }

    void theGeneratedFilesAreCurrent() {
        for (const auto& [file, text] : {std::pair("resources/scripts/boxwright.d.lua", luaAnnotations()),
                                         std::pair("docs/script-reference.md", scriptReferencePage()),
                                         std::pair("docs/project-keys.md", projectKeysPage()),
                                         std::pair("docs/level-keys.md", levelKeysPage())})
            QVERIFY2(contentsOf(QString(SOURCE_DIR "/") + file) == text,
                     qPrintable(file + QString(" is stale. Run ./dev generate.")));
    }
};

REGISTER_SUITE(ScriptFunctionsTest)
#include "script_functions_test.moc"
