// Sheets as Aseprite and the packers really write them.
#include "core/exchange/sheets/art_source.h"
#include "tests/support/maps.h"

#include <QTest>

using namespace boxwright;

class SheetFormsTest : public QObject {
    Q_OBJECT
    ImportFolder m_folder;

    /// The frames stand side by side, in the order of `names`.
    QString sheet(const QString& names, const QString& meta, const QString& inFrame = {},
                  const QString& inRoot = {}, const QString& file = "sheet.json", int first = 0) {
        QStringList frames;
        for (const QString& name : names.split(','))
            frames << QString("'%1': {%3 'frame': {'x': %2, 'y': 0, 'w': 16, 'h': 16}}")
                          .arg(name)
                          .arg(16 * (first + frames.size()))
                          .arg(inFrame);
        return m_folder.write(file, "{" + inRoot + "'frames': {" + frames.join(',') +
                                        "}, 'meta': {'image': 'sheet.png', " + meta + "}}");
    }

    /// From such as "idle 0 3,jump 4 5".
    static QString tags(const QString& list) {
        QStringList entries;
        for (const QString& tag : list.split(','))
            entries << QString("{'name': '%1', 'from': %2, 'to': %3}")
                           .arg(tag.section(' ', 0, 0), tag.section(' ', 1, 1), tag.section(' ', 2));
        return "'frameTags': [" + entries.join(',') + ']';
    }

    static Body onlyBodyOf(const QString& file, const ImportSettings& settings = {}) {
        return itemsOfKind<Body>(imported(file, settings)).at(0);
    }

    /// Such as "run: 0+2 1+3; ", with each image's place in the sheet.
    static QString framesOf(const QString& file) {
        QString text;
        for (const Body body = onlyBodyOf(file); const Animation& animation : body.animations) {
            text += QString::fromStdString(animation.id) + ':';
            for (const Frame& frame : animation.frames)
                for (const Image& image : frame.images)
                    text +=
                        (&image == frame.images.data() ? " " : "+") + QString::number(image.corner.x / 16);
            text += "; ";
        }
        return text;
    }

    static inline const QString packer = "'app': 'texturepacker'";

private slots:

    void initTestCase() {
        QImage picture(256, 32, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(m_folder.path("sheet.png")));
    }

    void framesAreFoundByTheirNames_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("meta");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("report");
        const auto row = [](const char* name, const QString& names, const QString& meta,
                            const QString& expected, const QString& report = {}) {
            QTest::newRow(name) << names << meta << expected << report;
        };
        row("a range", "k 4.aseprite,k 5.aseprite", tags("idle 0 3,jump 4 5"), "jump: 0 1; ",
            "no frame of the tag \"idle\"");
        row("one tag", "k #run 0.ase,k #run 1.ase", tags("idle 0 1,run 2 3"), "run: 0 1; ", "\"idle\"");
        row("split tags", "k #a 0.ase,k #a 1.ase,k #b 0.ase,k #b 1.ase", tags("a 0 1,b 1 2"),
            "a: 0 1; b: 2 3; ");
        row("no empty frames", "k 0.ase,k 2.ase,k 3.ase,k 4.ase", tags("a 0 2,b 3 4"), "a: 0 1; b: 2 3; ",
            "lacks 1 of");
        row("split layers", "k (legs) 0.ase,k (legs) 1.ase,k (head) 0.ase,k (head) 1.ase", tags("run 0 1"),
            "run: 0+2 1+3; ");
        row("two sprites", "cat 0.ase,cat 1.ase,dog 0.ase,dog 1.ase,dog 2.ase", tags("purr 0 1,bark 0 1"),
            "purr: 0 1; bark: 2 3; dog: 4; ");
        row("a sprite without tags", "cat.ase,dog 0.ase,dog 1.ase", tags("bark 1 1"),
            "cat: 0; bark: 2; dog: 1; ", "does not say which");
        row("names of its own", "1,2,3", tags("a 0 0,b 1 2"), "a: 0; b: 1 2; ");
        row("names of its own, for one tag", "run_1,run_2", tags("idle 0 1,run 2 3"), "run: 0 1; ",
            "\"idle\"");
        row("numbers as text", "w_1.png,w_10.png,w_2.png", packer, "default: 0 2 1; ");
        row("prefixes", "run/2.png,idle_01,logo.png,run/1.png,idle_02", packer,
            "idle: 1 4; run: 3 0; default: 2; ");
    }

    void framesAreFoundByTheirNames() {
        QFETCH(QString, names);
        QFETCH(QString, meta);
        QFETCH(QString, expected);
        QFETCH(QString, report);
        const QString file = sheet(names, meta);
        QCOMPARE(framesOf(file), expected);
        VERIFY_CONTAINS(reportOf(file), report);
        QCOMPARE(reportOf(file).isEmpty(), report.isEmpty());
    }

    void aTableOfAnimationsReachesOverPages() {
        sheet("w2,w3", packer + ", 'related_multi_packs': ['sheet.json']", {}, {}, "more.json", 2);
        const QString table = "'animations': {'walk': ['w3', 'w0', 'w2'], 'nod': ['w1', 'gone']},";
        const QString file =
            sheet("w0,w1", packer + ", 'related_multi_packs': ['more.json', 'lost.json']", {}, table);
        QCOMPARE(framesOf(file), "walk: 3 0 2; nod: 1; ");
        VERIFY_CONTAINS(reportOf(file), "lacks 1 of the frames of the animation \"nod\"");
        VERIFY_CONTAINS(reportOf(file), "\"lost.json\" cannot be read");
    }

    void anUnknownDirectionIsNamed() {
        VERIFY_CONTAINS(
            refusalOf(
                sheet("a,b", "'frameTags': [{'name': 'a', 'from': 0, 'to': 1, 'direction': 'Pingpong'}]")),
            "key \"direction\": Expected");
    }

    void repeatsAreCounted() {
        const Body body =
            onlyBodyOf(sheet("a,b", R"('frameTags': [{'name': 'blink', 'from': 0, 'to': 1, 'repeat': '3'},
            {'name': 'swing', 'from': 0, 'to': 1, 'direction': 'pingpong', 'repeat': 2}, {'name': 'die', 'from': 0, 'to': 1, 'repeat': '1'}])"));
        QVERIFY(body.animations[0].mode == Repeat::Loop && body.animations[0].plays == 3);
        QVERIFY(body.animations[1].mode == Repeat::PingPong && body.animations[1].plays == 2);
        QVERIFY(body.animations[2].mode == Repeat::Once && body.animations[2].plays == 0);
    }

    void innerPaddingIsNoPartOfTheArt() {
        const Body body = onlyBodyOf(
            sheet("a",
                  "'slices': [{'name': 'body', 'keys': [{'frame': 0, 'bounds': {'x': 0, 'y': 0, 'w': 8, 'h': "
                  "8}, 'pivot': {'x': 8, 'y': 0}}]}]",
                  "'spriteSourceSize': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'sourceSize': {'w': 8, 'h': 8},"),
            {.tracesFrames = true});
        const Frame& frame = body.animations[0].frames[0];
        QVERIFY(frame.images[0].center == Vec2() && frame.images[0].corner == (Vec2{4, 4}));
        QCOMPARE(boundsOf(frame.shapes.at(1).geometry, {}), boundsOf(frame.shapes.at(0).geometry, {}));
        QCOMPARE(frame.points.at(0).position, (Vec2{0.125, 0.125}));
    }

    void slicesCountTheSpritesFrames() {
        const Body body =
            onlyBodyOf(sheet("k #run 0.ase,k #run 1.ase",
                             tags("run 2 3") + ", 'slices': [{'name': 'hit', 'keys': [{'frame': 3, 'bounds': "
                                               "{'x': 0, 'y': 0, 'w': 8, 'h': 8}}]}]"));
        QVERIFY(body.animations[0].frames[0].shapes.empty() &&
                body.animations[0].frames[1].shapes.size() == 1);
    }

    void anAnchorAndAScaleHoldAlsoAfterAReload() {
        const QString file = sheet("a", packer + ", 'scale': '0.5'", "'anchor': {'x': 0.5, 'y': 1},");
        Body body = onlyBodyOf(file, {.tracesFrames = true});
        for (int load = 0; load < 2; ++load) {
            const Frame& frame = body.animations[0].frames[0];
            QVERIFY(frame.images[0].center == (Vec2{0, 0.5}) && frame.images[0].scale == (Vec2{2, 2}));
            QCOMPARE(boundsOf(frame.shapes.at(0).geometry, {}), (Rect{{-0.5, 0}, {0.5, 1}}));
            reloadArt(body, 0, readJsonSheet(file).value.value(), 32);
        }
    }
};

REGISTER_SUITE(SheetFormsTest)
#include "sheet_forms_test.moc"
