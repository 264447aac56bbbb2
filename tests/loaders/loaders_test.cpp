// One suite of levels in C++, planck and LÖVE. Each runner takes LEVEL STEPS X Y ANGLE MIRRORED, loads the
// level so placed, spawns every prefab, steps, unloads, and prints lines: "body STEP ID X Y ANGLE MASS
// FRAME", "event STEP TYPE/BODY/OTHER", "slip STEP MATERIAL/OTHER X Y" and "fact TEXT".
#include "core/exchange/files.h"
#include "tests/support/programs.h"
#include "tests/support/projects.h"

#include <boxwright/level_file.h>

#include <QRegularExpression>
#include <QTemporaryDir>

#include <box2d/box2d.h>

#include <array>

using namespace boxwright;

namespace {

struct PortTrace {
    struct State {
        Vec2 position;
        double angle;
        double mass;
        int frame;
    };

    std::map<std::pair<int, std::string>, State> bodies;
    std::map<std::string, std::vector<int>> events;
    std::map<std::string, Vec2> firstSlips; ///< Of effects, by their materials.
    QStringList facts;
};

PortTrace parsed(const QString& text) {
    PortTrace trace;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        const QStringList words = line.split(' ');
        if (words[0] == "body")
            trace.bodies[{words[1].toInt(), words[2].toStdString()}] = {
                {words[3].toDouble(), words[4].toDouble()},
                words[5].toDouble(),
                words[6].toDouble(),
                words[7].toInt()};
        else if (words[0] == "event")
            trace.events[words[2].toStdString()].push_back(words[1].toInt());
        else if (words[0] == "slip")
            trace.firstSlips.try_emplace(words[2].toStdString(),
                                         Vec2{words[3].toDouble(), words[4].toDouble()});
        else
            trace.facts << line;
    }
    trace.facts.sort();
    return trace;
}

PortTrace nativeTrace(const Level& level, int steps, const Placement& placement) {
    constexpr std::array types{"enter", "exit", "hit", "frame", "effect", "crush", "respawn", "break"};
    b2World world({0, 0});
    Runtime runtime(world, level.world);
    std::vector<LoadedLevel*> all{runtime.load(std::make_shared<Level>(level), placement).value.value()};
    for (const LevelPrefab& prefab : level.prefabs)
        all.push_back(runtime.spawn(*all[0], prefab.id, {{0, 50}, 0, true}).value.value());
    PortTrace trace;
    for (int step = 1; step <= steps; ++step) {
        runtime.step();
        for (const Event& event : runtime.events())
            trace
                .events[types.at(static_cast<std::size_t>(event.type)) + ('/' + std::string(event.body)) +
                        '/' + std::string(event.other)]
                .push_back(step);
        for (const Event& event : runtime.events())
            if (const Emission& effect = event.emission; event.type == EventType::Effect)
                trace.firstSlips.try_emplace(
                    std::string(effect.material) + '/' + std::string(effect.otherMaterial), effect.slip);
        for (const LoadedLevel* loaded : all)
            for (const LevelBody& data : loaded->level().bodies) {
                const b2Body& body = *loaded->body(data.id);
                trace.bodies[{step, data.id}] = {
                    {body.GetPosition().x, body.GetPosition().y},
                    body.GetAngle(),
                    body.GetMass(),
                    data.animations.empty() ? 0 : static_cast<int>(loaded->animator(data.id)->frame())};
            }
    }
    for (LoadedLevel* loaded : all) {
        for (const LevelJoint& joint : loaded->level().joints)
            if (loaded->joint(joint.id))
                trace.facts << "fact joint " + QString::fromStdString(joint.id);
        for (const LevelBody& data : loaded->level().bodies) {
            const int* points = findProperty<int>(data.properties, "hp");
            trace.facts << QString::fromStdString("fact data " + data.id + ' ' + data.name + ' ' +
                                                  std::to_string(points ? *points : 0));
        }
        for (const LevelInstance& data : loaded->level().instances) {
            const int* points = findProperty<int>(data.properties, "hp");
            trace.facts << QString::fromStdString("fact instance " + data.id + ' ' + data.prefab + ' ' +
                                                  std::to_string(std::lround(data.position.x)) + ' ' +
                                                  std::to_string(points ? *points : 0));
        }
        runtime.unload(*loaded);
    }
    runtime.step();
    trace.facts << "fact left " + QString::number(world.GetBodyCount() + world.GetJointCount());
    trace.facts.sort();
    return trace;
}

/// An effect comes in every step of a slide, so only its start is compared.
QStringList eventFaults(PortTrace actual, PortTrace expected) {
    QStringList faults;
    for (const auto& [name, steps] : actual.events)
        expected.events[name];
    for (auto& [name, steps] : expected.events) {
        std::vector<int>& other = actual.events[name];
        for (std::vector<int>* list : {&steps, &other})
            if (name.starts_with("effect") && !list->empty())
                list->resize(1);
        if (!std::ranges::equal(steps, other, [](int a, int b) { return std::abs(a - b) <= 1; }))
            faults << QString("%1: %2 times from step %3, not %4 from %5")
                          .arg(name.c_str())
                          .arg(other.size())
                          .arg(other.empty() ? 0 : other[0])
                          .arg(steps.size())
                          .arg(steps.empty() ? 0 : steps[0]);
    }
    return faults;
}

} // namespace

class LoadersTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

    Outputs runIn(const QString& engine, const std::string& text, int steps, const Placement& at) {
        const QString file = m_folder.filePath("a.level.json");
        writeFile(file, text);
        return runProgram(
            engine.section(' ', 0, 0),
            {engine == "node" ? SOURCE_DIR "/tests/loaders/trace.mjs" : SOURCE_DIR "/tests/loaders/love",
             file, QString::number(steps), shown(at.position.x), shown(at.position.y), shown(at.angle),
             at.mirrored ? "1" : "0", engine.section(' ', 1)});
    }

private slots:

    void agreesWithTheRuntime_data() {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isPlaced");
        for (const char* engine : {"node", "love"})
            for (const char* name : {"paths", "frames", "joints", "contacts", "triggers", "instances"})
                for (const bool isPlaced : {false, true})
                    QTest::addRow("%s %s%s", engine, name, isPlaced ? " mirrored" : "")
                        << engine << name << isPlaced;
        for (const char* name : {"joints", "paths"})
            QTest::addRow("springs of love 12 in %s", name) << "love 12" << name << true;
    }

    void agreesWithTheRuntime() {
        QFETCH(QString, engine);
        QFETCH(QString, name);
        QFETCH(bool, isPlaced);
        const Level level =
            baked(openProject(SOURCE_DIR "/tests/loaders/levels/" + name + ".boxwright").value.value());
        const int steps = name == "paths" && !isPlaced ? 3600 : 200;
        const Placement placement =
            isPlaced ? Placement{{3, -2}, name == "joints" ? 0.2 : 0, true} : Placement();
        const PortTrace expected = nativeTrace(level, steps, placement);
        const Outputs outputs = runIn(engine, writeLevel(level), steps, placement);
        const PortTrace actual = parsed(outputs.out);
        QVERIFY2(actual.bodies.size() == expected.bodies.size(), qPrintable(outputs.errors));
        QCOMPARE(actual.facts, expected.facts);
        QVERIFY(actual.facts.contains("fact left 0") && (name == "paths" || !expected.events.empty()));
        QCOMPARE(actual.firstSlips.size(), expected.firstSlips.size());
        QVERIFY(name != "contacts" || !expected.firstSlips.empty());
        for (const auto& [materials, slip] : expected.firstSlips)
            COMPARE_NEAR(actual.firstSlips.at(materials), slip, 0.02);
        std::map<std::string, QString> faults;
        std::array<double, 2> worst{};
        for (const auto& [key, state] : expected.bodies) {
            const PortTrace::State& other = actual.bodies.at(key);
            const bool isDynamic = state.mass > 0;
            // As at a point half a meter from the origin.
            const double off =
                isDynamic && key.first != 60
                    ? 0
                    : std::max(distance(state.position, other.position),
                               std::abs(std::remainder(state.angle - other.angle, 2 * std::numbers::pi)) / 2);
            worst.at(isDynamic) = std::max(worst.at(isDynamic), off);
            if (!(off <= (isDynamic ? 0.01 : 0.001)) || other.frame != state.frame ||
                std::abs(other.mass - state.mass) > state.mass / 1000)
                faults.try_emplace(key.second, QString("%1 at step %2: off by %3, mass %4, frame %5")
                                                   .arg(key.second.c_str())
                                                   .arg(key.first)
                                                   .arg(off)
                                                   .arg(other.mass)
                                                   .arg(other.frame));
        }
        QStringList all = eventFaults(actual, expected);
        for (const auto& [id, fault] : faults)
            all << fault;
        QVERIFY2(all.isEmpty(), qPrintable(all.join("; ")));
        qInfo("Platforms %.4f mm, dynamic bodies %.3f mm", worst[0] * 1000, worst[1] * 1000);
    }

    void refusesWhatItDoesNotKnow() {
        const std::string start = R"({"format": "boxwright-level", "version": )";
        for (const char* engine : {"node", "love"}) {
            VERIFY_CONTAINS(runIn(engine, start + "3}", 1, {}).errors, "The level has version 3");
            VERIFY_CONTAINS(
                runIn(engine,
                      start + R"(1, "bodies": [{"id": "b", "fixtures": [{"shape": "s", "kind": "blob"}]}]})",
                      1, {})
                    .errors,
                "\"s\" has the unknown kind \"blob\"");
        }
    }

    void theirTablesAreCurrent() {
        VERIFY_RUNS("node", {SOURCE_DIR "/resources/loaders/tables/write.mjs", "--check"});
    }

    void refusesWhatTheRuntimeRefuses_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* keys, const char* cause) { QTest::newRow(cause) << keys << cause; };
        add("'angle': 1e9", "is out of range. Use a value from -100000 to 100000");
        add("'angle': 'up'", "angle: It must be a number");
        add("'position': [1]", "position: It must be a list of 2");
        add("'tint': 'red'", "It must be a color");
        add("'bullet': 1", "It must be true or false");
        add("'fixtures': [{'kind': 'circle'}]", "It lacks the key \"radius\"");
        add("'fixtures': [{'kind': 'circle', 'radius': -1}]", "radius: -1 is out of range");
        add("'fixtures': [{'kind': 'circle', 'radius': 1, 'group': 0.5}]", "whole number");
        add("'fixtures': [{'kind': 'polygon', 'points': [[0, 0], [0, 1], [1, 0]]}]", "clockwise");
        add("'fixtures': [{'kind': 'polygon', 'points': [[0, 0], [0.01, 0], [0, 1]]}]",
            "less than 0.025 m apart");
        add("'fixtures': [{'kind': 'chain', 'points': [[0, 0], [0, 0]]}]", "0.005 m apart");
        add("'type': 'dynamic'", "needs a mass");
        add("'type': 'dynamic', 'mass': 1, 'center': [9, 0]", "inertia is too small");
        add("'type': 'kinematic', 'path': {'keys': [{'time': 0}, {'time': 0}]}", "after the one before");
        add("'animations': [{'id': 'run'}]", "has no frames");
        add("'meshes': [{'color': '#ffffff', 'points': [[0, 0]], 'triangles': [[0, 0, 1]]}]",
            "names a point");
        add("'angle': 0}], 'joints': [{'id': 'b', 'kind': 'weld', 'bodyB': 'gone'", "no body \"gone\"");
    }

    void refusesWhatTheRuntimeRefuses() {
        QFETCH(QString, keys);
        QFETCH(QString, cause);
        const std::string text =
            QString("{'format': 'boxwright-level', 'version': 2, 'bodies': [{'id': 'b', " + keys + "}]}")
                .replace('\'', '"')
                .toStdString();
        QVERIFY(!readLevel(text).value);
        for (const char* engine : {"node", "love"}) {
            const QString errors = runIn(engine, text, 1, {}).errors;
            QVERIFY2(errors.contains(
                         QRegularExpression("(body|joint) \"b\".*" + QRegularExpression::escape(cause))),
                     qPrintable(errors));
        }
    }

    void aPieceFarFromItsOriginLoadsOrIsNamed() {
        const std::string level =
            writeLevel(baked(project("'bodies': [{'id': 'far', 'type': 'kinematic', 'shapes': [{'id': 's', "
                                     "'kind': 'box', 'size': [0.1, 0.1], 'center': [4000, 4000]}]}]")));
        VERIFY_CONTAINS(runIn("node", level, 1, {}).out, "fact left 0");
        VERIFY_CONTAINS(runIn("love", level, 1, {}).errors,
                        "body \"far\", shape \"s\": It lies 5656 m from its body's origin");
    }

    void aWheelWithoutASpringSlidesFreely() {
        const Level level = baked(project(
            R"('bodies': [{'id': 'floor', 'position': [0, -2], 'shapes': [{'id': 's', 'kind': 'box', 'size': [9, 1]}]},
            {'id': 'wheel', 'type': 'dynamic', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.5}]}],
            'joints': [{'id': 'j', 'kind': 'wheel', 'bodyB': 'wheel', 'axis': [0, 1], 'frequency': 0}])"));
        const PortTrace expected = nativeTrace(level, 90, {});
        for (const char* engine : {"node", "love"}) {
            const Outputs outputs = runIn(engine, writeLevel(level), 90, {});
            QVERIFY2(outputs.out.contains("fact left 0"), qPrintable(outputs.errors));
            for (const int step : {20, 90})
                COMPARE_NEAR(parsed(outputs.out).bodies.at({step, "wheel"}).position,
                             expected.bodies.at({step, "wheel"}).position, 0.01);
        }
    }

    void saysThatItPlaysNoSequences() {
        const std::string level = writeLevel(baked(sampleProject("boss")));
        for (const char* engine : {"node", "love"}) {
            const QString errors = runIn(engine, level, 1, {}).errors;
            for (const char* part :
                 {"tracks and cues are not played", "parent does not carry it", "not with its sequence",
                  "cues of its path", "pauseSequence is not carried out"})
                VERIFY_CONTAINS(errors, part);
        }
    }

    void saysWhatItCannotDo() {
        const Level level = baked(project(
            R"('export': {'levelVersion': 2}, 'bodies': [{'id': 'b', 'type': 'dynamic', 'reportsContacts': true, 'controller': {'kind': 'vehicle'},
            'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1, 'restitutionThreshold': 3}]}], 'joints': [
            {'id': 'w', 'kind': 'wheel', 'bodyB': 'b', 'limited': true},
            {'id': 'd', 'kind': 'distance', 'bodyB': 'b', 'anchorA': [0, 2], 'link': 'spring', 'maxLength': 3}])"));
        for (const char* engine : {"node", "love"}) {
            const QString errors = runIn(engine, writeLevel(level), 1, {}).errors;
            for (const char* part : {"Its controller", "no contact events", "bounce threshold",
                                     "wheel joint has no limit", "greatest length"})
                VERIFY_CONTAINS(errors, part);
        }
    }
};

REGISTER_SUITE(LoadersTest)
#include "loaders_test.moc"
