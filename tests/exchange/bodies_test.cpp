#include "core/document/prefabs/body_prefabs.h"
#include "core/exchange/picture.h"
#include "tests/support/imports.h"
#include "tests/support/qt_versions.h"

#include <QPainter>

#include <random>

using namespace boxwright;

class BodiesTest : public QObject {
    Q_OBJECT

    static QImage drawn(const std::function<void(QPainter&)>& draw) {
        QImage picture(64, 64, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::red);
        draw(painter);
        return picture;
    }

    static std::vector<Shape> traced(const QImage& picture, const TraceSettings& settings) {
        return traceShapes(picture, {}, {}, settings);
    }

private slots:

    void theCorpusFitsWithinEightPieces() {
        if (corpusFiles("sprites", {"*.png"}).isEmpty())
            QSKIP("The corpus is absent.");
        const Document document =
            importPictures({CORPUS_DIR "/sprites"}, {.trace = {.maxPieces = 8, .joinsDiagonals = true}})
                .value.value();
        std::vector<double> shares;
        for (const Body& body : itemsOfKind<Body>(document)) {
            QVERIFY2(!body.shapes.empty() && pieceCountOf(body.shapes) <= 8, body.name.c_str());
            shares.push_back(agreementOf(body.shapes,
                                         readPicture(QString::fromStdString(body.images[0].file)),
                                         body.images[0], document.world));
            if (shares.back() < 0.8)
                qInfo("%s: %.2f", body.name.c_str(), shares.back());
        }
        std::ranges::sort(shares);
        const auto good = std::ranges::count_if(shares, [](double share) { return share >= 0.8; });
        qInfo("%td of %zu reach 0.8. The median is %.2f.", good, shares.size(), shares[shares.size() / 2]);
        QCOMPARE(std::ssize(shares), corpusFiles("sprites", {"*.png"}).size());
        QVERIFY(good * 10 >= std::ssize(shares) * 9);
    }

    void everyBudgetHolds() {
        std::mt19937 random(4);
        const auto upTo = [&](int most) { return static_cast<int>(random() % most); };
        for (int round = 0; round < 60; ++round) {
            const QImage picture = drawn([&](QPainter& painter) {
                for (int blob = upTo(14); blob >= 0; --blob)
                    painter.drawEllipse(upTo(56), upTo(56), 2 + upTo(30), 2 + upTo(30));
            });
            WorldSettings world;
            world.pixelsPerMeter = 8 << upTo(6);
            const TraceSettings settings{.fit = round % 5 == 0 ? TraceFit::Hull : TraceFit::Outline,
                                         .maxPieces = 1 + upTo(12)};
            const std::size_t count = pieceCountOf(traceShapes(picture, {}, world, settings));
            QVERIFY2(count >= 1 && count <= static_cast<std::size_t>(settings.maxPieces),
                     qPrintable(QString::number(round)));
        }
    }

    void agreementIsTheSharedAreaOverTheUnion() {
        const QImage square = drawn([](QPainter& painter) { painter.drawRect(0, 0, 32, 32); });
        COMPARE_NEAR(agreementOf(std::vector{shapeOf("a", Box{})}, square, {}, {}), 1.0 / 7, 1e-6);
    }

    void aDiagonalOfPixelsIsOneShape() {
        const QImage line = drawn([](QPainter& painter) {
            for (int i = 4; i < 60; ++i)
                painter.drawRect(i, i, 1, 1);
        });
        QCOMPARE(traced(line, {}).size(), 56U);
        QCOMPARE(traced(line, usualTrace).size(), 1U);
        QCOMPARE(traced(flippedPicture(line, false, true), {.joinsDiagonals = true}).size(), 1U);
    }

    void smallHolesIslandsAndThinPartsAreDropped() {
        QImage picture = drawn([](QPainter& painter) {
            painter.drawRects(QList<QRect>{{0, 0, 32, 32}, {32, 10, 20, 2}, {50, 50, 3, 3}});
        });
        picture.setPixel(10, 10, 0);
        for (const int budget : {0, 8}) {
            const std::vector<Shape> shapes = traced(picture, {.maxPieces = budget, .leastSize = 4});
            QVERIFY(shapes.size() == 1 && pieceCountOf(shapes) == 1);
            QCOMPARE(boundsOf(shapes[0].geometry, {}).size(), (Vec2{1, 1}));
        }
    }

    void aCapsuleLiesAlongTheArt() {
        const QImage stick = drawn([](QPainter& painter) {
            painter.translate(32, 32);
            painter.rotate(-30);
            painter.drawRoundedRect(-28, -8, 56, 16, 8, 8);
        });
        QVERIFY(agreementOf(traced(stick, {.fit = TraceFit::Capsule}), stick, {}, {}) > 0.85);
    }

    void picturesFoldersAndAtlasesGiveNamedBodiesInARow() {
        const ImportFolder folder;
        folder.write("more/broken.png", "no picture");
        const QImage disc = drawn([](QPainter& painter) { painter.drawEllipse(0, 0, 64, 64); });
        for (const char* name : {"more/rock10.png", "more/rock2.png", "barrel.png", "atlas.png"})
            disc.save(folder.path(name));
        const QString atlas =
            folder.write("atlas.json", "{'frames': {'left.png': {'frame': {'x': 0, 'y': 0, 'w': 32, 'h': "
                                       "64}}, 'barrel': {'frame': {'x': 32, 'y': 0, 'w': 32, 'h': 64}}}}");
        const Outcome<Document> outcome =
            importPictures({folder.path("barrel.png"), folder.path("more"), atlas}, {.trace = usualTrace});
        VERIFY_CONTAINS(described(outcome.problems), "broken.png\" is damaged");
        double right = -INFINITY;
        for (const char* id : {"barrel", "rock2", "rock10", "left", "barrel-2"}) {
            const Rect bounds = worldBoundsOf(bodyWithId(outcome.value.value(), id));
            QVERIFY(bounds.low.x > right);
            right = bounds.high.x;
        }

        const Outcome<Document> bodies = bodiesAsPrefabs(*outcome.value);
        VERIFY_CONTAINS(described(bodies.problems), "exported as \"barrel-2\"");
        const auto simulation = simulationOf(bodies.value.value());
        QVERIFY(simulation->level().bodies.empty() && simulation->level().prefabs.size() == 5);
        QCOMPARE(simulation->runtime()
                     .spawn(simulation->loaded(), "rock10", {{3, 4}})
                     .value.value()
                     ->at(0)
                     ->state()
                     .position,
                 (Vec2{3, 4}));
    }
};

REGISTER_SUITE(BodiesTest)
#include "bodies_test.moc"
