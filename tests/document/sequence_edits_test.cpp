#include "core/document/commands/commands.h"
#include "core/document/edits/bodies.h"
#include "core/document/edits/clipboard.h"
#include "core/document/edits/transform.h"
#include "core/document/file/project_file.h"
#include "core/document/merge/merge.h"
#include "core/document/paths/key_edits.h"
#include "core/document/paths/path_edits.h"
#include "core/document/prefabs/prefab_edits.h"
#include "core/document/timeline/track_edits.h"
#include "tests/support/sequences.h"

using namespace boxwright;

namespace {

QString looping(double period, double phase = 0, const QString& more = {}) {
    return QString(", 'type': 'kinematic', 'path': {%4'phase': %3, 'keys': [{'time': 0}, {'time': %1, "
                   "'offset': [2, 0]}, {'time': %2}]}")
        .arg(period / 2)
        .arg(period)
        .arg(phase)
        .arg(more);
}

EditState room() {
    return {
        project(listsOf({slab("laser", {}), slab("lift", {5, 0}, looping(2, 0, "'sequence': 'trap', ")),
                         slab("plate", {9, 0}, {}, {1, 1},
                              ", 'role': 'sensor', 'onEnter': [{'kind': 'playSequence', 'target': 'trap'}]")},
                        "{'id': 'trap', 'duration': 2, 'cues': [{'time': 1, 'name': 'zap'}], 'tracks': [" +
                            blinking + "]}")),
        Selection::of(ItemId{"laser"})};
}

const Sequence& trapIn(const EditState& state) {
    return *state.document.sequences.find({"trap"});
}

QString problemsOf(const EditState& state) {
    return described(Baker().bake(state.document).problems);
}

double speedAt(const PathCurve& curve, double time) {
    return distance(curve.poseAt(time - 1e-4).offset, curve.poseAt(time + 1e-4).offset) / 2e-4;
}

} // namespace

class SequenceEditsTest : public QObject {
    Q_OBJECT
private slots:

    void aTrackWhoseItemOrKeyIsGoneIsAProblemAndLosesNothing() {
        const EditState after = edited(room(), deleteSelection);
        QVERIFY(trapIn(after) == trapIn(room()));
        VERIFY_CONTAINS(problemsOf(after), "warning: sequence \"trap\", track 1: There is no body \"laser\"");
        QVERIFY(readProject(writeProject(after.document)).value->sequences == after.document.sequences);
        QCOMPARE(baked(after.document).sequences.at(0).tracks.size(), 0U);

        EditState unknown = room();
        editTracks(unknown.document, [](Track& track) { track.key = "properties/heat"; });
        VERIFY_CONTAINS(problemsOf(unknown), "no field \"properties/heat\"");
        QVERIFY(readProject(writeProject(unknown.document)).value->sequences == unknown.document.sequences);
    }

    void deletingASequenceFreesItsPathsAndTriggers() {
        const EditState after = edited(room(), [](EditState& state) {
            state.selection = {.sequence = {"trap"}};
            deleteSelection(state);
        });
        QVERIFY(after.document.sequences.empty() &&
                findBody(after.document, {"lift"})->path->sequence.empty());
        VERIFY_CONTAINS(problemsOf(after), "needs a sequence as its target");
    }

    void copiesBringTheirTracks() {
        const EditState twice = edited(room(), [](EditState& state) { duplicateSelection(state, {0, 3}); });
        QCOMPARE(trapIn(twice).tracks.size(), 2U);
        QCOMPARE(trapIn(twice).tracks[1].body, twice.selection.items.begin()->text);

        EditState source = room();
        source.selection.items.insert({"lift"});
        const Document copied = *readProject(writeProject(excerpt(source))).value;
        const EditState elsewhere = edited({}, [&](EditState& state) { paste(state, copied, {}); });
        QCOMPARE(problemsOf(elsewhere), "");
        QVERIFY(trapIn(elsewhere).tracks.at(0).keys == trapIn(source).tracks[0].keys);
        QVERIFY(elsewhere.document.items.find({trapIn(elsewhere).tracks[0].body}));
    }

    void keysArePastedOntoAnotherBody() {
        EditState source = room();
        source.selection.trackKeys = {{{{"trap"}, 0}, 0}, {{{"trap"}, 0}, 1}};
        const Document copied = *readProject(writeProject(keysExcerpt(source))).value;
        source.selection = Selection::of(ItemId{"plate"});
        const EditState after = edited(source, [&](EditState& state) { pasteKeys(state, copied, 0.25); });
        QCOMPARE(trapIn(after).tracks.at(1).body, "plate");
        QVERIFY(trapIn(after).tracks[1].keys == (std::vector<TrackKey>{{0.25, {"true"}}, {1.25, {"false"}}}));
    }

    void aSequenceGoesIntoAPrefabAndOutAgain() {
        EditState start = room();
        start.selection.items.insert({"lift"});
        const EditState packed = edited(start, [](EditState& state) { makePrefab(state, "Trap", {}); });
        const std::string inner = packed.selection.items.begin()->text + "/trap";
        QVERIFY(packed.document.sequences.empty());
        QCOMPARE(findBody(packed.document, {"plate"})->shapes[0].onEnter[0].target, inner);
        QCOMPARE(problemsOf(packed), "");
        QCOMPARE(baked(packed.document).sequences.at(0).id, inner);

        const EditState unpacked = edited(packed, unpackInstances);
        QCOMPARE(problemsOf(unpacked), "");
        QCOMPARE(findBody(unpacked.document, {"plate"})->shapes[0].onEnter[0].target, "trap");
        QVERIFY(trapIn(unpacked).cues == trapIn(start).cues &&
                unpacked.document.items.find({trapIn(unpacked).tracks.at(0).body}));
    }

    void tracksFollowARenamedShape() {
        const EditState after = edited(room(), [](EditState& state) {
            setTrackKey(state, {"laser", {}, "s", "surfaceSpeed"}, 1, 2.0);
            renameShape(state, {{{"laser"}}, {"s"}}, "beam");
        });
        QCOMPARE(trapIn(after).tracks.at(1).shape, "beam");
        QCOMPARE(problemsOf(after), "");
    }

    void twoDesignersTracksAndKeysMerge() {
        const auto after = [](const Edit& edit) { return edited(room(), edit).document; };
        const Edit ours = [](EditState& state) {
            setTrackKey(state, {"laser", {}, {}, "enabled"}, 1.5, true);
        };
        const Edit theirs = [](EditState& state) { setTrackKey(state, {"lift", {}, {}, "opacity"}, 1, 0.5); };
        const MergeResult merged = mergeProjects(room().document, after(ours), after(theirs));
        QCOMPARE(described(merged.problems), "");
        QVERIFY(merged.project == edited({after(ours)}, theirs).document);
    }

    void theSpeedRetimesJoinedKeys() {
        EditState state = room();
        state.document.sequences.update({"trap"}, [](Sequence& sequence) { sequence.speed = 1.25; });
        QCOMPARE(timeOf(state.document, KeyAddress{{"lift"}, 2}), 1.6);
        addKey(state, {"lift"}, 0.4);
        const Key& added = findBody(state.document, {"lift"})->path->keys.at(1);
        QVERIFY(added.time == 0.5 && added.offset == (Vec2{1, 0}));
    }

    void stretchedPeriodsKeepTheirRatios() {
        EditState state{project(listsOf(
            {slab("a", {}, looping(3)), slab("b", {}, looping(3, 0.7)), slab("c", {}, looping(6, 0.2))},
            {}))};
        for (const char* id : {"a", "b", "c"})
            for (std::size_t i = 0; i < 3; ++i) {
                state.selection.items.insert({id});
                state.selection.keys.insert({{id}, i});
            }
        runCommand(state, "key.stretch", parameters::Stretch{2.9 / 3.7});
        const auto periodOf = [&](const char* id) {
            return findBody(state.document, {id})->path->keys.back().time;
        };
        QCOMPARE(periodOf("a"), periodOf("b"));
        COMPARE_NEAR(periodOf("c"), 2 * periodOf("a"), 2e-6);
        QCOMPARE(problemsOf(state), "");
        VERIFY_CONTAINS(
            problemsOf({project(listsOf({slab("a", {}, looping(2.367)), slab("b", {}, looping(2.35))}, {}))}),
            "every 2.367 s and the body \"b\" every 2.35 s");
    }

    void aKeyPastTheEndOfALoopHasTheLastPose() {
        EditState state{project(listsOf({slab("a", {}, looping(2))}, {}))};
        addKey(state, {"a"}, 3);
        QCOMPARE(findBody(state.document, {"a"})->path->keys.at(3).offset, Vec2());
    }

    void aDrawnPathRunsThroughItsMiddleKeys() {
        EditState state{project(listsOf({slab("a", {})}, {}))};
        for (const Vec2 point : {Vec2{4, 0}, {4, 2}, {9, 2}})
            appendKey(state, {"a"}, point, {});
        const auto curve = [&] { return *curveOf(*findBody(state.document, {"a"})->path); };
        COMPARE_NEAR(speedAt(curve(), 1.999), 2, 0.01);
        COMPARE_NEAR(speedAt(curve(), 2.001), 2, 0.01);
        COMPARE_NEAR(speedAt(curve(), 5.499), 0, 0.01);

        state.selection = Selection::of(KeyAddress{{"a"}, 1});
        editSelectedKeys(state, [](const Body&, Key& key) { key.passes = false; });
        COMPARE_NEAR(speedAt(curve(), 2), 0, 0.01);
        runCommand(state, "key.smooth");
        const Vec2 arriving = curve().poseAt(2).offset - curve().poseAt(1.99).offset;
        QVERIFY(length(arriving) > 0.015);
        COMPARE_NEAR(curve().poseAt(2.01).offset - curve().poseAt(2).offset, arriving, 0.001);
    }

    void childrenMoveWithTheirParentAndCyclesAreRefused() {
        History history(room().document);
        const auto parent = [&](const char* child, const char* to) {
            history.select(Selection::of(ItemId{child}));
            return history.edit("Parent", [&](EditState& state) {
                runCommand(state, "body.parent", parameters::Parent{to});
            });
        };
        QVERIFY(!parent("laser", "lift") && !parent("plate", "laser"));
        VERIFY_CONTAINS(QString::fromStdString(parent("lift", "plate").value_or("")), "cycle");
        history.edit("Move", [](EditState& state) { transformSelection(state, Affine::shift({1, 2})); });
        QCOMPARE(findBody(history.state().document, {"plate"})->position, (Vec2{10, 2}));
    }
};

REGISTER_SUITE(SequenceEditsTest)
#include "sequence_edits_test.moc"
