#include "core/document/edits/bodies.h"
#include "core/document/edits/clipboard.h"
#include "core/document/edits/definitions.h"
#include "core/document/edits/points.h"
#include "core/document/edits/transform.h"
#include "tests/support/projects.h"

#include <map>
#include <numbers>
#include <random>

using namespace boxwright;

namespace {

Ring worldOutline(const Body& body, std::size_t shape = 0) {
    return transformed(outlineOf(body.shapes.at(shape).geometry).outer, transformOf(body));
}

/// How far the farthest point of `a` is from the outline `b`.
double strayOf(const Ring& a, const Ring& b) {
    double farthest = 0;
    for (const Vec2 point : a)
        farthest = std::max(farthest, distanceToPolyline(point, b, true));
    return farthest;
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT
private slots:

    void aTableActsAsAMapAndReportsItsChanges() {
        std::mt19937 random(5);
        Table<ProjectItem> table;
        std::map<std::string, double> model;
        for (int round = 0; round < 150; ++round) {
            const Table<ProjectItem> before = table;
            const auto modelBefore = model;
            for (int i = 0; i < 12; ++i) {
                const std::string id = std::to_string(random() % 900);
                if (random() % 4 == 0 || round > 120) {
                    table.erase({id});
                    model.erase(id);
                } else {
                    table.put(bodyOf(id, BodyType::Static, {model[id] = round * 12 + i, 0}, Box{}));
                }
            }
            TableChanges<ProjectItem> expected;
            for (const auto& [id, x] : model)
                if (!modelBefore.contains(id) || modelBefore.at(id) != x)
                    (modelBefore.contains(id) ? expected.changed : expected.added).push_back({id});
            for (const auto& [id, x] : modelBefore) {
                QCOMPARE(before.find({id})->position().x, x);
                if (!model.contains(id))
                    expected.removed.push_back({id});
            }
            const TableChanges<ProjectItem> changes = table.changesSince(before);
            QVERIFY(changes.added == expected.added && changes.removed == expected.removed &&
                    changes.changed == expected.changed);
            QCOMPARE(table.size(), model.size());
        }
    }

    void aRefusedOrEmptyEditLeavesNoTrace() {
        History history(project("'bodies': [{'id': 'a'}]"));
        const auto refusal = history.edit("Break", [](EditState& state) {
            state.document.items.erase({"a"});
            throw EditError("No.");
        });
        QVERIFY(refusal == "No." && history.state().document.items.size() == 1);
        history.edit("Nothing", [](EditState& state) { editBody(state.document, {"a"}, [](Body&) {}); });
        QVERIFY(!history.undoLabel() && !history.isModified());
    }

    void theModifiedMarkFollowsUndo() {
        History history;
        const Edit add = [](EditState& state) { addItem(state, {}); };
        history.edit("Add", add);
        history.markSaved(history.revision());
        history.undo();
        QVERIFY(history.isModified());
        history.redo();
        QVERIFY(!history.isModified() && history.state().selection.items.size() == 1);
        history.undo();
        history.edit("Add", add);
        QVERIFY(history.isModified() && !history.redoLabel());
    }

    void everyKindLandsWhereTheTransformSays() {
        const std::vector<Geometry> kinds{Box{{2, 1}, {1, 0}, 0.3},
                                          Polygon{{{0, 0}, {2, 0}, {0, 1}}, {}, {{{}, 1, {0, -1}, {1, 1}}}},
                                          Line{{{0, 0}, {2, 1}, {3, 0}}, true},
                                          Hills{{}, 30},
                                          Circle{1, {1, 1}},
                                          Capsule{{1, 3}, {1, 0}, 0.5}};
        const std::vector<Affine> transforms{Affine::turn(1, {2, 1}), Affine::scale({-1, 1}, {1, 0}),
                                             Affine::scale({1, -1}, {}), Affine::scale({2, 2}, {3, 3}),
                                             Affine::scale({3, 0.5}, {})};
        for (std::size_t kind = 0; kind < kinds.size(); ++kind)
            for (const Affine& transform : std::span(transforms).first(kind < 4 ? 5 : 4)) {
                Body body = bodyOf("a", BodyType::Static, {5, 2}, kinds[kind]);
                body.angle = 0.7;
                const Ring expected = transformed(worldOutline(body), transform);
                ProjectItem item = body;
                transformItem(item, transform);
                body = *item.as<Body>();
                COMPARE_NEAR(strayOf(expected, worldOutline(body)) + strayOf(worldOutline(body), expected), 0,
                             0.015);
            }
    }

    void aFlippedLineKeepsItsSolidSideUp() {
        const Geometry flipped =
            transformed(Line{{{0, 0}, {1, 0}}, false, SolidSide::Left}, Affine::scale({-1, 1}, {}));
        QVERIFY(std::get<Line>(flipped).solid == SolidSide::Right);
    }

    void joiningSplittingAndTheOriginMoveNoShape() {
        EditState state{
            project(
                R"('bodies': [{'id': 'a', 'angle': 0.5, 'shapes': [{'id': 's', 'kind': 'box', 'size': [2, 1]}]},
            {'id': 'b', 'position': [4, 1], 'angle': 2, 'shapes': [{'id': 's', 'kind': 'polygon', 'points': [[0, 0], [2, 0], [0, 1]]}]}])"),
            {{{"a"}, {"b"}}}};
        const Ring triangle = worldOutline(*findBody(state.document, {"b"}));
        joinBodies(state);
        moveOrigin(state.document, {"a"}, {7, 7});
        QCOMPARE(state.document.items.size(), 1U);
        const Body joined = *findBody(state.document, {"a"});
        QVERIFY(joined.position == (Vec2{7, 7}) && joined.shapes[1].id.text == "s-2");
        COMPARE_NEAR(strayOf(triangle, worldOutline(joined, 1)), 0, 1e-5);
        state.selection = Selection::of(ShapeAddress{{{"a"}}, {"s-2"}});
        splitOff(state);
        QCOMPARE(findBody(state.document, {"a"})->shapes.size(), 1U);
        COMPARE_NEAR(strayOf(triangle, worldOutline(*bodiesOf(state.document, state.selection).at(0))), 0,
                     1e-5);
    }

    void aHoleGoesWithItsPoints() {
        const ShapeAddress shape{{{"a"}}, {"s"}};
        EditState state{project("'bodies': [{'id': 'a', 'shapes': [{'id': 's', 'kind': 'polygon', 'points': "
                                "[[0,0],[9,0],[0,9]], 'holes': [[[1,1],[2,1],[1,2]]]}]}]"),
                        Selection::of(shape)};
        state.selection.points = {{shape, 1, 0}};
        deletePoints(state);
        QVERIFY(std::get<Polygon>(findShape(state, shape)->geometry).holes.empty());
        state.selection.points = {{shape, 0, 0}};
        deletePoints(state);
        QVERIFY(state.document.items.empty());
    }

    void pastingBringsWhatTheBodiesUse() {
        const EditState source{
            project(
                R"('materials': [{'id': 'tin', 'density': 7}, {'id': 'unused'}], 'collisionLayers': [{'id': 'foe', 'name': 'Foe', 'bit': 1}],
            'bodies': [{'id': 'a', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1, 'material': 'tin', 'ignores': ['foe']}]}])"),
            Selection::of(ItemId{"a"})};
        EditState target{project("'collisionLayers': [{'id': 'friend', 'bit': 1}]"), {}};
        paste(target, excerpt(source), {1, 0});
        QCOMPARE(target.document.materials.size(), 1U);
        QCOMPARE(baked(target.document).bodies.at(0).fixtures.at(0).mask, 0xffff - 4);
        removeCollisionLayer(target.document, "foe");
        QCOMPARE(baked(target.document).bodies.at(0).fixtures.at(0).mask, 0xffff);
    }

    void massComesFromTrueOutlinesUnlessOverridden() {
        Document document;
        document.items.put(bodyOf("a", BodyType::Dynamic, {}, Capsule{{1, 3}, {2, 0}}));
        document.items.put(
            bodyOf("b", BodyType::Dynamic, {}, polygonFrom(contoursOf(Capsule{{1, 3}, {2, 0}}))));
        const Level level = baked(document);
        COMPARE_NEAR(level.bodies[0].mass, 2 + std::numbers::pi / 4, 1e-12);
        COMPARE_NEAR(level.bodies[1].inertia / level.bodies[0].inertia, 1, 0.005);
        editBody(document, {"a"}, [](Body& body) { body.mass = 10; });
        COMPARE_NEAR(baked(document).bodies[0].inertia, level.bodies[0].inertia * 10 / level.bodies[0].mass,
                     1e-9);
    }

    void aUsedBakerGivesWhatAFreshOneDoes() {
        Document document = project(
            R"('bodies': [{'id': 'a', 'terrain': true, 'shapes': [{'id': 's', 'kind': 'box', 'size': [4, 2]}]},
            {'id': 'b', 'terrain': true, 'position': [3, 0], 'shapes': [{'id': 's', 'kind': 'polygon', 'points': [[-2, 0], [2, 0], [2, 2], [1, 1]]}]}])");
        Baker baker;
        for (const Affine& change : {Affine(), Affine::scale({-1, 1}, {3, 0}), Affine::shift({9, 0})}) {
            document.items.update({"b"}, [&](ProjectItem& item) { transformItem(item, change); });
            QVERIFY(*baker.bake(document).level == baked(document));
        }
    }
};

REGISTER_SUITE(EditsTest)
#include "edits_test.moc"
