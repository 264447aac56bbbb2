#include "core/document/frames/art_matching.h"
#include "core/exchange/files.h"
#include "core/exchange/import/import.h"
#include "core/exchange/picture.h"
#include "core/exchange/sheets/character_art.h"
#include "core/exchange/sheets/sheet.h"
#include "core/runtime/format/record_file.h"
#include "tests/support/projects.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QPainter>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace boxwright;

namespace {

/// Cells of 16 pixels' width, each with a bar of the given height at `corner`.
QImage strip(const QList<int>& heights, int cell = 16, QPoint corner = {2, 2}) {
    QImage image(cell * static_cast<int>(heights.size()), cell, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int i = 0; i < heights.size(); ++i)
        painter.fillRect(i * cell + corner.x(), corner.y(), 4, heights[i], Qt::red);
    return image;
}

/// The farthest, up to 3 pixels, that any point on the ring lies from an edge between a solid and an empty
/// pixel.
double farthestFromEdge(const Ring& ring, const QImage& picture) {
    const auto isSolid = [&](int x, int y) {
        return picture.valid(x, y) && qAlpha(picture.pixel(x, y)) > 127;
    };
    double farthest = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 to = ring[(i + 1) % ring.size()];
        const int samples = static_cast<int>(distance(ring[i], to)) + 1;
        for (int sample = 0; sample < samples; ++sample) {
            const Vec2 point = lerp(ring[i], to, 1.0 * sample / samples);
            double nearest = 3;
            for (int y = static_cast<int>(point.y) - 2; y <= point.y + 2; ++y)
                for (int x = static_cast<int>(point.x) - 2; x <= point.x + 2; ++x) {
                    const Vec2 corner{1.0 * x, 1.0 * y};
                    if (isSolid(x, y) != isSolid(x - 1, y))
                        nearest = std::min(nearest, distanceToSegment(point, corner, corner + Vec2{0, 1}));
                    if (isSolid(x, y) != isSolid(x, y - 1))
                        nearest = std::min(nearest, distanceToSegment(point, corner, corner + Vec2{1, 0}));
                }
            farthest = std::max(farthest, nearest);
        }
    }
    return farthest;
}

Body importedBody(const QString& file, double tolerance = 1) {
    return itemsOfKind<Body>(importFile(file, {32, {.tolerance = tolerance}, true}).value.value()).at(0);
}

std::size_t holesOf(const Body& body) {
    std::size_t holes = 0;
    for (const Shape& shape : body.shapes)
        holes += std::get<Polygon>(shape.geometry).holes.size();
    return holes;
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

    QString saved(const QString& name, const QImage& image) {
        image.save(m_folder.filePath(name));
        return m_folder.filePath(name);
    }

    QString written(QString json) {
        writeFile(m_folder.filePath("sheet.json"), json.replace('\'', '"').toStdString());
        return m_folder.filePath("sheet.json");
    }

    std::vector<Animation> grid(const QImage& image) {
        return animationsOf(
            gridSheet(saved("grid.png", image), {image.height(), image.height()}, false).value.value(), 32,
            {}, "walk");
    }

private slots:

    void aCharacterGetsAnimationsByLikelyNames() {
        Document document =
            project("'bodies': [{'id': 'a', 'type': 'dynamic', 'controller': {'kind': 'character'}}]");
        std::vector<Animation> art;
        for (const char* name :
             {"intro", "idle back", "Idle", "trunk", "hero_Walk", "fallen", "Attack 1", "Attack 2"})
            art.emplace_back().id = name;
        prepareForArt(document, {"a"}, art, false);
        const ControllerSettings& controller = *findBody(document, {"a"})->controller;
        QCOMPARE(controller.idle + ',' + controller.run + ',' + controller.fall + ',' + controller.action,
                 "Idle,hero_Walk,fall,Attack 1");
        QCOMPARE(findBody(document, {"a"})->animation, "Idle");
    }

    void asepriteTagsDurationsAndSlices() {
        saved("sheet.png", strip({4, 6, 8}));
        const Body body = importedBody(written(R"({'frames': {
    '9': {'frame': {'x': 0, 'y': 0, 'w': 16, 'h': 16}, 'duration': 50},
    '10': {'frame': {'x': 16, 'y': 0, 'w': 16, 'h': 16}, 'duration': 70},
    '1': {'frame': {'x': 32, 'y': 0, 'w': 16, 'h': 16}, 'duration': 90}},
  'meta': {'image': 'C:\\art\\other.png', 'frameTags': [{'name': 'back', 'from': 1, 'to': 2, 'direction': 'pingpong_reverse'}],
    'slices': [{'name': 'hitbox', 'keys': [{'frame': 2, 'bounds': {'x': 8, 'y': 0, 'w': 8, 'h': 4}}]}]}})"));
        const Animation& back = body.animations.at(0);
        QVERIFY(back.id == "back" && back.mode == Repeat::PingPong && back.frames.at(0).duration == 0.09 &&
                back.frames.at(1).duration == 0.07);
        const Shape& slice = back.frames[0].shapes.at(0);
        QVERIFY(slice.role == Role::Hit && slice.geometry == Geometry(Box{{0.25, 0.125}, {0.125, 0.1875}}));
        QCOMPARE(boundsOf(back.frames[1].shapes.at(0).geometry, {}), (Rect{{-0.1875, 0}, {-0.0625, 0.1875}}));
        QCOMPARE(body.animations.at(1).frames.at(0).duration, 0.05);
    }

    void aTrimmedAndRotatedFrameTracesAsThePlainPicture() {
        QImage plain = strip({9});
        plain.setPixelColor(6, 2, Qt::red);
        saved("sheet.png", plain.copy(2, 2, 5, 9).transformed(QTransform().rotate(90)));
        const Body body = importedBody(
            written(
                "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 5, 'h': 9}, 'rotated': true, "
                "'spriteSourceSize': {'x': 2, 'y': 2, 'w': 5, 'h': 9}, 'sourceSize': {'w': 16, 'h': 16}}]}"),
            0);
        QVERIFY(body.animations.at(0).frames.at(0).shapes ==
                importedBody(saved("plain.png", plain), 0).shapes);
    }

    void aBadSheetIsRefusedWithItsPlace() {
        VERIFY_CONTAINS(
            described(importFile(written("{'frames': [\n{'frame': {'x': 0, 'y': 0, 'w': -1, 'h': 2}}]}"), {})
                          .problems),
            "file:2:33: error: key \"w\"");
        VERIFY_CONTAINS(described(importFile(written("{'frames': []}"), {}).problems), "no sprite sheet");
    }

    void aSeriesGoesByNumberAndAGridByRow() {
        const Sheet series =
            seriesSheet({saved("run10.png", strip({2})), saved("run2.png", strip({3}))}).value.value();
        QVERIFY(series.frames.at(0).file.endsWith("run2.png"));
        const Sheet rows = gridSheet(saved("rows.png", strip({4, 12, 0})), {16, 8}, true).value.value();
        QVERIFY(rows.frames.size() == 4 && rows.tags.at(1).frames == (std::vector<std::size_t>{2, 3}));
    }

    void theCellIsGuessedFromTheGaps() {
        QCOMPARE(likelyCell(QImage(SOURCE_DIR "/samples/art/fighter.png")), QSize(112, 80));
        QImage solid(96, 32, QImage::Format_RGB32);
        solid.fill(Qt::red);
        QCOMPARE(likelyCell(solid), QSize(32, 32));
        QCOMPARE(likelyCell(solid.scaled(128, 160)), QSize(128, 160));
    }

    void shapesStayOnTheirPicturesWhenTheArtChanges() {
        Body body;
        replaceArt(body, grid(strip({4, 6, 8})));
        for (int i = 0; i < 3; ++i)
            body.animations[0].frames[i].shapes =
                bodyOf("", {}, {}, Circle{1.0 + i, body.animations[0].frames[i].artCenter}).shapes;
        // Reordered, one inserted, and on a larger canvas.
        QCOMPARE(replaceArt(body, grid(strip({8, 10, 4, 6}, 24, {9, 5}))), 1);
        const std::vector<Frame>& frames = body.animations[0].frames;
        for (const auto& [frame, radius] : {std::pair(0, 3.0), std::pair(2, 1.0), std::pair(3, 2.0)})
            QVERIFY(!frames.at(frame).unmatched &&
                    frames[frame].shapes.at(0).geometry == Geometry(Circle{radius, frames[frame].artCenter}));
        QVERIFY(frames[1].unmatched && frames[1].shapes.empty());
        QCOMPARE(replaceArt(body, grid(strip({4, 6}))), 1);
        QVERIFY(body.animations[0].frames.at(2).unmatched && body.animations[0].frames[2].shapes.size() == 1);
    }

    void holesIslandsAndFits() {
        QImage image = strip({12, 3});
        image.setPixelColor(3, 6, Qt::transparent);
        image.setPixelColor(30, 14, QColor(0, 0, 0, 100));
        const auto trace = [&](TraceSettings settings) {
            Body body;
            body.shapes = traceShapes(image, {}, {.pixelsPerMeter = 1}, settings);
            return body;
        };
        QVERIFY(trace({}).shapes.size() == 2 && holesOf(trace({})) == 1 &&
                holesOf(trace({.keepsHoles = false})) == 0);
        QCOMPARE(trace({.threshold = 0.2}).shapes.size(), 3U);
        QCOMPARE(areaOf(trace({.tolerance = 0, .keepsIslands = false})), 47.0);
        QCOMPARE(areaOf(trace({.fit = TraceFit::Box})), 240.0);
        QCOMPARE(areaOf(trace({.fit = TraceFit::Hull})), 168.0);
        QVERIFY(trace({.fit = TraceFit::Circle}).shapes.at(0).geometry == Geometry(Circle{10, {-4, 0}}));
    }

    void corpusSheetsKeepTheirOrder() {
        if (!QFileInfo::exists(CORPUS_DIR))
            QSKIP("No corpus");
        for (QDirIterator files(CORPUS_DIR "/sheets", {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            const Sheet sheet = readJsonSheet(file).value.value();
            const QString text = QString::fromStdString(readWholeFile(toPath(file)).value.value());
            const QPoint padding = file.endsWith("paladin.json") ? QPoint(1, 1) : QPoint();
            QList<QPoint> listed;
            for (const auto& match :
                 QRegularExpression(R"("frame"\s*:\s*\{\s*"x"\s*:\s*(\d+),\s*"y"\s*:\s*(\d+))")
                     .globalMatch(text))
                listed << QPoint(match.captured(1).toInt(), match.captured(2).toInt()) + padding;
            QList<QPoint> read;
            for (const SheetFrame& frame : sheet.frames)
                read << frame.region.topLeft();
            QCOMPARE(read, listed);
            QVERIFY(!baked(importFile(file, {}).value.value()).bodies.at(0).animations.empty());
        }
    }

    void corpusTrimmedAndRotatedSheetsTraceAlike() {
        if (!QFileInfo::exists(CORPUS_DIR))
            QSKIP("No corpus");
        const auto shapesOfSheet = [](const QString& name) {
            std::vector<std::vector<Shape>> shapes;
            for (const Body body = importedBody(CORPUS_DIR "/sheets/HaxeFlixel/" + name + ".json");
                 const Frame& frame : body.animations.at(0).frames)
                shapes.push_back(frame.shapes);
            return shapes;
        };
        const auto trimmed = shapesOfSheet("test-trim");
        QVERIFY(!trimmed.at(0).empty() && shapesOfSheet("test-trim-rotation") == trimmed);
        // The untrimmed sheet has its first picture on another canvas, 30 pixels to the left.
        auto untrimmed = shapesOfSheet("test-rotation");
        for (Shape& shape : untrimmed.at(0))
            shape.geometry = transformed(shape.geometry, Affine::shift({30.0 / 32, 0}));
        QVERIFY(untrimmed == trimmed);
    }

    void corpusSpritesTraceCloselyWithTheirHoles() {
        if (!QFileInfo::exists(CORPUS_DIR))
            QSKIP("No corpus");
        double farthest = 0;
        for (const QFileInfo& file : QDir(CORPUS_DIR "/sprites").entryInfoList({"*.png"})) {
            const QImage picture = readPicture(file.filePath());
            const Body body = importedBody(file.filePath());
            const Affine toPixels{{32, 0}, {0, -32}, {picture.width() / 2.0, picture.height() / 2.0}};
            for (const Shape& shape : body.shapes)
                for (const Contour& contour : contoursOf(shape.geometry))
                    farthest = std::max(
                        farthest, farthestFromEdge(transformed(flatten(contour, 1), toPixels), picture));
            QVERIFY2(farthest <= 1.5, qPrintable(file.fileName()));
            QCOMPARE(holesOf(body), holesOf(importedBody(file.filePath(), 0)));
            QVERIFY(holesOf(body) > 0 || !file.fileName().contains(QRegularExpression("wheel|skull")));
        }
        qInfo("Farthest from the alpha edge: %.3f pixels", farthest);
    }
};

REGISTER_SUITE(SheetsTest)
#include "sheets_test.moc"
