// What is shared and reused: frames among instances, bodies among bakes, and records among undo steps.
#include "core/document/bake/bake_once.h"
#include "core/document/edits/materials.h"
#include "core/document/file/versions.h"
#include "tests/support/imports.h"
#include "tests/support/real_level.h"

#include <boxwright/level_file.h>

using namespace boxwright;

class SharingTest : public QObject {
    Q_OBJECT

    static Document small() { return realLevel({200, 8, 1, 3, 2, 3}); }

    static std::size_t frameListsIn(const Level& level) {
        std::set<const void*> lists;
        for (const LevelBody& body : level.bodies)
            if (!body.animations.empty())
                lists.insert(body.animations.data());
        return lists.size();
    }

private slots:

    void aChangeToASharedListNeverShowsInACopy() {
        SharedList<int> first{1, 2};
        int& early = first[0];
        const SharedList<int> unshared = first;
        early = 3;
        first.share();
        SharedList<int> second = first;
        QCOMPARE(second.identity(), first.identity());
        second[1] = 4;
        QVERIFY(unshared == (std::vector{1, 2}) && first == (std::vector{3, 2}) &&
                second == (std::vector{3, 4}));
        SharedList<int> taken = std::move(first);
        first = {5};
        QVERIFY(taken.size() == 2 && first.size() == 1);
    }

    void aThousandInstancesShareTheirFramesInMemoryAndInTheFile() {
        const ImportFolder folder;
        const QString file = folder.path("a.boxwright");
        QVERIFY(!saveProject(realLevel({200, 0, 0, 1000, 0, 0}), file));
        const Level level = baked(openProject(file).value.value());
        QCOMPARE(frameListsIn(level), 1U);
        const std::string text = writeLevel(level);
        QVERIFY2(text.size() < 3'000'000, qPrintable(QString::number(text.size())));
        const Level read = readLevel(text).value.value();
        QCOMPARE(frameListsIn(read), 1U);
        QVERIFY(read == level);
    }

    void bothVersionsHoldTheSameLevelAndMoveAlike() {
        Document document = small();
        editInstance(document, {"enemy10001"}, [](Instance& instance) {
            instance.overrides = {{"part", "", "trunk", "friction", {"0.25"}}};
        });
        const Level second = readLevel(writeLevel(*bakeOnce(document, {}, Look::None).level)).value.value();
        setLevelVersion(document, 1);
        const std::string text = writeLevel(baked(document));
        QVERIFY(text.find("\"share") == std::string::npos);
        Level first = readLevel(text).value.value();
        QVERIFY(frameListsIn(first) == 4 && frameListsIn(second) == 3);
        QVERIFY(first.instances.empty() && !second.instances.empty());
        first.version = 2;
        first.instances = second.instances;
        first.layers = second.layers;
        QVERIFY(first == second);
        const auto frictionOf = [&](const char* id) {
            return std::ranges::find(second.bodies, id, &LevelBody::id)
                ->animations[0]
                .frames[0]
                .fixtures[0]
                .friction;
        };
        QVERIFY(frictionOf("enemy10001/part") == 0.25 && frictionOf("enemy10002/part") == 0.6);
        const std::array simulations{std::move(*Simulation::start(std::make_shared<Level>(first)).value),
                                     std::move(*Simulation::start(std::make_shared<Level>(second)).value)};
        for (const auto& simulation : simulations) {
            simulation->loaded().animator("enemy10000/part")->play("move10005");
            run(*simulation, 60);
        }
        for (std::size_t i = 0; i < first.bodies.size(); ++i)
            QVERIFY(simulations[0]->state(i) == simulations[1]->state(i));
    }

    void aLevelThatSharesWhatItLacksIsRefused() {
        VERIFY_CONTAINS(
            described(
                readLevel(
                    R"({"format": "boxwright-level", "version": 2, "bodies": [{"id": "a", "shares": "x"}]})")
                    .problems),
            "body \"a\", key \"shares\": There are no shared parts \"x\"");
    }

    void changingWhatAFrameNamesLeavesTheOlderDocumentAlone() {
        const QString keys = "'materials': [{'id': 'm'}], 'bodies': [{'id': 'gone'}, {'id': 'a', "
                             "'animations': [{'id': 'x', 'frames': [{'duration': 1, "
                             "'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1, 'role': 'sensor', "
                             "'onEnter': [{'kind': 'switchBody', 'target': 'gone'}]}]}]}]}]";
        History history(project(keys));
        history.edit("Delete", [](EditState& state) { state.document.items.erase({"gone"}); });
        QCOMPARE(
            bodyWithId(history.state().document, "a").animations[0].frames[0].shapes[0].onEnter[0].target,
            "");
        history.undo();
        QVERIFY(history.state().document == project(keys));
    }

    void aBakeReusesEveryUnchangedBodyAndEqualsAFreshOne() {
        const ImportFolder folder;
        const std::string picture = folder.write("a.png", "").toStdString();
        Document document = small();
        editBody(document, {"lift10000"}, [&](Body& body) {
            body.images.push_back({{.id = "art", .file = picture}});
            body.properties.push_back({"next", ReferenceProperty{"lift10001"}});
        });
        Baker baker;
        baker.bake(document);
        const auto bakedAnew = [&](const std::function<void()>& change) {
            change();
            const Baked reused = baker.bake(document);
            const Baked fresh = bakeOnce(document);
            const bool isSame =
                writeLevel(*reused.level) == writeLevel(*fresh.level) && reused.problems == fresh.problems;
            return isSame ? static_cast<int>(reused.bodiesBakedAnew) : -1;
        };
        const auto move = [&](const char* id) {
            document.items.update({id}, [](ProjectItem& item) { item.position().x += 1; });
        };
        QCOMPARE(bakedAnew([] {}), 0);
        for (const char* id : {"ground", "fighter10000", "enemy10001", "coin10002"})
            QCOMPARE(bakedAnew([&] { move(id); }), 1);
        QCOMPARE(frameListsIn(*baker.bake(document).level), 2U);
        QCOMPARE(bakedAnew([&] { document.world.gravity.y = -20; }), 0);
        QCOMPARE(bakedAnew([&] { QFile::remove(picture.c_str()); }), 0);
        QCOMPARE(bakedAnew([&] { document.items.erase({"lift10001"}); }), 0);
        QCOMPARE(baker.bake(document).problems.size(), 2U);
        QCOMPARE(bakedAnew([&] {
                     document.prefabs.update({"crate"}, [](Prefab& crate) {
                         editBody(crate, {"part"}, [](Body& body) { body.bullet = true; });
                     });
                 }),
                 3);
        QVERIFY(bakedAnew([&] { document.materials.front().friction = 0.1; }) > 0);
        QVERIFY(bakedAnew([&] { document.world.stepRate = 120; }) > 0);
    }

    void undoKeepsToItsMemoryBound() {
        const auto stepsKept = [](const char* id) {
            History history(realLevel({2000, 0, 1, 0, 0, 0}), 1 << 20);
            for (int i = 0; i < 50; ++i)
                history.edit("Move", [&](EditState& state) {
                    editBody(state.document, {id}, [](Body& body) { body.position.x += 1; });
                });
            int steps = 0;
            for (; history.undoLabel(); ++steps)
                history.undo();
            return std::pair(steps, history.isModified());
        };
        // A step of the ground holds 2,000 points with handles, about 160 KB. The fighter's frames are
        // shared.
        const auto [steps, isModified] = stepsKept("ground");
        QVERIFY2(steps >= 4 && steps <= 7 && isModified, qPrintable(QString::number(steps)));
        QCOMPARE(stepsKept("fighter10000"), std::pair(50, false));
    }
};

REGISTER_SUITE(SharingTest)
#include "sharing_test.moc"
