// A script reads and changes records by the keys of the file.
#include "core/document/file/project_file.h"
#include "core/exchange/files.h"
#include "core/script/reference.h"
#include "tests/support/scripts.h"

#include <QDir>
#include <QScopeGuard>

using namespace boxwright;

class ScriptRecordsTest : public QObject {
    Q_OBJECT
private slots:

    void theContractsLinesMoveAndAddBodies() {
        const Document after =
            scripted(yardProject(),
                     "for _, body in ipairs(project.bodies) do body.position = {body.position[1] + 1, "
                     "body.position[2]} end\n"
                     "ball = project:add{type = 'dynamic', shapes = {{kind = 'circle', radius = 0.5}}}\n"
                     "assert(ball.shapes[1].id == 'circle' and #ball.id == 8 and ball.order == 1)\n"
                     "assert(ball.name == 'Body')");
        QCOMPARE(after.items.size(), 5U);
        QCOMPARE(after.items.find({"crate"})->position(), (Vec2{1, 2}));
        QCOMPARE(after.items.find({"gold"})->position(), (Vec2{6, 1}));
    }

    void readingChangesNothingAndSharesEveryRecord() {
        const Document before = yardProject();
        const Document after = scripted(
            before, "local crate = project:get('crate')\n"
                    "assert(crate.kind == 'body' and crate.gravityScale == 1 and crate.mass == nil and "
                    "crate.nothing == nil)\n"
                    "assert(crate.shapes.knob.center.y == 0.6 and crate.shapes[1].tint == '#ffffff' and "
                    "crate.shapes[1].radius == nil)\n"
                    "assert(project.materials.steel.density == 7 and project.world.gravity[2] == -10)\n"
                    "assert(project.prefabs.coin.bodies[1].shapes[1].radius == 0.25 and "
                    "#project.bodies.gold.shapes == 0)\n"
                    "assert(crate == project.bodies[1] and crate ~= project.bodies[2] and tostring(crate) == "
                    "'body \"crate\"')\n"
                    "local keys = {} for key in pairs(crate.shapes.knob) do keys[#keys + 1] = key end\n"
                    "assert(table.concat(keys, ' ', 1, 4) == 'id kind radius center')\n"
                    "crate.name = crate.name");
        QVERIFY(changesBetween(before, after).empty());
    }

    void pointsWriteThroughAndKeepTheirValue() {
        const Document after = scripted(
            yardProject(),
            "local a, b = project:get('crate'), project:get('floor')\n"
            "a.position, b.position = b.position, a.position\n"
            "a.position[1] = 3  b.position.x = 4\n"
            "project.bodies.ramp.shapes[1].points[3].y = 5\n"
            "project.bodies.gold.position = (project.bodies.gold.position + {1, 1}) * 2 - {x = 0, y = 1}");
        QCOMPARE(after.items.find({"crate"})->position(), (Vec2{3, -0.5}));
        QCOMPARE(after.items.find({"floor"})->position(), (Vec2{4, 2}));
        QCOMPARE(after.items.find({"gold"})->position(), (Vec2{12, 3}));
        QCOMPARE(std::get<Polygon>(findBody(after, {"ramp"})->shapes[0].geometry).points[2], (Vec2{2, 5}));
    }

    void listsTakeTheTableLibraryAndKeepUnknownKeys() {
        const Document after =
            scripted(yardProject(), "local crate = project:get('crate')  local box = crate.shapes.box\n"
                                    "table.insert(crate.shapes, 1, {kind = 'capsule', size = {1, 2}})\n"
                                    "table.insert(crate.shapes, box)\n"
                                    "assert(table.remove(crate.shapes, 3).radius == 0.2)\n"
                                    "table.sort(crate.shapes, function(a, b) return a.id > b.id end)\n"
                                    "box.friction = 0.1\n"
                                    "crate.tags[#crate.tags + 1] = 'heavy'  table.sort(crate.tags)\n"
                                    "crate.properties.health = {kind = 'integer', value = 3}\n"
                                    "crate.properties.health.value = 4\n"
                                    "project.materials.steel = nil");
        const Body& crate = *findBody(after, {"crate"});
        std::string ids;
        for (const Shape& shape : crate.shapes)
            ids += shape.id.text + ' ';
        QCOMPARE(ids, "capsule box-2 box ");
        QCOMPARE(crate.shapes[2].friction, 0.1);
        QVERIFY(!crate.shapes[1].friction);
        QCOMPARE(crate.shapes[2].unknownKeys.size(), 1U);
        QCOMPARE(crate.unknownKeys.size(), 1U);
        QCOMPARE(crate.tags, (std::vector<std::string>{"heavy", "loot"}));
        QCOMPARE(*findProperty<int>(crate.properties, "health"), 4);
        QCOMPARE(after.materials.size(), 1U);
    }

    void nilGivesTheDefault() {
        const Document after =
            scripted(yardProject(),
                     "local c = project:get('crate')  c.mass = 3  c.mass = nil  c.type = nil  c.tags = nil");
        const Body& crate = *findBody(after, {"crate"});
        QVERIFY(!crate.mass && crate.type == BodyType::Static && crate.tags.empty());
    }

    void aLoopMayAddAndRemove() {
        const Document after =
            scripted(yardProject(), "local seen = 0\n"
                                    "for _, body in ipairs(project.bodies) do seen = seen + 1  "
                                    "project:add(body)  project:remove(body) end\n"
                                    "assert(seen == 4 and #project.bodies == 4 and #project.joints == 0)");
        QVERIFY(!after.items.find({"crate"}));
    }

    void referencesFollowANewId() {
        const Document after =
            scripted(yardProject(), "local c = project:get('crate')  c.id = 'chest'  c.name = 'Chest'");
        QCOMPARE(after.joints.find({"pin"})->bodyB, "chest");
        QCOMPARE(after.items.find({"chest"})->name(), "Chest");
    }

    void itemsAreFoundByNameTagAndPlace() {
        std::string found;
        scripted(yardProject(),
                 "for _, query in ipairs{{name = 'Floor'}, {tag = 'loot'}, {tag = 'loot', kind = 'body'}, "
                 "{prefab = 'coin'},\n"
                 "    {at = {-4.2, 0.5}}, {at = {-5.8, 1.5}}, {at = {5.1, 1.1}}, {within = {{-7, 0.5}, {1, "
                 "3}}}, {}} do\n"
                 "  local ids = {} for i, item in ipairs(project:find(query)) do ids[i] = item.id end\n"
                 "  print(table.concat(ids, ' '))\n"
                 "end",
                 {.print = [&](std::string_view line) { found.append(line) += '|'; }});
        QCOMPARE(found, "floor|crate gold|crate|gold|ramp||gold|crate ramp|crate floor gold ramp|");
    }

    void pathsAreRelativeToTheProject() {
        const std::filesystem::path folder = folderOf(toPath(SOURCE_DIR "/samples/any"));
        const Document after =
            scripted(yardProject(),
                     "local images = project:get('crate').images\n"
                     "images[1] = {file = 'art/../art/hero.png'}  assert(images[1].file == 'art/hero.png')",
                     {folder});
        QCOMPARE(findBody(after, {"crate"})->images[0].file, utf8FromPath(folder / "art" / "hero.png"));
    }

    void aWrongValueNamesItsLineAndPlace_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* line, const char* cause) { QTest::newRow(line) << line << cause; };
        add("c.angle = 'x'", "body \"crate\", key \"angle\": Expected a finite number, found \"x\".");
        add("c.angle = 0/0", "Expected a finite number");
        add("c.position = {1}", "Expected two numbers");
        add("c.position[3] = 1", "A point has only");
        add("c.postion = {1, 2}", "Did you mean \"position\"?");
        add("c.type = 'heavy'", "Expected one of \"static\"");
        add("c.shapes[1].friction = -1", "shape \"box\", key \"friction\": -1 is out of range");
        add("c.shapes[1].radius = 1", "for the kind \"box\"");
        add("c.shapes[1].tint = 'red'", "Expected a color");
        add("c.shapes[9] = {}", "can grow only at its end");
        add("c.shapes = {kind = 'box'}", "Expected a list");
        add("c.shapes[1], c.shapes[2] = c.shapes[2], c.shapes[1]", "use table.insert");
        add("c.name = '\\xff'", "not UTF-8");
        add("c.id = 'floor'", "is taken");
        add("c.id = 'a/b'", "no slash");
        add("c.kind = 'marker'", "keeps its kind");
        add("project:add{id = 'floor'}", "is taken");
        add("project:add{shapes = {{kind = 'circle'}}}", "The key \"radius\" is missing");
        add("project:add{shapes = {{radius = 1}}}", "key \"bodies.shapes.kind\": Expected one of");
        add("project.add{}", "with a colon");
        add("project:remove(c)  c.angle = 1", "no longer in the project");
        add("table.insert(project.bodies.gold.shapes, {})", "cannot be changed in place");
        add("project:run('shape.unoin')", "Did you mean \"shape.union\"?");
        add("project:run('shape.union')", "Select two or more shapes");
        add("project:run('shape.grow', {distanse = 1}, c)", "Did you mean \"distance\"?");
        add("project.prefabs.coin.bodies[2] = {kind = 'instance', prefab = 'coin'}  project:find{}", "coin");
    }

    void aWrongValueNamesItsLineAndPlace() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const QString fault =
            faultOfScript(yardProject(), "local c = project:get('crate')\n\n" + line.toStdString());
        QVERIFY2(fault.startsWith("3: "), qPrintable(fault));
        VERIFY_CONTAINS(fault, cause);
    }

    void aRefusedValueChangesNothing() {
        const Document before = yardProject();
        QVERIFY(
            scripted(
                before,
                "assert(not pcall(function()\n"
                "  project:get('crate').shapes = {{kind = 'circle', radius = 1}, {kind = 'cube'}} end))") ==
            before);
    }

    /// Together these projects have every key of the format.
    void everyKeyComesBackFromPlainTables() {
        QFileInfoList files = QDir(SOURCE_DIR "/samples").entryInfoList({"*.boxwright"});
        files += QDir(SOURCE_DIR "/tests/formats").entryInfoList({"version*.boxwright"});
        QVERIFY(files.size() > 10);
        for (const QFileInfo& file : files) {
            const Document before = openProject(file.filePath()).value.value();
            const Document after =
                scripted(before,
                         "local plain = boxwright.copy(project)\n"
                         "project.bodies, project.prefabs, project.materials = {}, {}, {}\n"
                         "for key, value in pairs(plain) do project[key] = value end",
                         {folderOf(toPath(file.filePath()))});
            QVERIFY2(writeProject(after) == writeProject(before), qPrintable(file.fileName()));
        }
    }

    void aFieldThatIsAddedToATableNeedsNothingElse() {
        const std::string script =
            "local layer = {id = 'far', fog = 0.25}  table.insert(project.layers, layer)\n"
            "project.layers.far.fog = project.layers.far.fog * 2";
        VERIFY_CONTAINS(faultOfScript({}, script), "There is no key \"fog\"");
        // A second key for a member that is there stands in for a new member.
        auto& fields = const_cast<std::vector<Field>&>(fieldsOf(Tag<Layer>{}).fields);
        fields.push_back({"fog", "Fog", "How thick it is.", &typeOf<double>(),
                          fieldsOf(Tag<Layer>{}).find("opacity")->offset});
        const auto restore = qScopeGuard([&] { fields.pop_back(); });
        fields.back().within(0, 1);
        QCOMPARE(scripted({}, script).layers.at(0).opacity, 0.5);
        VERIFY_CONTAINS(faultOfScript({}, "project.layers = {{fog = 2}}"), "out of range");
        QVERIFY(luaAnnotations().find("---@field fog? number # How thick it is.") != std::string::npos);
    }
};

REGISTER_SUITE(ScriptRecordsTest)
#include "script_records_test.moc"
