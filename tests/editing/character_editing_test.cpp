// What the editor offers for making a character and trying it.
#include "core/document/edits/bodies.h"
#include "core/document/frames/frame_edits.h"
#include "core/document/runs/runs.h"
#include "tests/support/window/driver.h"

#include <QComboBox>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace boxwright;

namespace {

/// Ground from x = -9 to 9, and a character at x = 0, which is left selected.
class Trainer : public Driver {
public:
    Trainer() {
        trigger("preview.follow");
        drawBox({-9, -1}, {9, 0});
        hover({0, 3});
        trigger("play.addCharacter");
        hero = body().id;
    }

    const ControllerSettings& settings() { return *findBody(document(), hero)->controller; }

    void choose(const QString& name, const QString& text) {
        auto& combo = *window().findChildren<QComboBox*>(name).back();
        emit combo.activated(combo.findText(text));
        finishJobs();
    }

    void loadArt(bool fitsCapsule) {
        dialogs().files = QStringList{SOURCE_DIR "/samples/art/fighter.json"};
        key(Qt::Key_L, Qt::ControlModifier);
        if (fitsCapsule)
            clickOn("fit");
        accept("artDialog");
    }

    void begin() {
        waitForBake();
        trigger("preview.step");
    }

    Vec2 shownAt() { return editor().scene.find(hero)->transform.origin; }

    ItemId hero;
};

} // namespace

class CharacterEditingTest : public QObject {
    Q_OBJECT
private slots:

    void theFeelComesFirstAndIsOneUndoStep() {
        Trainer user;
        const auto topOf = [&](const char* name) {
            return user.widget(name).mapTo(&user.window(), QPoint()).y();
        };
        QVERIFY(topOf("controller.feel") < topOf("controller.jumpHeight") &&
                topOf("controller.jumpTime") < topOf("body.name"));
        QCOMPARE(static_cast<QComboBox&>(user.widget("controller.feel")).currentText(), "Feel: Plain");
        VERIFY_CONTAINS(user.field("controller.jumpTime").placeholderText() +
                            user.field("controller.jumpTime").text(),
                        "0.38");
        user.choose("controller.feel", "Feel: Precise");
        QVERIFY(user.settings().wallJump && user.settings().dashSpeed > 0);
        user.type("controller.speed", "3");
        QCOMPARE(static_cast<QComboBox&>(user.widget("controller.feel")).currentIndex(), -1);
        user.trigger("edit.undo");
        user.trigger("edit.undo");
        QVERIFY(!user.settings().wallJump);
    }

    void aSlotIsChosenFollowsARenameAndWarns() {
        Trainer user;
        user.loadArt(false);
        QCOMPARE(user.settings().action, "attack");
        user.choose("controller.run", "idle");
        user.editor().session.edit("Rename", [](EditState& state) { renameAnimation(state, "rest"); });
        QVERIFY(user.settings().idle == "rest" && user.settings().run == "rest");
        QCOMPARE(described(user.waitForBake().problems), "");
        user.editor().session.edit("Delete", deleteAnimation);
        VERIFY_CONTAINS(described(user.waitForBake().problems), "no animation \"rest\"");
    }

    void artStandsOnItsFeetAndTheCapsuleMayFit() {
        for (const bool fits : {false, true}) {
            Trainer user;
            const double ground = user.body().position.y - 0.75;
            user.loadArt(fits);
            const Body& body = *findBody(user.document(), user.hero);
            const Rect capsule = boundsOf(body.shapes[0].geometry, transformOf(body));
            const double artMiddle = body.position.y + body.animations[0].frames[0].artCenter.y;
            COMPARE_NEAR(capsule.low.y, ground, 0.002);
            COMPARE_NEAR(artMiddle - ground, 0.94, 0.04);
            COMPARE_NEAR(capsule.center().y, fits ? artMiddle : ground + 0.75, 0.02);
        }
    }

    void aCharacterIsNeverPlacedInsideSomething() {
        Driver user;
        user.drawBox({-9, -1}, {9, 0});
        user.drawBox({-2, 1}, {2, 2});
        user.drawBox({5, 0}, {6, 4});
        for (const Vec2 aim : {Vec2{0, 0.5}, Vec2{4.9, 1}, Vec2{5.5, 2}, Vec2{4.5, 0.5}, Vec2{4.5, 0.5}}) {
            user.hover(aim);
            user.trigger("play.addCharacter");
            const auto simulation = simulationOf(user.document());
            const CastFilter others{.ignored = liveBody(*simulation, user.body().id.text).handle()};
            for (const double height : {-0.4, 0.0, 0.4})
                QVERIFY(simulation->runtime()
                            .overlapping(CirclePiece{0.32}, {user.body().position + Vec2{0, height}}, others)
                            .empty());
            QVERIFY(distance(user.body().position, aim) < 4);
        }
    }

    void arcsStopAtTheLevelAndShowTheMoves() {
        Trainer user;
        user.type("controller.jumpHeight", "2");
        user.editor().session.edit("Moves", [&](EditState& state) {
            editBody(state.document, user.hero, [](Body& body) { body.controller->airJumps = 1; });
        });
        user.drawBox({2, 0}, {7, 1});
        user.trigger("view.jumpArcs");
        user.waitForBake();
        user.hover({-1, 0.4});
        const std::vector<JumpTrial>& trials = user.window().canvas().playAids().arcs().trials();
        // Those from where the cursor was before may come first.
        QTRY_VERIFY(!trials.empty() && distance(trials[0].way.front(), {-1, 0}) < 0.05);
        QCOMPARE(trials.size(), 6U);
        QVERIFY(std::ranges::all_of(trials, &JumpTrial::lands));
        COMPARE_NEAR(trials[0].way.back(), (Vec2{-5.4, 0}), 0.2);
        COMPARE_NEAR(trials[1].way.back(), (Vec2{2.75, 1}), 0.2);
        QVERIFY(trials[5].kind == JumpKind::AirJumps && trials[5].moves.size() == 1 &&
                trials[5].way.back().x > 5);
    }

    void aSensorBecomesWaterThatCanBeTuned() {
        Trainer user;
        user.drawBox({-3, 0}, {3, 4});
        QTest::keyClick(&user.widget("shape.role"), Qt::Key_Down);
        user.clickOn("shape.zone");
        QTest::mouseClick(user.widget("zone.kind").findChildren<QAbstractButton*>().at(1), Qt::LeftButton);
        user.begin();
        user.step(300);
        QVERIFY(user.shownAt().y > 3);
        user.type("zone.density", "2");
        user.waitForBake();
        user.finishJobs();
        QVERIFY(user.window().preview().isRunning() && user.shape().zone->density == 2);
    }

    void thePlayKeysCanBeChanged() {
        Trainer user;
        user.trigger("preview.keys");
        user.clickOn("playKey.jump.2");
        QTest::keyClick(&user.widget("playKey.jump.2"), Qt::Key_D);
        user.widget("playKeys").close();
        user.begin();
        user.step(5);
        QTest::keyPress(&user.window().canvas(), Qt::Key_D);
        user.step(20);
        QVERIFY(user.shownAt().y > 2.5 && std::abs(user.shownAt().x) < 0.01);
    }

    void aGamepadPlaysAndItsStickIsSaved() {
        Trainer user;
        user.begin();
        Preview& preview = user.window().preview();
        const auto play = [&](int steps) {
            for (int i = 0; i < steps; ++i) {
                preview.advance(1.0 / 60 + 1e-9);
                user.finishJobs();
            }
        };
        play(5);
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                     SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        QVERIFY2(device >= 0, SDL_GetError());
        SDL_Joystick* pad = SDL_JoystickOpen(device);
        play(1);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 18000);
        play(60);
        COMPARE_NEAR(user.shownAt().x, 3, 0.1);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        play(20);
        QVERIFY(user.shownAt().y > 2.5);
        const auto replayed = playbackOf(user.document(), scriptOf(buttonsOf(preview.inputs())));
        replayed->seek(preview.shownStep());
        const auto& bodies = replayed->level().bodies;
        QCOMPARE(replayed->state(std::ranges::find(bodies, user.hero.text, &LevelBody::id) - bodies.begin())
                     .position,
                 user.shownAt());
        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(device);
        play(3);
        QVERIFY(preview.shownButtons() == Buttons());
    }
};

REGISTER_SUITE(CharacterEditingTest)
#include "character_editing_test.moc"
