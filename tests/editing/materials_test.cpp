#include "tests/support/projects.h"
#include "tests/support/qt_versions.h"
#include "tests/support/window/driver.h"
#include "widgets/materials/effect_swatch.h"
#include "widgets/materials/pair_matrix.h"

#include <QMimeData>

using namespace boxwright;

class MaterialsTest : public QObject {
    Q_OBJECT
private slots:

    void aMaterialIsDuplicatedEditedAndReplaced() {
        Driver user;
        user.clickOn("material.steel");
        user.trigger("material.duplicate");
        QTest::keyClicks(&user.field("answer"), "Rusty Iron");
        user.accept("textDialog");
        user.type("material.surfaceSpeed", "2");
        user.type("materialProperties.new", "noise");
        user.type("number.value", "0.5");
        user.drawBox({0, 0}, {2, 1});
        const Level& level = *user.waitForBake().level;
        QVERIFY(level.bodies.at(0).fixtures.at(0).material == "rusty-iron" &&
                level.bodies[0].fixtures[0].surfaceSpeed == 2);
        QCOMPARE(*findProperty<double>(level.materials.back().properties, "noise"), 0.5);
        QCOMPARE(findPair(user.document(), "concrete", "rusty-iron")->slide->effect, "sparks");
        user.trigger("material.delete");
        QTest::keyClick(&user.widget("answer"), Qt::Key_Down);
        user.accept("textDialog");
        QVERIFY(user.shape().material == "rubber" && !findMaterial(user.document(), "rusty-iron"));
        QCOMPARE(described(user.waitForBake().problems), "");
    }

    void draggingTheEyedropperAndSelectingUsers() {
        Driver user;
        for (const double x : {-4, 0, 4})
            user.drawBox({x, 0}, {x + 2, 2});
        QMimeData data;
        data.setData(Canvas::materialMimeType, "ice");
        dropOn(user.window().canvas(), user.pixelOf({-3, 1}), data);
        QCOMPARE(user.shape().material, "concrete");
        user.key(Qt::Key_I);
        user.click({-3, 1});
        user.trigger("material.selectUsers");
        QCOMPARE(user.selection().items, (std::set{user.bodyNamed("Box").id, user.bodyNamed("Box 3").id}));
    }

    void aCellFollowsAnyUntilItGetsItsOwnRule() {
        Driver user;
        user.trigger("material.pairs");
        auto& matrix = static_cast<PairMatrix&>(user.widget("pairMatrix"));
        QTest::mouseClick(&matrix, Qt::LeftButton, {}, matrix.cellOf("ice", "*").center());
        user.type("pair.friction", "0.01");
        QTest::keyClick(&matrix, Qt::Key_Left);
        QCOMPARE(user.field("pair.friction").text(), "0.01");
        QTest::keyClick(&user.widget("pair.slide"), Qt::Key_End);
        user.type("pair.slideThreshold", "7");
        QVERIFY(findPair(user.document(), "ice", "ice")->slide == (EffectRule{"dirt", 7}) &&
                findPair(user.document(), "ice", "ice")->friction == 0.01);
        QVERIFY(!findPair(user.document(), "wood", "ice")->slide);
        user.clickOn("pair.remove");
        QVERIFY(!findPair(user.document(), "ice", "ice")->slide);
    }

    void theSwatchPlaysTheEditedEffect() {
        Driver user;
        user.trigger("effect.edit");
        const auto& swatch = static_cast<EffectSwatch&>(user.widget("effectSwatch"));
        user.type("effect.size", "0.5");
        QTRY_VERIFY(!swatch.particles().empty() && swatch.particles().back().size() > 0.25);
        user.trigger("effect.delete");
        QTRY_VERIFY(swatch.particles().empty());
        QCOMPARE(described(user.waitForBake().problems), "");
    }
};

REGISTER_SUITE(MaterialsTest)
#include "materials_test.moc"
