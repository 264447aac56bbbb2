// How the time and memory of the commands grow from a usual size to ten times that.
#include "core/exchange/files.h"
#include "tests/benchmarks/measure.h"

#include <QCoreApplication>
#include <QDir>
#include <QImage>

#include <array>

namespace boxwright {
namespace {

using Arguments = QStringList;

/// `prepare` writes an input of a size, and gives the command's arguments.
void compareGrowth(const char* work, int usual, const std::function<Arguments(int size)>& prepare) {
    std::array<ProgramCost, 2> costs;
    for (const int step : {0, 1}) {
        const QStringList command =
            QStringList{QCoreApplication::applicationDirPath() + "/../bin/boxwright"} +
            prepare(step == 0 ? usual : 10 * usual);
        costs[step] =
            std::min({costOf(command), costOf(command)},
                     [](const ProgramCost& a, const ProgramCost& b) { return a.seconds < b.seconds; });
    }
    const double most = 10 * std::log(10.0 * usual) / std::log(usual);
    printRow(QString("%1, ten times %2").arg(work).arg(usual), costs[1].seconds, costs[0].seconds, most);
    printRow("  memory", costs[1].megabytes, costs[0].megabytes, most, "MB");
}

QString savedAs(const Document& document) {
    saveProject(document, scratchFile("growth.boxwright"));
    return scratchFile("growth.boxwright");
}

/// Overlapping boxes of many heights, as one stretch of ground.
Document terrain(int count) {
    Document document = hexagons(count);
    for (const Content before = document; const Body& old : itemsOfKind<Body>(before))
        editBody(document, old.id, [](Body& body) {
            body.terrain = true;
            body.position = {body.order, 0};
            body.shapes.front().geometry = Box{{1.5, 2 + std::fmod(body.order * 0.37, 1.0)}, {}, 0};
        });
    return document;
}

Arguments importOf(const QString& file) {
    return {"import", file, "-o", scratchFile("imported.boxwright")};
}

Arguments blobs(int pixels) {
    const auto side = static_cast<int>(std::sqrt(pixels));
    QImage picture(side, side, QImage::Format_ARGB32);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            picture.setPixel(
                x, y, std::sin(x * 0.11) + std::sin(y * 0.13 + std::sin(x * 0.05)) > 0.6 ? 0xff000000 : 0);
    picture.save(scratchFile("blobs.png"));
    return importOf(scratchFile("blobs.png"));
}

/// Each is a ring of blobs, which no simple outline fits.
Arguments sprites(int count) {
    const QString folder = scratchFile(QString("sprites-%1").arg(count));
    QDir().mkpath(folder);
    for (int i = 0; i < count; ++i) {
        QImage picture(96, 96, QImage::Format_ARGB32);
        for (int y = 0; y < 96; ++y)
            for (int x = 0; x < 96; ++x)
                picture.setPixel(x, y,
                                 std::abs(std::hypot(x - 48, y - 48) - 30) <
                                         9 + 7 * std::sin(i + x * 0.2) * std::sin(y * 0.25)
                                     ? 0xff000000
                                     : 0);
        picture.save(QString("%1/%2.png").arg(folder).arg(i));
    }
    return importOf(folder) << "--max-pieces" << "8";
}

void compareTracing() {
    const auto secondsOf = [](int count) {
        return costOf(QStringList{QCoreApplication::applicationDirPath() + "/../bin/boxwright"} +
                      sprites(count))
            .seconds;
    };
    printRow("Tracing 200 sprites, against 10", secondsOf(200), secondsOf(10), 25);
}

Arguments caves(int cells) {
    const auto side = static_cast<int>(std::sqrt(cells));
    QString data;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            data += std::sin(x * 0.4) + std::sin(y * 0.5) > 0 ? "1," : "0,";
    writeFile(
        scratchFile("caves.tmx"),
        QString(
            R"(<map tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tile.png" width="16" height="16"/></tileset><layer name="Rock" width="%1" height="%1"><data encoding="csv">%2</data></layer></map>)")
            .arg(side)
            .arg(data)
            .toStdString());
    return importOf(scratchFile("caves.tmx")) << "--solid-layer" << "Rock";
}

} // namespace

void benchmarkGrowth() {
    compareGrowth("Loading and checking bodies", 10000,
                  [](int size) { return Arguments{"check", savedAs(hexagons(size))}; });
    compareGrowth("Exporting bodies", 10000, [](int size) {
        return Arguments{"export", savedAs(hexagons(size)), "-o", scratchFile("growth.json")};
    });
    compareGrowth("Merging terrain bodies", 1000,
                  [](int size) { return Arguments{"check", savedAs(terrain(size))}; });
    compareGrowth("Tracing pixels", 250000, blobs);
    compareTracing();
    compareGrowth("Importing a map's cells", 40000, caves);
}

} // namespace boxwright
