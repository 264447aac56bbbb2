#include "core/document/bake/bake_once.h"
#include "core/document/edits/materials.h"
#include "core/document/edits/points.h"
#include "core/document/edits/reshape.h"
#include "core/document/edits/transform.h"
#include "core/document/file/project_file.h"
#include "core/document/merge/merge.h"
#include "core/document/shapes/edge_materials.h"
#include "tests/support/projects.h"

using namespace boxwright;

class EdgeMaterialsTest : public QObject {
    Q_OBJECT

    static inline const ShapeAddress slab{{{"rock"}}, {"shape"}};

    /// 8 m wide, with ice on its top from 2 to 6.
    static EditState icyRock() {
        EditState state{project("'materials': [{'id': 'rock'}, {'id': 'ice', 'edges': [{'file': "
                                "':/art/snow-top.png', 'angles': [0.5, 2.6]}]}]"),
                        Selection::of(slab)};
        Body body =
            bodyOf("rock", BodyType::Static, {}, Polygon{{{0, -2}, {8, -2}, {8, 0}, {6, 0}, {2, 0}, {0, 0}}});
        body.shapes[0].material = "rock";
        state.document.items.put(body);
        setEdgeMaterial(state, {{slab, 0, 3}}, "ice");
        return state;
    }

    /// Of the icy edges: where they begin and end on the x axis, and their length.
    static QString iceOf(const Document& document) {
        Rect bounds;
        double total = 0;
        for (const Body& body : itemsOfKind<Body>(document))
            for (const Shape& shape : body.shapes)
                for (const MaterialEdge& edge : materialEdgesOf(shape.geometry, transformOf(body))) {
                    bounds.include(Rect::around(edge.points));
                    for (std::size_t i = 1; i < edge.points.size(); ++i)
                        total += distance(edge.points[i - 1], edge.points[i]);
                }
        return QString("%1 to %2: %3")
            .arg(bounds.low.x, 0, 'f', 1)
            .arg(bounds.high.x, 0, 'f', 1)
            .arg(total, 0, 'f', 1);
    }

    static EditState combinedWith(const Box& box, Boolean operation) {
        EditState state = icyRock();
        Body other = bodyOf("other", BodyType::Static, {}, box);
        other.order = 1;
        state.document.items.put(other);
        state.selection = {{{"rock"}, {"other"}}};
        combineShapes(state, operation);
        return state;
    }

private slots:

    void itSurvivesPointEdits() {
        EditState state = icyRock();
        insertPoint(state, slab, 0, {0, 0.5, {4, -2}});
        insertPoint(state, slab, 0, {4, 0.5, {4, 0}});
        QCOMPARE(iceOf(state.document), "2.0 to 6.0: 4.0");
        state.selection.points = {{slab, 0, 1}, {slab, 0, 5}};
        deletePoints(state);
        transformSelection(state, Affine::scale({-1, 1}, {}));
        QCOMPARE(iceOf(state.document), "-6.0 to -2.0: 4.0");
    }

    void itSurvivesBooleans() {
        QCOMPARE(iceOf(combinedWith({{4, 2}, {9, -1}}, Boolean::Union).document), "2.0 to 6.0: 4.0");
        QCOMPARE(iceOf(combinedWith({{4, 2}, {7, 0}}, Boolean::Union).document), "2.0 to 5.0: 3.0");
        QCOMPARE(iceOf(combinedWith({{1, 9}, {4, 0}}, Boolean::Subtract).document), "2.0 to 6.0: 3.0");
        QCOMPARE(iceOf(combinedWith({{6, 9}, {0, 0}}, Boolean::Intersect).document), "2.0 to 3.0: 1.0");
    }

    void itSurvivesReshaping() {
        for (const Edit& edit : std::vector<Edit>{[](EditState& state) { growShapes(state, 0.3); },
                                                  [](EditState& state) { roundCorners(state, 0.5); },
                                                  [](EditState& state) { simplifyShapes(state, 0.1); }}) {
            EditState state = icyRock();
            edit(state);
            QCOMPARE(iceOf(state.document), "2.0 to 6.0: 4.0");
        }
    }

    void itHasItsMaterialsStripAndCountsAsAUse() {
        for (const bool isTerrain : {false, true}) {
            EditState state = icyRock();
            editBody(state.document, {"rock"}, [&](Body& body) { body.terrain = isTerrain; });
            const Baked baked = bakeOnce(state.document, {}, Look::Whole);
            Rect strip;
            for (const LevelMesh& mesh : baked.level->bodies.at(0).meshes)
                if (mesh.texture.ends_with("snow-top.png"))
                    strip.include(Rect::around(mesh.points));
            COMPARE_NEAR((Vec2{strip.low.x, strip.high.x}), (Vec2{2, 6}), 0.01);
            QCOMPARE(countUsers(state.document, "ice"), 1U);
        }
    }

    void itKeepsItsEdgeWhenTheOtherSideAddsAPoint() {
        EditState base = icyRock();
        const Document ours = base.document;
        setEdgeMaterial(base, {{slab, 0, 3}}, "");
        EditState theirs = base;
        insertPoint(theirs, slab, 0, {0, 0.5, {4, -3}});
        const Document merged = mergeProjects(base.document, ours, theirs.document).project.value();
        QVERIFY(!merged.conflicts.versions &&
                contoursOf(findBody(merged, {"rock"})->shapes[0].geometry)[0].nodes.size() == 7);
        QCOMPARE(iceOf(merged), "2.0 to 6.0: 4.0");
    }
};

REGISTER_SUITE(EdgeMaterialsTest)
#include "edge_materials_test.moc"
