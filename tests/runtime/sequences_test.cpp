#include "core/document/timeline/keyed_values.h"
#include "core/document/timeline/scrubber.h"
#include "tests/support/sequences.h"

#include <boxwright/level_file.h>

#include <random>

using namespace boxwright;

namespace {

const QString flapping =
    ", 'animations': [{'id': 'rest', 'mode': 'pingPong', 'frames': [{'duration': 0.1}, {'duration': 0.2}, "
    "{'duration': 0.05}]}, {'id': 'flap', 'mode': 'once', 'frames': [{'duration': 0.15}, {'duration': 0.1, "
    "'events': ['beat']}]}]";

TimelineCast castOfBodies(const Document& document) {
    TimelineCast cast{.find = [document](const std::string& id) { return document.items.share({id}); }};
    for (const ProjectItem& item : document.items)
        if (isLively(item))
            cast.lively.push_back(document.items.share(item.id()));
    for (const Sequence& sequence : document.sequences)
        cast.sequences.push_back(&sequence);
    return cast;
}

class RandomSequence {
public:
    explicit RandomSequence(int seed) : m_random(seed) {}

    Document make() {
        const auto number = [this](double least, double greatest) {
            return [=, this] { return shown(within(least, greatest)); };
        };
        const auto oneOf = [this](const QStringList& values) { return [=, this] { return pick(values); }; };
        const QStringList modes{"loop", "pingPong", "once"};
        const QStringList tracks{
            track("'body': 'bird', 'key': 'enabled'", oneOf({"true", "false"})),
            track("'body': 'bird', 'key': 'mirrored'", oneOf({"true", "false"})),
            track("'body': 'bird', 'key': 'opacity'", number(0, 1)),
            track("'body': 'bird', 'key': 'tint'", oneOf({"'#ff0000'", "'#20c0ff80'", "'#ffffff'"})),
            track("'body': 'bird', 'key': 'animation'", oneOf({"'rest'", "'flap'"})),
            track("'body': 'bird', 'shape': 's', 'key': 'enabled'", oneOf({"true", "false"})),
            track("'body': 'lift', 'key': 'enabled'", oneOf({"true", "false"})),
            track("'body': 'lift', 'key': 'properties/heat'", number(-50, 50)),
            track("'joint': 'hinge', 'key': 'motorSpin'", number(-5, 5))};
        const QString path =
            QString(", 'type': 'kinematic', 'properties': [{'id': 'heat', 'kind': 'number', 'value': 3}], "
                    "'path': "
                    "{'sequence': 'show', 'mode': '%1', 'phase': %2, 'keys': [{'time': 0, 'ease': '%3'}, "
                    "{'time': %4, 'offset': [2, 1], 'angle': 1}]}")
                .arg(pick(modes), shown(within(0, 1)), pick(m_eases), shown(within(0.8, 2)));
        return project(listsOf(
            {slab("bird", {-9, 0}, flapping), slab("lift", {0, 0}, path),
             slab("mill", {9, 9}, ", 'type': 'dynamic'"),
             slab("cabin", {2, 2},
                  ", 'type': 'kinematic', 'parent': 'lift', 'upright': " + pick({"true", "false"})),
             slab("moth", {-9, 5}, flapping)},
            QString("{'id': 'show', 'duration': 3, 'mode': '%1', 'speed': %2, 'phase': %3, 'tracks': [%4]}")
                .arg(pick(modes), shown(within(0.4, 2.5)), shown(within(-1, 1)), tracks.join(',')),
            hinge));
    }

private:
    /// In hundredths, so that some keys fall on whole steps.
    double within(double least, double greatest) {
        return std::round(std::lerp(least, greatest, static_cast<double>(m_random() % 1000) / 1000) * 100) /
               100;
    }

    QString pick(const QStringList& values) {
        return values[static_cast<qsizetype>(m_random() % values.size())];
    }

    QString track(const QString& target, const std::function<QString()>& value) {
        QStringList keys;
        for (double time = m_random() % 2 == 0 ? 0 : within(0, 1); time < 3;) {
            keys << QString("{'time': %1, 'value': %2, 'ease': '%3'}")
                        .arg(shown(time), value(), pick(m_eases));
            time += within(0.05, 1.5);
        }
        return '{' + target + ", 'keys': [" + keys.join(',') + "]}";
    }

    std::mt19937 m_random;
    QStringList m_eases{"hold", "linear", "sine", "backOut", "bounceOut", "elasticOut", "bezier"};
};

/// What differs between the timeline and the running level, if anything does.
QString firstDifference(const Document& document, Scrubber& scrubber, const Simulation& simulation) {
    const double seconds = static_cast<double>(simulation.runtime().stepCount()) / 60;
    for (const BodyPose& pose : scrubber.posesAt(simulation.runtime().stepCount(), {})) {
        const LoadedBody& body = liveBody(simulation, pose.id.text);
        const Animator& animator = body.animator();
        const Affine live = transformOf(body.state().position, body.state().angle, animator.isMirrored());
        if (distance(pose.transform({1, 1}), live({1, 1})) > 1e-4 ||
            pose.isEnabled.value_or(true) != body.isEnabled() ||
            pose.tint.value_or(untinted) != body.tint() ||
            pose.shapesOff.value_or(std::vector<std::string>()) != animator.shapesOff() ||
            (pose.playing && (body.data().animations[pose.playing->first].id != animator.animation()->id ||
                              pose.playing->second != animator.frame())))
            return QString::fromStdString(pose.id.text);
    }
    const auto keyed = [&](std::size_t track) {
        return std::get<double>(*valueAt(document, {{"show"}, track}, seconds));
    };
    return mismatchOf(*liveBody(simulation, "lift").item().property<double>("heat"), keyed(7), 1e-6) +
           mismatchOf(simulation.loaded().motor("hinge")->speed, keyed(8), 1e-5);
}

Document roomWith(const QString& action, const QString& settings) {
    return project(
        listsOf({slab("laser", {9, 0}), slab("crate", {0, 2}, ", 'type': 'dynamic'"),
                 slab("plate", {0, 0}, {}, {2, 0.5}, ", 'role': 'sensor', 'onEnter': [{" + action + "}]")},
                "{'id': 'trap', 'duration': 2, 'tracks': [" + blinking + "], " + settings + '}'));
}

} // namespace

class SequencesTest : public QObject {
    Q_OBJECT
private slots:

    void nothingDriftsInAHundredThousandSteps() {
        const auto simulation = simulationOf(
            project(listsOf({slab("laser", {9, 0}), slab("lift", {},
                                                         ", 'type': 'kinematic', 'path': {'sequence': "
                                                         "'room', 'mode': 'pingPong', 'keys': [{'time': 0}, "
                                                         "{'time': 1.25, 'offset': [0, 3], 'cue': 'top'}]}")},
                            "{'id': 'room', 'duration': 2.5, 'speed': 1.3, 'cues': [{'time': 0, 'name': "
                            "'start'}, {'time': 0.7, 'name': 'roar'}], "
                            "'tracks': [" +
                                blinking + "]}")));
        std::map<std::string, std::vector<int>> steps;
        for (int step = 1; step <= 100000; ++step) {
            const bool wasOn = liveBody(*simulation, "laser").isEnabled();
            simulation->step();
            if (liveBody(*simulation, "laser").isEnabled() != wasOn)
                steps[wasOn ? "off" : "on"].push_back(step);
            for (const Event& event : simulation->runtime().events())
                if (event.type == EventType::Cue && event.sequence == "room")
                    steps[std::string(event.name)].push_back(step);
        }
        for (const auto& [name, time] :
             {std::pair("start", 0.0), {"roar", 0.7}, {"off", 1}, {"top", 1.25}, {"on", 2.5}}) {
            QCOMPARE(std::ssize(steps[name]), std::lround(std::floor((100000 * 1.3 / 60 - time) / 2.5)) + 1);
            for (int pass = 0; const int step : steps[name])
                COMPARE_NEAR(step, (time + 2.5 * pass++) / 1.3 * 60 + 0.5, 0.5001);
        }
    }

    void scrubbingEqualsPlayingAtEveryStep() {
        for (int seed = 0; seed < 40; ++seed) {
            const Document document = RandomSequence(seed).make();
            Scrubber scrubber(castOfBodies(document), {});
            const auto simulation = simulationOf(document);
            for (int step = 0; step < 500; ++step, simulation->step())
                if (const QString difference = firstDifference(document, scrubber, *simulation);
                    !difference.isEmpty())
                    QFAIL(qPrintable(QString("Seed %1, step %2: %3").arg(seed).arg(step).arg(difference)));
        }
    }

    void aSnapshotGoesOnAsItsRunDid() {
        for (int seed = 0; seed < 10; ++seed) {
            const Document document = RandomSequence(seed).make();
            Scrubber scrubber(castOfBodies(document), {});
            const auto first = simulationOf(document);
            const auto second = simulationOf(document);
            run(*first, 37 * seed + 5);
            run(*second, 100);
            QCOMPARE(described(second->runtime().restore(first->runtime().snapshot())), "");
            for (int step = 0; step < 200; ++step, second->step())
                if (const QString difference = firstDifference(document, scrubber, *second);
                    !difference.isEmpty())
                    QFAIL(qPrintable(QString("Seed %1, step %2: %3").arg(seed).arg(step).arg(difference)));
        }
    }

    void aBeltAndAWindReverseOnTime() {
        const QString reversing = "'keys': [{'time': 0, 'value': %1}, {'time': 3, 'value': %2}]}";
        const auto simulation = simulationOf(project(listsOf(
            {slab("belt", {}, ", 'terrain': true", {40, 0.5}),
             slab("crate", {0, 0.51}, ", 'type': 'dynamic'"),
             slab("fan", {0, 50}, {}, {90, 9}, ", 'role': 'sensor', 'zone': {'kind': 'wind'}"),
             slab("leaf", {0, 50}, ", 'type': 'dynamic', 'gravityScale': 0")},
            "{'id': 'room', 'duration': 6, 'tracks': [{'body': 'belt', 'shape': 's', 'key': "
            "'surfaceSpeed', " +
                reversing.arg("2", "-1") + ", {'body': 'fan', 'shape': 's', 'key': 'zone/acceleration', " +
                reversing.arg("[1, 0]", "[-3, 0]") + "]}")));
        run(*simulation, 180);
        COMPARE_NEAR(stateOf(*simulation, "crate").velocity.x, 2, 0.02);
        COMPARE_NEAR(stateOf(*simulation, "leaf").velocity.x, 3, 0.04);
        run(*simulation, 120);
        COMPARE_NEAR(stateOf(*simulation, "crate").velocity.x, -1, 0.02);
        COMPARE_NEAR(stateOf(*simulation, "leaf").velocity.x, -3, 0.04);
    }

    void triggersSteerASequence() {
        // The crate reaches the plate in step 33.
        const auto timeAfterASecond = [](const QString& kind, const QString& settings) {
            const auto simulation = simulationOf(roomWith("'target': 'trap', 'kind': " + kind, settings));
            run(*simulation, 60);
            return simulation->loaded().sequence("trap")->time();
        };
        COMPARE_NEAR(timeAfterASecond("'playSequence'", "'start': 'manual'"), 0.45, 0.02);
        COMPARE_NEAR(timeAfterASecond("'pauseSequence'", "'start': 'auto'"), 0.55, 0.02);
        COMPARE_NEAR(timeAfterASecond("'restartSequence'", "'speed': 2"), 0.9, 0.04);
        COMPARE_NEAR(timeAfterASecond("'seekSequence', 'time': 1.5", "'start': 'manual'"), 1.5, 1e-9);
        COMPARE_NEAR(timeAfterASecond("'playSequence'", "'mode': 'once', 'speed': 4"), 1.8, 0.08);
    }

    void whatTheGameDoesHoldsUntilTheNextKey() {
        const auto simulation =
            simulationOf(roomWith("'kind': 'respawn'", "'start': 'manual', 'phase': -1.5"));
        LoadedBody& laser = liveBody(*simulation, "laser");
        run(*simulation, 5);
        QVERIFY(laser.isEnabled());
        simulation->loaded().sequence("trap")->play();
        run(*simulation, 1);
        QVERIFY(!laser.isEnabled());
        run(*simulation, 35);
        laser.setEnabled(false);
        run(*simulation, 100);
        QVERIFY(!laser.isEnabled());
        run(*simulation, 20);
        QVERIFY(laser.isEnabled());
    }

    void aKeyedAnimationKeepsTheSequencesPace() {
        const auto simulation = simulationOf(
            project(listsOf({slab("bird", {}, flapping)},
                            "{'id': 'show', 'duration': 2, 'speed': 0.5, 'tracks': [{'body': 'bird', 'key': "
                            "'animation', 'keys': [{'time': 1, 'value': 'flap'}]}]}")));
        const std::vector<Event> beats = eventsOf(simulation->runtime(), EventType::Frame, 480);
        QCOMPARE(beats.size(), 2U);
        QCOMPARE(beats[0].step, 138);
        QCOMPARE(beats[1].step, 378);
    }

    void instancesAndSpawnedCopiesHaveTheirOwnClocks() {
        const auto simulation = simulationOf(project(
            "'prefabs': [{'id': 'trap', " +
            listsOf({slab("laser", {}), slab("mill", {9, 9}, ", 'type': 'dynamic'")},
                    "{'id': 'beat', 'duration': 2, 'speed': 2, 'tracks': [" + blinking +
                        ", {'joint': 'hinge', 'key': 'motorSpin', 'keys': [{'time': 0, 'value': 3}]}]}",
                    hinge) +
            "}], 'bodies': [{'id': 'a', 'kind': 'instance', 'prefab': 'trap'}, {'id': 'b', 'kind': "
            "'instance', 'prefab': "
            "'trap', 'position': [0, 20], 'phase': 0.5, 'mirrored': true}]"));
        run(*simulation, 30);
        const LoadedLevel& spawned =
            **simulation->runtime().spawn(simulation->loaded(), "trap", {{0, 40}, 0, true}).value;
        run(*simulation, 15);
        QVERIFY(!liveBody(*simulation, "a/laser").isEnabled() &&
                liveBody(*simulation, "b/laser").isEnabled());
        COMPARE_NEAR(spawned.sequence("beat")->time(), 0.5, 1e-9);
        QCOMPARE(simulation->loaded().motor("a/hinge")->speed, 3);
        QCOMPARE(simulation->loaded().motor("b/hinge")->speed, -3);
        QCOMPARE(spawned.motor("hinge")->speed, -3);
    }

    void aLevelWithABrokenTrackIsRefused() {
        Level level = baked(roomWith("'kind': 'respawn'", "'speed': 1"));
        LevelTrack& track = level.sequences[0].tracks[0];
        track.keys[1].value = {"7"};
        VERIFY_CONTAINS(described(validate(level)), "The key at 1 s has a value of the wrong kind");
        track.key = "position";
        VERIFY_CONTAINS(described(validate(level)), "no field \"position\" that can be keyed");
        track.body = "ghost";
        VERIFY_CONTAINS(described(validate(level)), "There is no body \"ghost\"");
    }

    void aShapeThatStartsOffCanBeSwitchedOn() {
        const auto simulation = simulationOf(
            project(listsOf({slab("floor", {}, ", 'terrain': true", {2, 0.5}, ", 'enabled': false")}, {})));
        LoadedBody& floor = liveBody(*simulation, "floor");
        QCOMPARE(floor.fixtures("s").size(), 0U);
        floor.animator().setShapeEnabled("s", true);
        simulation->step();
        QCOMPARE(described(simulation->runtime().restore(simulation->runtime().snapshot())), "");
        QCOMPARE(floor.fixtures("s").size(), 1U);
    }
};

REGISTER_SUITE(SequencesTest)
#include "sequences_test.moc"
