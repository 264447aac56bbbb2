#include "core/document/joints/joints.h"
#include "core/exchange/files.h"
#include "tests/support/projects.h"
#include "tests/support/window/driver.h"
#include "widgets/joints/joint_handles.h"

#include <boxwright/level_file.h>

#include <QCheckBox>
#include <QToolButton>

using namespace boxwright;
using std::numbers::pi;

namespace {

/// Draws dynamic bodies and joins them, and plays the exported file.
class Builder : public Driver {
public:
    Builder() { key(Qt::Key_2); }

    void drawCircle(Vec2 center, double radius) {
        key(Qt::Key_C);
        drag(center, center + Vec2{radius, 0});
    }

    void join(const QString& kind, Vec2 from, std::optional<Vec2> to = {}) {
        trigger("joint." + kind);
        if (to)
            drag(from, *to);
        else
            click(from);
        key(Qt::Key_V);
    }

    const Joint& joint() { return *document().joints.find(*selection().joints.begin()); }

    Vec2 handle(JointHandles::Part part) {
        const JointHandles handles(editor());
        return std::ranges::find(handles.all(), part, &JointHandles::Handle::part)->position;
    }

    void play() {
        waitForBake();
        dialogs().files = QStringList{path("out.level.json")};
        trigger("file.exportAs");
        m_simulation =
            std::move(Simulation::start(std::make_shared<Level>(
                                            readLevelFile(toPath(path("out.level.json"))).value.value()))
                          .value.value());
    }

    BodyState after(int steps, const std::string& name) {
        run(*m_simulation, steps);
        return stateOf(*m_simulation, bodyNamed(name).id.text);
    }

    Simulation& simulation() { return *m_simulation; }

private:
    std::unique_ptr<Simulation> m_simulation;
};

} // namespace

class JointsTest : public QObject {
    Q_OBJECT
private slots:

    void aHingeStopsAtItsDraggedLimitAndItsMotorLiftsIt() {
        Builder user;
        user.drawBox({0, 3.75}, {4, 4.25});
        user.join("revolute", {0.25, 4});
        user.clickOn("joint.limited");
        user.drag(user.handle(JointHandles::Part::Lower), Vec2{0.25, 4} + rotated({2, 0}, -pi / 6));
        user.play();
        COMPARE_NEAR(user.after(180, "Box").angle, -pi / 6, 0.036);
        user.clickOn("joint.motor");
        user.play();
        COMPARE_NEAR(user.after(180, "Box").angle, pi / 4, 0.036);
    }

    void aSliderKeepsToItsAxisAndLimit() {
        Builder user;
        user.drawBox({-0.5, 3.5}, {0.5, 4.5});
        user.join("prismatic", {0, 4}, Vec2{3, 4});
        user.drag(user.handle(JointHandles::Part::Axis), {2, 2});
        user.clickOn("joint.limited");
        user.drag(user.handle(JointHandles::Part::Upper), Vec2{0, 4} + normalized({1, -1}) * 2);
        user.play();
        COMPARE_NEAR(user.after(120, "Box").position, (Vec2{0, 4} + normalized({1, -1}) * 2), 0.01);
    }

    void aLinkIsARodASpringOrARope() {
        Builder user;
        user.drawCircle({0, 3}, 0.5);
        user.join("distance", {0, 3}, Vec2{0, 6});
        user.type("joint.length", "3.5");
        const auto choose = [&](int index) {
            user.widget("joint.link").findChildren<QToolButton*>().at(index)->click();
        };
        user.play();
        COMPARE_NEAR(user.after(10, "Circle").position.y, 2.5, 0.01);
        choose(2);
        user.play();
        QVERIFY(user.after(10, "Circle").position.y > 2.8);
        COMPARE_NEAR(user.after(60, "Circle").position.y, 2.5, 0.01);
        choose(1);
        user.type("joint.frequency", "1");
        user.type("joint.dampingRatio", "0");
        user.play();
        QList<int> bottoms;
        for (int step = 0; step < 330; ++step) {
            const double before = user.after(0, "Circle").velocity.y;
            if (before < 0 && user.after(1, "Circle").velocity.y >= 0)
                bottoms << step;
            else if (before >= 0)
                user.after(1, "Circle");
        }
        const double frequency = 60.0 * 4 / (bottoms.at(4) - bottoms[0]);
        qInfo("A 1 Hz spring swings at %.4f Hz", frequency);
        COMPARE_NEAR(frequency, 1, 0.05);
    }

    void wheelsCarryAndDriveACartAndItsCopy() {
        Builder user;
        user.drawBox({-6, 1}, {-3, 1.5});
        for (const double x : {-5.75, -3.25}) {
            user.drawCircle({x, 0.5}, 0.5);
            user.join("wheel", {-4.5, 1.25}, Vec2{x + 0.1, 0.4});
            user.clickOn("joint.motor");
            user.type("joint.motorSpin", "-120");
        }
        user.key(Qt::Key_A, Qt::ControlModifier);
        user.key(Qt::Key_C, Qt::ControlModifier);
        user.hover({4.5, 0.75});
        user.key(Qt::Key_V, Qt::ControlModifier);
        user.key(Qt::Key_X);
        user.key(Qt::Key_1);
        user.drawBox({-9, -1}, {9, 0});
        QCOMPARE(user.document().joints.size(), 4U);
        user.play();
        COMPARE_NEAR(user.after(120, "Box").velocity.x, pi / 3, 0.03);
        COMPARE_NEAR(user.after(0, "Box 2").velocity.x, -pi / 3, 0.03);
        COMPARE_NEAR(user.after(0, "Box").position.y, 1.22, 0.04);
        user.click({-4.5, 1.25});
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document().joints.size(), 2U);
    }

    void aWeldHoldsUntilItBreaks() {
        Builder user;
        user.drawBox({0, 3.5}, {2, 4.5});
        user.join("weld", {0.25, 4});
        user.clickOn("section.Breaking");
        user.type("joint.breakForce", "50");
        user.play();
        COMPARE_NEAR(user.after(120, "Box").position, (Vec2{1, 4}), 0.01);
        user.type("joint.breakForce", "46");
        user.play();
        user.after(1, "Box");
        QVERIFY(user.simulation().runtime().events().size() == 1 &&
                user.simulation().runtime().events()[0].name == user.joint().id.text);
        QVERIFY(user.after(60, "Box").position.y < 0 &&
                !user.simulation().loaded().hasJoint(user.joint().id.text));
    }

    void aMotorJointPullsToItsAnchor() {
        Builder user;
        user.drawBox({-0.5, 3.5}, {0.5, 4.5});
        user.join("motor", {0, 4});
        user.drag({0, 4}, {-0.5, 4}, Qt::AltModifier);
        user.play();
        COMPARE_NEAR(user.after(120, "Box").position, (Vec2{0.5, 4}), 0.01);
    }

    void frictionTakesItsForceOffAFall() {
        Builder user;
        user.drawBox({-0.5, 3.5}, {0.5, 4.5});
        user.join("friction", {0, 4});
        user.type("joint.maxForce", "18");
        user.play();
        COMPARE_NEAR(user.after(60, "Box").velocity.y, -(10 - 18 / 2.4), 0.01);
    }

    void aPulleyIsAnAtwoodMachine() {
        Builder user;
        user.drawBox({-2.5, 2}, {-1.5, 3});
        user.drawBox({1, 1.5}, {3, 3});
        user.join("pulley", {-2, 2.75}, Vec2{2, 2.75});
        user.play();
        COMPARE_NEAR(user.after(30, "Box").velocity.y, 0.5 * 10 * (3 - 1) / (3 + 1), 0.01);
        COMPARE_NEAR(user.after(0, "Box 2").velocity.y, -2.5, 0.01);
    }

    void aGearKeepsItsRatioAndGoesWithItsJoint() {
        Builder user;
        user.drawCircle({0, 4}, 1);
        user.drawCircle({3, 4}, 2);
        user.join("gear", {0, 4.5}, Vec2{3, 4.5});
        QVERIFY(user.document().joints.empty());
        user.join("revolute", {3, 4});
        user.join("revolute", {0, 4});
        user.clickOn("joint.motor");
        user.join("gear", {0, 4.5}, Vec2{3, 4.5});
        user.play();
        COMPARE_NEAR(user.after(300, "Circle").angle, 5 * 120 * std::numbers::pi / 180, 0.2);
        COMPARE_NEAR(user.after(0, "Circle").angle / user.after(0, "Circle 2").angle, -2, 1e-3);
        user.type("joint.ratio", "0");
        VERIFY_CONTAINS(user.hint(), "cannot be 0");
        user.click({3, 4});
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document().joints.size(), 1U);
    }

    void whatWouldAbortIsRefused() {
        Builder user;
        user.drawBox({-1, 3.5}, {1, 4.5});
        user.join("prismatic", {0, 4});
        user.clickOn("joint.limited");
        user.type("joint.lowerTravel", "2");
        VERIFY_CONTAINS(user.hint(), "lower limit cannot be above");
        user.clickOn("joint.bodyA");
        user.click({0.75, 4.25});
        QVERIFY(user.joint().bodyA.empty() && user.joint().lowerTravel == -1);
        Level level = baked(user.document());
        level.joints[0].bodyA = level.joints[0].bodyB;
        VERIFY_CONTAINS(described(validate(level)), "to itself");
    }

    void anchorsFollowEveryTransform() {
        Driver user;
        user.load(sampleProject("contraption"));
        const Document before = user.document();
        std::set<JointKind> kinds;
        user.trigger("edit.selectAll");
        const Affine transform = Affine::pose({3, 1}, 0.4) * Affine::scale({-2, 2}, {});
        user.editor().session.edit("Transform", user.editor().transforming(transform));
        for (const Joint& old : before.joints) {
            kinds.insert(old.kind);
            const JointSettings from = withBodies(before, old);
            const JointSettings to = withBodies(user.document(), *user.document().joints.find(old.id));
            COMPARE_NEAR(transformOfSide(user.document(), to.bodyA)(to.anchorA),
                         transform(transformOfSide(before, from.bodyA)(from.anchorA)), 1e-4);
            COMPARE_NEAR(transformOfSide(user.document(), to.bodyB)(to.anchorB),
                         transform(transformOfSide(before, from.bodyB)(from.anchorB)), 1e-4);
        }
        QCOMPARE(kinds.size(), 9U);
    }

    void aFlippedMachineRunsAsItsMirrorImage() {
        Driver user;
        user.load(sampleProject("contraption"));
        const auto plain = simulationOf(user.document());
        user.trigger("edit.selectAll");
        user.editor().session.edit("Flip", user.editor().transforming(Affine::scale({-1, 1}, {})));
        const auto flipped = simulationOf(user.document());
        run(*plain, 30);
        run(*flipped, 30);
        for (std::size_t i = 0; i < plain->level().bodies.size(); ++i) {
            COMPARE_NEAR(flipped->state(i).position,
                         (Vec2{-plain->state(i).position.x, plain->state(i).position.y}), 0.02);
            COMPARE_NEAR(flipped->state(i).angle, -plain->state(i).angle, 0.05);
        }
    }

    void aPlanksLimitsAreShownAlongIt() {
        Builder user;
        user.load(project(
            R"('bodies': [{'id': 'plank', 'type': 'dynamic', 'shapes': [{'id': 's', 'kind': 'box', 'size': [4, 0.25]}]}],
    'joints': [{'id': 'j', 'kind': 'revolute', 'bodyB': 'plank', 'anchorA': [0.25, -0.125], 'anchorB': [0.25, -0.125], 'limited': true}])"));
        user.editor().session.select(Selection::of(JointId{"j"}));
        const Vec2 hinge{0.25, -0.125};
        const Vec2 arm{-user.editor().camera.meters(46), 0};
        user.drag(hinge + rotated(arm, pi / 4), hinge + rotated(arm, pi / 6));
        COMPARE_NEAR(user.document().joints.find({"j"})->upperAngle, pi / 6, 0.04);
    }

    void aChainBridgesAGap() {
        Builder user;
        user.key(Qt::Key_L, Qt::ShiftModifier);
        user.click({-3, 4});
        user.click({3, 4});
        user.key(Qt::Key_Return);
        user.accept("chainDialog");
        QVERIFY(user.document().items.size() == 12 && user.document().joints.size() == 13);
        for (const ProjectItem& plank : user.document().items)
            QCOMPARE(plank.group(), "Bridge");
        user.play();
        COMPARE_NEAR(user.after(300, "Plank 6").position, (Vec2{-0.25, 3.8}), 0.25);
    }

    void aSpinningPathCarriesAWeldedBodyThroughManyTurns() {
        const auto simulation = simulationOf(project(R"('bodies': [
    {'id': 'hub', 'type': 'kinematic', 'path': {'phase': 0.5, 'keys': [{'time': 0, 'ease': 'linear'}, {'time': 2, 'angle': 6.283185307}]}},
    {'id': 'arm', 'type': 'dynamic', 'position': [2, 0], 'shapes': [{'id': 's', 'kind': 'box', 'size': [3, 1]}]}],
    'joints': [{'id': 'j', 'kind': 'weld', 'bodyA': 'hub', 'bodyB': 'arm', 'anchorB': [-2, 0]}])"));
        for (int step = 0; step < 1200; ++step, simulation->step())
            COMPARE_NEAR(stateOf(*simulation, "arm").position, rotated({2, 0}, (step - 30) * pi / 60), 0.05);
    }
};

REGISTER_SUITE(JointsTest)
#include "joints_test.moc"
