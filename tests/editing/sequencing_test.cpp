#include "tests/support/sequences.h"
#include "tests/support/window/keyer.h"
#include "widgets/outliner/outliner.h"
#include "widgets/timeline/track_graph.h"

#include <QCheckBox>
#include <QMimeData>

using namespace boxwright;

namespace {

class SequenceKeyer : public Keyer {
public:
    explicit SequenceKeyer(const QString& tracks = {}) {
        load(project(
            listsOf({slab("laser", {-4, 2}), slab("mill", {9, 9}, ", 'type': 'dynamic'"),
                     slab("lift", {0, 0},
                          ", 'type': 'kinematic', 'path': {'mode': 'pingPong', 'keys': [{'time': 0}, "
                          "{'time': 1, 'offset': [3, 0]}]}"),
                     slab("load", {0, -2}, ", 'type': 'dynamic'")},
                    tracks.isEmpty() ? "" : "{'id': 'trap', 'duration': 2, 'tracks': [" + tracks + "]}",
                    hinge + ", {'id': 'rope', 'kind': 'distance', 'bodyA': 'lift', 'bodyB': 'load'}")));
    }

    const Sequence& sequence() { return *document().sequences.begin(); }

    const SceneItem& shown(const char* id) { return *editor().scene.find({id}); }

    const TrackLayout& layout() { return window().tracks().trackLayout(); }

    void clickTracks(QPointF point) { dragTracks(point, point); }

    void clickName(int row) { clickTracks({100, layout().yOf(row)}); }
};

const QString fading = "{'body': 'laser', 'key': 'opacity', 'keys': [{'time': 0, 'value': 1, 'ease': "
                       "'linear'}, {'time': 1.5, 'value': 0}]}";

} // namespace

class SequencingTest : public QObject {
    Q_OBJECT
private slots:

    void aLaserAndAMotorAreKeyedByMouse() {
        SequenceKeyer user;
        user.click({-4, 2});
        user.clickOn("body.enabled.key");
        user.scrubTo(1);
        user.clickOn("body.enabled");
        QVERIFY(user.body().enabled && user.shown("laser").isEnabled == false);
        QVERIFY(user.sequence().tracks.at(0).keys == (std::vector<TrackKey>{{0, {"true"}}, {1, {"false"}}}));
        user.scrubTo(2.5);
        QVERIFY(user.shown("laser").isEnabled == true &&
                dynamic_cast<QCheckBox&>(user.widget("body.enabled")).isChecked());

        user.editor().camera.center = {9, 9};
        user.click({9, 9});
        user.scrubTo(0);
        user.clickOn("joint.motorSpin.key");
        user.scrubTo(1);
        user.type("joint.motorSpin", "-90");
        user.scrubTo(0.5);
        COMPARE_NEAR(user.field("joint.motorSpin").text().chopped(3).toDouble(), 12.2958, 1e-3);

        const auto simulation = simulationOf(user.document());
        run(*simulation, 90);
        QVERIFY(!liveBody(*simulation, "laser").isEnabled());
        COMPARE_NEAR(liveBody(*simulation, "mill").angularVelocity(), -1.5708, 1e-3);

        user.scrubTo(1);
        user.clickOn("joint.motorSpin.key");
        QCOMPARE(user.sequence().tracks.at(1).keys.size(), 1U);
        for (int i = 0; i < 5; ++i)
            user.trigger("edit.undo");
        QVERIFY(user.document().sequences.empty());
    }

    void oneSpeedRetimesTracksCuesAndPaths() {
        SequenceKeyer user(blinking);
        user.clickName(2);
        user.trigger("sequence.join");
        user.send(QEvent::MouseButtonDblClick, user.at(1.5, 0));
        user.send(QEvent::MouseButtonRelease, user.at(1.5, 0));
        user.type("cue.name", "roar");
        user.clickName(0);
        user.type("sequence.speed", "120%");
        user.editor().playhead.setSeconds(1 / 1.2);
        COMPARE_NEAR(user.shown("lift").transform.origin, (Vec2{3, 0}), 1e-9);
        QVERIFY(user.shown("laser").isEnabled == false);
        const std::vector<Event> cues =
            eventsOf(simulationOf(user.document())->runtime(), EventType::Cue, 90);
        QVERIFY(cues.size() == 1 && cues[0].step == 75 && user.sequence().cues[0].name == "roar");

        user.dragTracks(user.at(2 / 1.2, 0), user.at(2.5, 0));
        QCOMPARE(user.sequence().duration, 3);
    }

    void keysOfSeveralTracksAreStretchedAndDivided() {
        SequenceKeyer user(blinking + ',' + fading);
        user.dragTracks(user.at(1.8, 2) - QPointF(0, 4), user.at(-0.08, 3));
        QCOMPARE(user.selection().trackKeys.size(), 4U);
        const QPointF handle(TrackLayout::stretchHandleGap, 0);
        user.dragTracks(user.at(1.5, 3) + handle, user.at(3, 3) + handle);
        QVERIFY(user.sequence().tracks[0].keys[1].time == 2 && user.sequence().duration == 3);
        user.type("track key.time", "/1.25");
        QVERIFY(user.sequence().tracks[0].keys[1].time == 1.6 &&
                user.sequence().tracks[1].keys[1].time == 2.4);
        user.key(Qt::Key_Delete);
        QVERIFY(user.sequence().tracks.empty() && user.document().items.find({"laser"}));
    }

    void rowsFoldMuteAndLock() {
        SequenceKeyer user(blinking + ',' + fading);
        QCOMPARE(user.layout().rows.size(), 5U);
        user.clickTracks(TrackLayout::switchBox(RowSwitch::Muted, user.layout().yOf(2)).center());
        user.clickTracks(TrackLayout::switchBox(RowSwitch::Locked, user.layout().yOf(3)).center());
        user.scrubTo(1.25);
        QVERIFY(user.shown("laser").isEnabled == true && user.shown("laser").tint->alpha < 60);
        QCOMPARE(baked(user.document()).sequences[0].tracks.size(), 1U);
        user.dragTracks(user.at(1.5, 3), user.at(0.5, 3));
        QCOMPARE(user.sequence().tracks[1].keys[1].time, 1.5);

        user.clickTracks({10, user.layout().yOf(0)});
        QVERIFY(user.layout().rows[0].isFolded && user.layout().rows[1].body.text == "lift");
        user.dragTracks(user.at(1, 0), user.at(0.6, 0));
        QCOMPARE(user.sequence().tracks[0].keys[1].time, 0.6);
    }

    void theGraphDragsValuesAndHandles() {
        SequenceKeyer user(fading);
        user.trigger("timeline.graph");
        const int height = user.window().tracks().height();
        const Canvas& canvas = user.window().canvas();
        const int spare = canvas.height() - canvas.minimumHeight();
        user.trigger("timeline.maximize");
        QVERIFY(spare > 100);
        QTRY_COMPARE(user.window().tracks().height(), height + spare);
        user.clickName(1);
        const auto pointOf = [&](std::size_t key) {
            return graphPointOf(user.editor(), user.layout(), "laser · Opacity", key).value();
        };
        user.dragTracks(pointOf(1), {user.at(1, 0).x(), std::lerp(pointOf(1).y(), pointOf(0).y(), 0.25)});
        const auto keys = [&] { return user.sequence().tracks[0].keys; };
        QVERIFY(keys()[1].time == 1 && keys()[1].value.text == "0.25");
        user.dragTracks(pointOf(0) + (pointOf(1) - pointOf(0)) / 3, {user.at(0.5, 0).x(), pointOf(0).y()});
        QVERIFY(keys()[0].ease == Ease::Bezier && keys()[0].control1 == (Vec2{0.5, 0}));
        user.trigger("timeline.maximize");
        QTRY_COMPARE(user.window().tracks().height(), height);
    }

    void playingStaysInTheLoopRange() {
        SequenceKeyer user;
        QWidget& view = *user.window().tracks().viewport();
        user.mouse(view, QEvent::MouseButtonPress, user.at(1, -1), Qt::ShiftModifier);
        user.mouse(view, QEvent::MouseButtonRelease, user.at(1.2, -1), Qt::ShiftModifier);
        Playhead& playhead = user.editor().playhead;
        std::vector<double> moments;
        const QObject listener;
        connect(&playhead, &Playhead::changed, &listener, [&] { moments.push_back(playhead.seconds()); });
        user.trigger("timeline.play");
        QTRY_VERIFY(!std::ranges::is_sorted(moments));
        QVERIFY(std::ranges::min(moments) > 0.999 && std::ranges::max(moments) < 1.201);
    }

    void aBodyIsParentedInTheOutlinerAndLoadsFollow() {
        SequenceKeyer user;
        auto& model = static_cast<OutlinerModel&>(*user.window().findChild<Outliner*>()->model());
        const auto drop = [&](const char* id, const QModelIndex& onto) {
            user.editor().session.select(Selection::of(ItemId{id}));
            const std::unique_ptr<QMimeData> data(model.mimeData({model.rowOf({id})}));
            return model.dropMimeData(data.get(), Qt::MoveAction, -1, 0, onto);
        };
        QVERIFY(drop("laser", model.rowOf({"lift"})));
        QCOMPARE(model.rowOf({"laser"}).parent(), model.rowOf({"lift"}));
        QVERIFY(!drop("lift", model.rowOf({"laser"})));
        VERIFY_CONTAINS(user.hint(), "cycle");
        user.scrubTo(1);
        COMPARE_NEAR(user.shown("laser").transform.origin, (Vec2{-1, 2}), 1e-9);
        COMPARE_NEAR(user.shown("load").transform.origin, (Vec2{3, -2}), 1e-9);
        QVERIFY(drop("laser", {}) && user.body().parent.empty());
    }
};

REGISTER_SUITE(SequencingTest)
#include "sequencing_test.moc"
