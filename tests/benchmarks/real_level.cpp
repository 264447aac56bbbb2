// The main jobs on a level that is like a real game's. With BOXWRIGHT_BASELINE set to another build of the
// program, the commands are also compared with that.
#include "tests/support/real_level.h"

#include "core/document/edits/reshape.h"
#include "core/exchange/files.h"
#include "tests/benchmarks/designer.h"
#include "tests/benchmarks/measure.h"

#include <QFileInfo>

namespace boxwright {
namespace {

const QString thisProgram = BOXWRIGHT_CLI;
const QString baselineProgram = qEnvironmentVariable("BOXWRIGHT_BASELINE");

QString savedAs(const QString& name, const Document& document) {
    if (saveProject(document, scratchFile(name)))
        qFatal("Cannot write the level");
    return scratchFile(name);
}

void compareCommands() {
    Document level = realLevel();
    level.version = 1; // Every build reads that.
    const QString file = savedAs("real.boxwright", level);
    for (const QStringList& arguments :
         {QStringList{"export", file, "-o", scratchFile("real.json")}, QStringList{"check", file}}) {
        const double seconds = bestCostOf(QStringList(thisProgram) + arguments).seconds;
        if (baselineProgram.isEmpty())
            std::printf("%-52s %9.2f ms\n", qPrintable(arguments.front()), seconds * 1000);
        else
            printRow(arguments.front() + ", against the baseline", seconds,
                     costOf(QStringList(baselineProgram) + arguments).seconds, 0.1);
    }
    costOf({thisProgram, "export", savedAs("crowd.boxwright", realLevel({200, 0, 0, 1000, 0, 0})), "-o",
            scratchFile("crowd.json")});
    printRow("The export of 1,000 characters, against 3 MB",
             static_cast<double>(QFileInfo(scratchFile("crowd.json")).size()) / 1e6, 3, 1, "MB");
}

void compareRebaking() {
    Document level = realLevel();
    Baker baker;
    baker.bake(level);
    const auto [again, first] = secondsForBoth(
        3,
        [&] {
            editBody(level, {"fighter10050"}, [](Body& body) { body.position.y += 0.25; });
            baker.bake(level);
        },
        [&] { Baker().bake(level); });
    printRow("Baking after a small edit, against the first bake", again, first, 0.1);
}

/// Seconds to hover along the surface, and to drag one of its points.
std::pair<double, double> timeTerrainEditing(int points, double zoom) {
    Designer designer(realLevel({points, 0, 0, 0, 0, 0}), {250, 0}, zoom);
    const ShapeAddress rock{{{"ground"}}, {"rock"}};
    designer.editor().session.select(Selection::of(rock));
    const Vec2 point =
        std::get<Polygon>(findShape(designer.editor().session.state(), rock)->geometry).points[points / 2];
    int turn = 0;
    const auto moveNear = [&](bool isButtonDown) {
        designer.mouse(QEvent::MouseMove,
                       point + Vec2{++turn % 9 * 7.0, turn % 5 * 9.0 + (isButtonDown ? 20 : -18)} / zoom,
                       isButtonDown);
    };
    const double hover = secondsFor(61, [&] { moveNear(false); });
    designer.mouse(QEvent::MouseButtonPress, point);
    return {hover, secondsFor(21, [&] { moveNear(true); })};
}

void compareTerrainEditing() {
    for (const auto& [view, zoom] : {std::pair("close up", 48.0), std::pair("all in view", 2.5)}) {
        const auto [hover, drag] = timeTerrainEditing(5000, zoom);
        const auto [smallHover, smallDrag] = timeTerrainEditing(100, zoom);
        printRow(QString("Hovering over 5,000 points, %1, against 100").arg(view), hover, smallHover, 2);
        printRow("  dragging one of them", drag, smallDrag, 2);
    }
    const auto timeGrowing = [](int points) {
        const EditState state{realLevel({points, 0, 0, 0, 0, 0}), Selection::of(ItemId{"ground"})};
        return secondsFor(3, [&] { edited(state, [](EditState& next) { growShapes(next, 0.1); }); });
    };
    printRow("Growing 20,000 points, against 2,000", timeGrowing(20000), timeGrowing(2000), 13);
}

void compareBackdrops() {
    Document level;
    for (int i = 0; i < 30; ++i) {
        QImage picture(4096, 4096, QImage::Format_RGB32);
        picture.fill(QColor::fromHsv(12 * i, 100, 200));
        const QString file = scratchFile(QString("backdrop%1.png").arg(i));
        picture.save(file, nullptr, 80);
        Body body;
        body.id = {std::to_string(i)};
        body.position.x = 8 * i;
        body.images.push_back({{.id = "art", .file = file.toStdString()}});
        level.items.put(body);
    }
    printRow("Opening 30 backdrops of 4,096 pixels, against 500 MB",
             costOf({thisProgram, savedAs("backdrops.boxwright", level)}, true).megabytes, 500, 1, "MB");
}

} // namespace

void benchmarkRealLevel() {
    compareCommands();
    compareRebaking();
    Designer(realLevel(), {250, 3}, 48).comparePlay({"fighter10050"});
    compareBackdrops();
}

void benchmarkRealCanvas() {
    compareTerrainEditing();
    for (const auto& [view, zoom] :
         {std::pair("close up", 48.0), std::pair("a fifth", 12.0), std::pair("all", 2.5)}) {
        Designer designer(realLevel(), {250, 3}, zoom);
        std::printf("%-52s %9.2f ms\n", qPrintable(QString("A frame of the real level, %1").arg(view)),
                    1000 * designer.secondsForFrame());
    }
}

} // namespace boxwright
