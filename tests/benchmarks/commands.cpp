// Exporting, rendering and opening 100,000 hexagons, beside Tiled doing the same.
#include "core/exchange/files.h"
#include "tests/benchmarks/measure.h"

#include <QCoreApplication>
#include <QSettings>

namespace boxwright {
namespace {

/// At 32 pixels a meter.
std::string mapOf(const Document& document) {
    QString points;
    for (const Vec2 point : hexagon())
        points += QString("%1,%2 ").arg(point.x * 32).arg(point.y * 32);
    QString objects;
    Rect bounds;
    int id = 0;
    for (const Body& body : itemsOfKind<Body>(document)) {
        bounds.include(body.position);
        objects += QString("<object id=\"%1\" x=\"%2\" y=\"%3\"><polygon points=\"%4\"/></object>\n")
                       .arg(++id)
                       .arg(body.position.x * 32 + 16)
                       .arg(body.position.y * 32 + 16)
                       .arg(points.trimmed());
    }
    return QString(
               R"(<map version="1.8" orientation="orthogonal" width="%1" height="%2" tilewidth="32" tileheight="32"><objectgroup id="1" name="Hexagons">%3</objectgroup></map>)")
        .arg(bounds.high.x + 1)
        .arg(bounds.high.y + 1)
        .arg(objects)
        .toStdString();
}

} // namespace

void benchmarkCommands() {
    const QString editor = QCoreApplication::applicationDirPath() + "/../bin/boxwright";
    const QString project = scratchFile("hexagons.boxwright");
    const QString map = scratchFile("hexagons.tmx");
    const QString withMeshes = scratchFile("dressed.boxwright");
    Document document = hexagons(100000);
    const bool isSaved = !saveProject(document, withMeshes);
    document.exporting.levelVersion = 1; // Like Tiled's export, it has the outlines alone.
    if (!isSaved || saveProject(document, project) || writeFile(map, mapOf(document)))
        qFatal("Cannot write the level");
    // Tiled would ask the network for news, and show a dialog at its first start.
    QSettings tiled("mapeditor.org", "tiled");
    tiled.setValue("Install/DisplayNews", false);
    tiled.setValue("Install/CheckForUpdates", false);
    tiled.sync();

    const ProgramCost exported = bestCostOf({editor, "export", project, "-o", scratchFile("hexagons.json")});
    const ProgramCost exportedByTiled =
        bestCostOf({"tiled", "--export-map", "json", map, scratchFile("hexagons.tmj")});
    printRow("Export, against Tiled", exported.seconds, exportedByTiled.seconds, 1.0 / 3);
    printRow("  memory", exported.megabytes, exportedByTiled.megabytes, 0.5, "MB");
    const ProgramCost dressed = bestCostOf({editor, "export", withMeshes, "-o", scratchFile("dressed.json")});
    printRow("Export with meshes, against Tiled without", dressed.seconds, exportedByTiled.seconds, 0.5);
    printRow("  memory", dressed.megabytes, exportedByTiled.megabytes, 0.6, "MB");
    printRow(
        "Render, against tmxrasterizer",
        bestCostOf({editor, "render", project, "-o", scratchFile("a.png"), "--size", "1920x1080"}).seconds,
        bestCostOf({"tmxrasterizer", "--size", "1920", map, scratchFile("b.png")}).seconds, 1.0 / 3);
    const ProgramCost opened = bestCostOf({editor, project}, true);
    const ProgramCost openedByTiled = costOf({"tiled", "--new-instance", map}, true);
    printRow("Open until idle, against Tiled", opened.seconds, openedByTiled.seconds, 1.0 / 3);
    printRow("  memory", opened.megabytes, openedByTiled.megabytes, 1, "MB");
}

} // namespace boxwright
