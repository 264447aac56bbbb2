// Frames of the canvas at 1920 by 1080, beside QGraphicsView.
#include "widgets/canvas/canvas.h"

#include "tests/benchmarks/measure.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/preview/preview.h"
#include "widgets/tools/selecting/select_tool.h"

#include <QEventLoop>
#include <QFrame>
#include <QGraphicsItem>
#include <QGraphicsPixmapItem>
#include <QGraphicsScene>
#include <QGraphicsView>
#include <QPen>
#include <QPixmap>
#include <QPolygonF>
#include <QScrollBar>
#include <Qt>

namespace boxwright {
namespace {

constexpr QSize screen(1920, 1080);

struct OurView {
    explicit OurView(const Document& document) {
        editor.session.reset(document);
        canvas.setTool(&tool);
        canvas.resize(screen);
        canvas.show();
        while (!editor.bakes.isCurrent())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        canvas.fit(editor.scene.bounds());
        QCoreApplication::processEvents();
    }

    void drawAnew() {
        emit editor.scene.damaged(Rect{{}, {}}.grown(1e9));
        canvas.repaint();
    }

    /// A brisk drag: 600 pixels a second.
    void pan() {
        editor.camera.center =
            editor.camera.center + Vec2{8, -6} * ((++frames / 20 % 2 == 0 ? 1 : -1) / editor.camera.zoom);
        canvas.repaint();
    }

    Editor editor;
    SelectTool tool{editor};
    Canvas canvas{editor};
    int frames = 0;
};

/// With its index and its scrolling of what is drawn, as it comes.
struct QtView {
    QtView() {
        view.setRenderHint(QPainter::Antialiasing);
        view.setOptimizationFlag(QGraphicsView::DontSavePainterState);
        view.setBackgroundBrush(theme().canvas);
        view.setFrameShape(QFrame::NoFrame);
        view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view.resize(screen);
    }

    void showAs(const Camera& camera) {
        view.setSceneRect(scene.itemsBoundingRect().adjusted(-500, -500, 500, 500));
        view.setTransform(QTransform::fromScale(camera.zoom, -camera.zoom));
        view.show();
        view.centerOn(toQt(camera.center));
        QCoreApplication::processEvents();
    }

    void pan() {
        const int sign = ++frames / 20 % 2 == 0 ? 1 : -1;
        view.horizontalScrollBar()->setValue(view.horizontalScrollBar()->value() + 8 * sign);
        view.verticalScrollBar()->setValue(view.verticalScrollBar()->value() + 6 * sign);
        QCoreApplication::processEvents();
    }

    QGraphicsScene scene;
    QGraphicsView view{&scene};
    int frames = 0;
};

double zoomToShow(double bodies) {
    return std::sqrt(screen.width() * screen.height() / bodies);
}

void compareHexagons() {
    OurView ours(hexagons(100000));
    QtView theirs;
    QPolygonF outline;
    for (const Vec2 point : hexagon())
        outline << toQt(point);
    for (const Body& body : itemsOfKind<Body>(ours.editor.session.document()))
        theirs.scene.addPolygon(outline, QPen(theme().staticBody, 0), QColor(110, 127, 153))
            ->setPos(toQt(body.position));
    for (const bool showsAll : {true, false}) {
        ours.editor.camera.zoom = showsAll ? ours.editor.camera.zoom : zoomToShow(500);
        theirs.showAs(ours.editor.camera);
        const auto [frame, baseline] = secondsForBoth(
            showsAll ? 3 : 21, [&] { ours.drawAnew(); }, [&] { theirs.view.viewport()->repaint(); });
        printRow(showsAll ? "Frame of 100,000, against QGraphicsView" : "Frame of 500 of them", frame,
                 baseline, showsAll ? 0.1 : 1.0 / 3);
    }

    const QImage from = ours.canvas.grab().toImage().convertToFormat(QImage::Format_RGB32);
    QImage to = from.copy();
    std::pair<double, double> slowest{0, 1};
    for (int level = 0; level < 18; ++level) {
        ours.editor.camera.zoom = 2 * std::pow(1.3, level);
        ours.drawAnew();
        const auto times =
            secondsForBoth(21, [&] { ours.pan(); }, [&] { QPainter(&to).drawImage(0, 0, from); });
        slowest = times.first / times.second > slowest.first / slowest.second ? times : slowest;
    }
    printRow("Panning at the slowest zoom, against an image copy", slowest.first, slowest.second, 8);
}

void compareSprites() {
    QImage sprite(32, 32, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    QPainter(&sprite).fillRect(3, 3, 26, 26, QColor(200, 120, 40));
    sprite.save(scratchFile("sprite.png"));
    const QPixmap pixmap = QPixmap::fromImage(sprite);
    Document document = hexagons(5000);
    QtView theirs;
    for (const Content before = document; const Body& old : itemsOfKind<Body>(before)) {
        editBody(document, old.id, [](Body& body) {
            body.angle = body.order;
            body.images.push_back({{.id = "art", .file = scratchFile("sprite.png").toStdString()}, {}});
        });
        QGraphicsPixmapItem* item = theirs.scene.addPixmap(pixmap);
        item->setTransformationMode(Qt::SmoothTransformation);
        item->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
        item->setOffset(-16, -16);
        item->setTransform(toQt(Affine::pose(old.position, old.order) * Affine::scale(Vec2{1, -1} / 32, {})));
    }
    OurView ours(document);
    ours.editor.camera.zoom = zoomToShow(4600);
    ours.drawAnew();
    theirs.showAs(ours.editor.camera);
    const auto [frame, baseline] = secondsForBoth(41, [&] { ours.pan(); }, [&] { theirs.pan(); });
    printRow("Panning over 5,000 sprites, against QGraphicsView", frame, baseline, 0.5);
}

void compareScrubbing() {
    Document document = hexagons(1000);
    for (const Content before = document; const Body& old : itemsOfKind<Body>(before))
        editBody(document, old.id, [](Body& body) {
            body.type = BodyType::Kinematic;
            body.path = Path{.keys = {Key(), Key{{{}, 2, {0.5, 0.5}}}}};
            body.path->mode = Repeat::PingPong;
        });
    OurView ours(document);
    int step = 0;
    const auto compare = [&](const char* work, const std::function<void()>& scrub) {
        const auto [scrubbed, frame] = secondsForBoth(
            41,
            [&] {
                scrub();
                ours.canvas.repaint();
            },
            [&] { ours.drawAnew(); });
        printRow(work, scrubbed, frame, 1.5);
    };
    compare("Scrubbing 1,000 platforms, against a frame",
            [&] { ours.editor.playhead.setSeconds(++step * 0.05); });
    Preview preview(ours.editor);
    preview.play(true);
    for (int i = 0; i < 120; ++i) {
        preview.step();
        preview.job().finish();
    }
    compare("Scrubbing their run", [&] { preview.scrubTo(++step * 37 % 120); });
}

/// Every value changes in every step.
void compareTracks() {
    Document document = hexagons(1000);
    Sequence sequence{{}, {"all"}};
    for (const Body& body : itemsOfKind<Body>(document))
        sequence.tracks.push_back(
            {sequence.tracks.size() % 2 == 0
                 ? LevelTrack{{body.id.text, {}, {}, "opacity"}, {{0, {"1"}, Ease::Sine}, {2, {"0.3"}}}}
                 : LevelTrack{{body.id.text, {}, {}, "tint"},
                              {{0, {R"("#ffffff")"}, Ease::Linear}, {2, {R"("#ff4000")"}}}}});
    document.sequences.put(sequence);
    OurView ours(document);
    int step = 0;
    const auto [scrubbed, frame] = secondsForBoth(
        41,
        [&] {
            ours.editor.playhead.setSeconds(++step * 0.045);
            ours.canvas.repaint();
        },
        [&] { ours.drawAnew(); });
    printRow("Scrubbing 1,000 tracks, against a frame", scrubbed, frame, 1.5);
}

} // namespace

void benchmarkCanvas() {
    applyTheme(false);
    compareHexagons();
    compareSprites();
    compareScrubbing();
    compareTracks();
}

} // namespace boxwright
