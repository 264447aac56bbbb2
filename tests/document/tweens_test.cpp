#include "core/document/frames/frame_data.h"
#include "core/document/frames/tweens.h"
#include "core/exchange/files.h"
#include "tests/support/fights.h"

using namespace boxwright;

class TweensTest : public QObject {
    Q_OBJECT

private slots:

    void aBoxTurnsTheShorterWay() {
        const auto box = std::get<Box>(geometryBetween(Box{{1, 1}, {}, 3}, Box{{3, 1}, {4, 2}, -3}, 0.25));
        QVERIFY(box.size == (Vec2{1.5, 1}) && box.center == (Vec2{1, 0.5}));
        COMPARE_NEAR(box.angle, 3.0708, 1e-4);
    }

    void aTurningPolygonKeepsItsSize() {
        const Geometry blade = Polygon{{{0, 0}, {3, 0}, {3, 0.5}, {1, 0.2}, {0, 0.5}}};
        const Geometry halfway = geometryBetween(blade, transformed(blade, Affine::pose({1, 1}, 2.4)), 0.5);
        COMPARE_NEAR(signedArea(outlineOf(halfway).outer), signedArea(outlineOf(blade).outer), 1e-4);
    }

    void unlikeShapesGoOverIntoEachOther() {
        const Geometry wedge = Polygon{{{4, -1}, {4, 1}, {7, 0}}};
        for (const Geometry& from :
             {Geometry(Box{{2, 2}}), Geometry(Circle{1}), Geometry(Polygon{{{-1, -1}, {1, -1}, {0, 1}}})}) {
            COMPARE_NEAR(boundsOf(geometryBetween(from, wedge, 0), {}).size(), (Vec2{2, 2}), 0.01);
            COMPARE_NEAR(boundsOf(geometryBetween(from, wedge, 1), {}).low, (Vec2{4, -1}), 1e-4);
            const double area = signedArea(outlineOf(geometryBetween(from, wedge, 0.5)).outer);
            QVERIFY2(area > 2 && area < 4, qPrintable(shown(area)));
        }
    }

    void theFiguresOfAnAttack() {
        using namespace fight;
        const QString swing = animation(
            "swing", {frame(5), frame(2, blade(1, ", 'damage': 4")), frame(1, blade(1, ", 'damage': 9")),
                      frame(3), frame(2, blade(1, ", 'damage': 6"), ", 'move': [1, 0]"), frame(11)});
        QVERIFY(frameDataOf(findBody(arena({figure("knight", 0, {swing}, {})}), {"knight"})->animations[0],
                            60) == (FrameData{5, 8, 11, 24, 2, 15, {1, 0}}));
    }

    void whatCannotWorkIsAWarning() {
        using namespace fight;
        const QString swing =
            animation("swing",
                      {frame(5, {}, ", 'move': [1, 0], 'links': [{'animation': 'kick'}], 'unmatched': true"),
                       frame(5, {}, ", 'unmatched': true")},
                      ", 'next': 'rest'");
        const Problems problems = Baker().bake(arena({figure("knight", 0, {swing}, {})})).problems;
        QCOMPARE(problems.size(), 4U);
        for (const char* part : {"\"kick\"", "\"rest\"", "For 2 frames", "A static body does not go"})
            VERIFY_CONTAINS(described(problems), part);
    }

    void aLevelOfVersion1SaysWhatItCannotCarry() {
        Document level = sampleProject("fighter");
        level.exporting.levelVersion = 1;
        const QString warnings = described(textToExport(baked(level), {}).problems);
        for (const char* key :
             {"damage", "knockback", "hitStop", "onHit", "inBetweens", "links", "move", "next"})
            VERIFY_CONTAINS(warnings, key);
    }
};

REGISTER_SUITE(TweensTest)
#include "tweens_test.moc"
