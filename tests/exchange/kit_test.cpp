#include "core/document/file/libraries.h"
#include "core/document/file/project_file.h"
#include "core/document/prefabs/instance_fields.h"
#include "core/document/prefabs/prefab_edits.h"
#include "core/document/runs/referee.h"
#include "core/exchange/export.h"
#include "core/exchange/files.h"
#include "core/exchange/starters.h"
#include "tests/support/projects.h"

#include <boxwright/level_file.h>

#include <QTemporaryDir>

using namespace boxwright;

class KitTest : public QObject {
    Q_OBJECT

    /// Each has its prefab's id. The hero starts at -6, on ground at 0.
    static Document withParts(const std::map<std::string, Vec2>& parts) {
        Document document = starterProject(Starter::Platformer);
        document.items.erase({"ledge"});
        for (const auto& [prefab, position] : parts) {
            Instance instance;
            std::tie(instance.id.text, instance.prefab, instance.position) =
                std::tie(prefab, prefab, position);
            document.items.put(instance);
        }
        return document;
    }

    static Vec2 heroIn(const Simulation& simulation) { return stateOf(simulation, "hero/hero").position; }

    static double highestIn(Simulation& simulation, int steps) {
        double highest = -1e9;
        for (int step = 0; step < steps; ++step) {
            simulation.step();
            highest = std::max(highest, heroIn(simulation).y);
        }
        return highest;
    }

private slots:

    void everySettingNamesAFieldAndNoFileIsOfThisMachine() {
        for (const Starter starter : {Starter::Platformer, Starter::Vehicle}) {
            const Document document = starterProject(starter);
            QCOMPARE(document.prefabs.size(), 16U);
            QVERIFY(document.world.killY && writeProject(document).find("\": \"/") == std::string::npos);
            for (const Prefab& prefab : document.prefabs) {
                Instance instance;
                instance.prefab = prefab.id.text;
                Parts parts = unplacedPartsOf(document, instance);
                for (const PrefabSetting& setting : prefab.settings)
                    QVERIFY2(findField(parts, instance, setting.target()), setting.label.c_str());
            }
        }
    }

    void itsMaterialsAreTheStandardOnes() {
        const Document kit = sampleProject("libraries/kit");
        for (const Material& standard : newDressedProject().materials)
            QVERIFY(!findMaterial(kit, standard.id) || *findMaterial(kit, standard.id) == standard);
    }

    void theSpringThrowsAsHighWhetherWalkedOrFallenOn() {
        for (const Vec2 start : {Vec2{-6, 0}, {-4, 1}, {-4, 2.7}, {-4, 4.4}}) {
            const auto simulation = simulationOf(withParts({{"hero", start}, {"spring", {-4, 0}}}));
            simulation->runtime().setButtons({.right = start.y == 0});
            while (eventsOf(simulation->runtime(), EventType::Sound, 1).empty())
                QVERIFY(simulation->runtime().stepCount() < 100);
            COMPARE_NEAR(highestIn(*simulation, 50) - 0.25, 5.0, 0.15);
        }
    }

    void theWalkerHurtsFromTheSideAndIsStompedFromAbove() {
        for (const double side : {-1.0, 1.0}) {
            const auto met = simulationOf(withParts({{"hero", {0, 0}}, {"walker", {3 * side, 0}}}));
            met->runtime().setButtons({.axis = side});
            QVERIFY(!eventsOf(met->runtime(), EventType::Respawn, 45).empty() &&
                    met->runtime().counters().empty());
            const auto watched = simulationOf(withParts({{"hero", {0, 0}}, {"walker", {3 * side, 0}}}));
            watched->runtime().setButtons({.axis = side});
            QVERIFY(eventsOf(watched->runtime(), EventType::Remove, 45).empty());
        }
        for (int drop = 1; drop < 12; ++drop)
            for (const double aside : {-0.4, 0.0, 0.4}) {
                Document document = withParts({{"hero", {aside, 1 + drop * 0.7}}, {"walker", {0, 0}}});
                editSetting(document, {"walker"}, "Speed",
                            [](void* walk) { static_cast<ControllerSettings*>(walk)->speed = 0; });
                const auto stomped = simulationOf(document);
                QVERIFY(eventsOf(stomped->runtime(), EventType::Respawn, 60).empty());
                QVERIFY(!stomped->loaded().find("walker/walker"));
            }
    }

    void aDoorTakesOneKey() {
        for (const double keyX : {-8.0, -4.0}) {
            const auto simulation = simulationOf(withParts({{"key", {keyX, 1}}, {"door", {0, 0}}}));
            simulation->runtime().setButtons({.right = true});
            run(*simulation, 150);
            QCOMPARE(heroIn(*simulation).x > 1, keyX > -6);
            QCOMPARE(simulation->runtime().counter("keys"), 0.0);
        }
    }

    void aCrumbledPlatformIsBackAfterTheSpikes() {
        const auto simulation =
            simulationOf(withParts({{"hero", {0, 3.2}}, {"crumbling", {0, 3}}, {"spikes", {0, 0}}}));
        const std::vector<Event> respawns = eventsOf(simulation->runtime(), EventType::Respawn, 170);
        QCOMPARE(respawns.size(), 2U);
        COMPARE_NEAR(static_cast<double>(respawns[1].step), 2.0 * static_cast<double>(respawns[0].step), 3);
    }

    void theLadderClimbsAndTheCrateFloats() {
        const auto simulation =
            simulationOf(withParts({{"ladder", {-6, 2}}, {"water", {5, 1}}, {"crate", {5, 0}}}));
        simulation->runtime().setButtons({.up = true});
        run(*simulation, 400);
        COMPARE_NEAR(heroIn(*simulation).y, 4.0, 0.05);
        COMPARE_NEAR(stateOf(*simulation, "crate/crate").position.y, 1.8, 0.05);
    }

    void theSampleGameLeadsFromLevelToLevelAsExported() {
        const QTemporaryDir folder;
        std::vector<SavedRun> runs;
        for (const QString name : {"quest-1", "quest-2", "quest-3"}) {
            const Document level = sampleProject(name);
            QVERIFY(!libraryOf(level, {Reference::Prefab, "hero"}).empty());
            runs.push_back(level.runs.at(0));
            QCOMPARE(
                described(exportLevel(baked(level), {folder.filePath(name + ".level.json").toStdString()})),
                "");
        }
        std::string file = folder.filePath("quest-1.level.json").toStdString();
        const std::unique_ptr<Runtime> runtime = std::move(*Runtime::create({}).value);
        double coins = 0;
        for (const SavedRun& saved : runs) {
            QVERIFY(runtime->changeLevel(std::make_shared<Level>(readLevelFile(file).value.value())).value);
            const std::vector<Input> script = scriptOf(saved.input);
            for (int step = 0; step < saved.seconds * 60 && !runtime->isFinished(); ++step) {
                if (const auto input = std::ranges::find(script, step, &Input::step); input != script.end())
                    runtime->setButtons(std::get<Buttons>(input->what));
                runtime->step();
                for (const Event& event : runtime->events())
                    QVERIFY(event.sound.file.empty() || QFile::exists(std::string(event.sound.file).c_str()));
            }
            QVERIFY(runtime->isFinished());
            file = std::ranges::find(runtime->events(), EventType::Finish, &Event::type)->name;
            QCOMPARE(runtime->counter("coins"), coins += saved.value);
        }
        QVERIFY(file.empty() && coins > 10);
    }

    void aLibrarysPrefabThatIsOnlySpawnedIsExported() {
        Document level = sampleProject("quest-3");
        editBody(level, {"tripwire"}, [](Body& body) { body.shapes[0].onEnter[0].prefab = "walker"; });
        QCOMPARE(std::ranges::count(baked(level).prefabs, "walker", &LevelPrefab::id), 1);
    }
};

REGISTER_SUITE(KitTest)
#include "kit_test.moc"
