// The search that plays a level by itself. Its budgets are steps, so each case is the same on any machine.
#include "core/document/runs/referee.h"
#include "core/explore/explore.h"
#include "tests/support/obstacle_course.h"
#include "tests/support/projects.h"

using namespace boxwright;

class ExploreTest : public QObject {
    Q_OBJECT
    using Depth = ExploreSettings::Depth;

    static Exploration explored(const Document& document, Depth depth, std::int64_t steps,
                                ExploreSettings settings = {}) {
        settings.goal.runs = document.runs;
        std::tie(settings.depth, settings.budget.steps) = std::tie(depth, steps);
        return explore(std::make_shared<const Level>(baked(document)), nativePlaybackEngine(), settings)
            .value.value();
    }

    /// As the editor checks a saved run, with none of the search's own code.
    static bool winsAsSavedRun(Document document, const Exploration& found) {
        if (!found.win)
            return false;
        document.runs.clear();
        saveRoute(document, found, "found");
        return !playExpecting(*playbackOf(document, scriptOf(document.runs[0])), document.runs[0]);
    }

    static QString block(const char* id, Vec2 low, Vec2 high, const QString& shapeKeys = {},
                         const QString& bodyKeys = {}) {
        return QString("{'id': '%1', 'position': [%2, %3]%7, 'shapes': [{'id': 's', 'kind': 'box', 'size': "
                       "[%4, %5]%6}]}, ")
            .arg(id, shown((low.x + high.x) / 2), shown((low.y + high.y) / 2), shown(high.x - low.x),
                 shown(high.y - low.y), shapeKeys, bodyKeys);
    }

    static QString sensor(const char* id, Vec2 low, Vec2 high, const QString& actions = {}) {
        return block(id, low, high, ", 'role': 'sensor', 'onEnter': [" + actions + ']');
    }

    /// A hero at x = 0 on a floor from -20 to `floorEnd`, walls at both ends, and the goal at x = 18.
    static Document hall(const QString& bodies, double floorEnd = 20, const QString& keys = {}) {
        return project(
            keys + "'world': {'gravity': [0, -25], 'killY': -4}, 'bodies': [" + bodies +
            block("floor", {-20, -1}, {floorEnd, 0}) + block("west", {-21, -1}, {-20, 15}) +
            block("east", {20, -1}, {21, 15}) + sensor("goal", {18, 0}, {19, 15}) +
            R"({'id': 'hero', 'type': 'dynamic', 'position': [0, 0.02], 'tags': ['player'], 'controller': {'kind': 'character', 'coyoteTime': 0},
                       'shapes': [{'id': 's', 'kind': 'box', 'size': [0.7, 1.5], 'center': [0, 0.75]}]}])");
    }

private slots:

    void winsSamplesWithShortTrueRoutes_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"platforms", "quest-2", "scrape"})
            QTest::newRow(name) << name;
    }

    void winsSamplesWithShortTrueRoutes() {
        QFETCH(QString, name);
        const Document document = sampleProject(name);
        const Exploration found = explored(document, Depth::Route, 150000);
        QVERIFY(winsAsSavedRun(document, found));
        const auto saved = playbackOf(document, scriptOf(document.runs[0]));
        playExpecting(*saved, document.runs[0]);
        QVERIFY(4 * std::ssize(found.win->route) <= 5 * saved->stepCount());
        QVERIFY(changesIn(found.win->route) <= 2 * std::ssize(document.runs[0].input));
    }

    void winsGeneratedLevelsAndNotTheirTwins() {
        for (const std::uint64_t seed : {1, 2, 4}) {
            const Document document = obstacleCourse(seed).document;
            QVERIFY(winsAsSavedRun(document, explored(document, Depth::Win, 400000)));
        }
        QVERIFY(!explored(obstacleCourse(2, true).document, Depth::Win, 30000).win);
    }

    void copesWithWhatALevelAsksFor_data() {
        QTest::addColumn<QString>("bodies");
        QTest::addColumn<QString>("keys");
        const QString gate = block("gate", {10, 0}, {11, 15});
        const QString opens = "{'kind': 'switchBody', 'target': 'gate'";
        const QString crate =
            block("crate", {-6, 0}, {-4.6, 1.4}, "",
                  ", 'type': 'dynamic', 'fixedRotation': true, 'mass': 0.5, 'tags': ['crate']");
        const QString coin =
            "{'kind': 'addCounter', 'name': 'coins'}, {'kind': 'removeBody', 'target': '%1'}";
        QTest::newRow("a crate to climb on") << crate + block("cliff", {8, 0}, {20, 3.3}) << "";
        QTest::newRow("a crate to push onto a plate")
            << crate + gate +
                   block("plate", {-16, 0}, {-15, 0.3},
                         ", 'role': 'sensor', 'filterTag': 'crate', 'onEnter': [" + opens + "}]")
            << "";
        QTest::newRow("two switches for two doors")
            << gate + block("second", {13, 0}, {14, 15}) + sensor("a", {-19, 0}, {-18, 1}, opens + '}') +
                   sensor("b", {5, 3.2}, {6, 3.6}, "{'kind': 'switchBody', 'target': 'second'}")
            << "";
        QTest::newRow("a door that closes again")
            << gate + sensor("a", {-19, 0}, {-18, 1}, opens + "}, " + opens + ", 'to': 'on', 'delay': 5.5}")
            << "";
        QTest::newRow("a door that takes three coins")
            << gate + sensor("a", {-19, 0}, {-18, 1}, coin.arg("a")) +
                   sensor("b", {-9, 3.2}, {-8, 3.6}, coin.arg("b")) +
                   sensor("c", {5, 3.2}, {6, 3.6}, coin.arg("c")) +
                   sensor("lock", {9, 0}, {10, 1}, opens + ", 'ifCounter': 'coins', 'ifValue': 3}")
            << "";
        QTest::newRow("a laser that blinks")
            << sensor("laser", {6, 0}, {9, 15}, "{'kind': 'respawn'}")
            << "'sequences': [{'id': 's', 'duration': 4, 'tracks': [{'body': 'laser', 'key': 'enabled', "
               "'keys': [{'time': 0, 'value': true}, {'time': 3.1, 'value': false}]}]}], ";
    }

    void copesWithWhatALevelAsksFor() {
        QFETCH(QString, bodies);
        QFETCH(QString, keys);
        const Document document = hall(bodies, 20, keys);
        const Exploration found = explored(document, Depth::Win, 400000);
        qInfo() << found.stepsToWin << "steps";
        QVERIFY(winsAsSavedRun(document, found));
    }

    void isTheSameOnOneCore() {
        const Document document = sampleProject("platformer");
        const Exploration all = explored(document, Depth::Survey, 40000);
        const Exploration one = explored(document, Depth::Survey, 40000, {.usesOneCore = true});
        QVERIFY(all.win && one.win && all.win->route == one.win->route && all.jumps == one.jumps);
        QCOMPARE(all.steps, one.steps);
        QCOMPARE(all.ground.size(), one.ground.size());
        QVERIFY(explored(document, Depth::Survey, 40000, {.seed = 2}).steps != all.steps);
    }

    void ratesAJumpByItsWindow() {
        // It flies 5.03 m at 0.1 m a step, and may overhang both edges by its width.
        for (const auto& [gap, width] : {std::pair(5.4, 4), {4.8, 10}}) {
            const Document document = hall(block("shore", {5 + gap, -1}, {20, 0}), 5);
            const Exploration found = explored(document, Depth::Survey, 60000);
            QCOMPARE(found.jumps.size(), 1);
            const JumpWindow jump = found.jumps[0];
            COMPARE_NEAR(jump.width(), width, 2);
            for (const auto& [shift, works] : {std::pair(-jump.early - 1, false),
                                               {-jump.early, true},
                                               {jump.late, true},
                                               {jump.late + 1, false}}) {
                const SavedRun run{
                    "run",
                    "hero",
                    "goal",
                    3.5,
                    {{0, {Button::Right}}, {jump.step + shift, {Button::Right, Button::Jump}}}};
                QCOMPARE(!playExpecting(*playbackOf(document, scriptOf(run)), run), works);
            }
        }
    }

    void namesWhatCanBeSkippedAndNotWhatCannot() {
        const Document document =
            hall(block("low", {6, 0}, {7, 1.8}) + block("high", {12, 0}, {13, 15}) +
                 sensor("needless", {3, 0}, {4, 0.3}, "{'kind': 'switchBody', 'target': 'low'}") +
                 sensor("needed", {9, 0}, {10, 0.3}, "{'kind': 'switchBody', 'target': 'high'}") +
                 sensor("tall", {15, 0}, {16, 15}, "{'kind': 'setCheckpoint', 'target': 'tall'}"));
        const Exploration found = explored(document, Depth::Survey, 120000);
        QCOMPARE(found.findings.size(), 1);
        VERIFY_CONTAINS(described({found.findings[0].problem}), "without the switch \"needless\"");
        const auto run = playbackOf(document, scriptOf(inputOf(found.findings[0].route)));
        QStringList entered;
        while (run->stepCount() < std::ssize(found.findings[0].route)) {
            run->step();
            for (const Event& event : run->events())
                if (event.type == EventType::Enter && !entered.contains(QString::fromUtf8(event.body.data())))
                    entered << QString::fromUtf8(event.body.data());
        }
        QCOMPARE(entered, (QStringList{"needed", "tall", "goal"}));
    }

    void startsFromWhatItKnewBeforeAnEdit() {
        Document document = obstacleCourse(1).document;
        const Exploration first = explored(document, Depth::Win, 400000);
        editBody(document, {"goal"}, [](Body& goal) { goal.position.y += 3; });
        ExploreSettings settings;
        startFrom(settings, first);
        const Exploration again = explored(document, Depth::Win, 400000, settings);
        QVERIFY(winsAsSavedRun(document, again));
        QVERIFY2(2 * again.stepsToWin < first.stepsToWin,
                 qPrintable(shown(static_cast<double>(again.stepsToWin))));
    }

    void repairsARunThatCountsCoins() {
        Document document = sampleProject("quest-2");
        const SavedRun broken = document.runs.at(0);
        editInstance(document, {"hero"}, [](Instance& hero) { hero.position.x += 1.5; });
        QVERIFY(playExpecting(*playbackOf(document, scriptOf(broken)), broken));
        const Exploration found = explored(document, Depth::Win, 400000, {{.repair = broken}});
        QVERIFY(winsAsSavedRun(document, found));
        saveRoute(document, found, broken.id);
        QVERIFY(document.runs.size() == 1 && document.runs[0].value == broken.value &&
                document.runs[0].counters == broken.counters);
    }

    void theArchiveKeepsToItsMemory() {
        Archive archive({[](SpotKey, const Archive::Spot& spot) { return spot.picks; }});
        for (std::uint64_t key = 1; key <= 1000; ++key) {
            QVERIFY(archive.add({{.world = {nullptr, 1 << 20}}, key, key, {{key}}}));
            QVERIFY(archive.stateBytes() <= Archive::maxStateBytes);
        }
        QVERIFY(archive.stateBytes() > Archive::maxStateBytes / 2 && !archive.add({{}, 1, 1, {{1}}}));
    }
};

REGISTER_SUITE(ExploreTest)
#include "explore_test.moc"
