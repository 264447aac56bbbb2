// A map of a million tiles beside one of 100,000: importing, its size in a project, and panning.
#include "core/exchange/files.h"
#include "tests/benchmarks/measure.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/theme.h"
#include "widgets/tools/selecting/select_tool.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QImage>
#include <QRandomGenerator>

namespace boxwright {
namespace {

/// Every cell has one of 256 tiles. Those of the caves' rock have a collision shape.
QString writeMap(int tiles) {
    const auto side = static_cast<int>(std::lround(std::sqrt(tiles)));
    QRandomGenerator random(1);
    QImage picture(256, 256, QImage::Format_RGB32);
    random.fillRange(reinterpret_cast<quint32*>(picture.bits()), picture.sizeInBytes() / 4);
    picture.save(scratchFile("tileset.png"));
    QString rock;
    for (int id = 0; id < 128; ++id)
        rock += QString(R"(<tile id="%1"><objectgroup><object width="16" height="16"/></objectgroup></tile>)")
                    .arg(id);
    QString data;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            data += QString::number(random.bounded(1, 129) +
                                    (std::sin(x * 0.1) + std::sin(y * 0.13) > 0.5 ? 0 : 128)) +
                    ',';
    const QString file = scratchFile(QString("tiles%1.tmx").arg(tiles));
    writeFile(
        file,
        QString(
            R"(<map tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16">)"
            R"(<image source="tileset.png"/>%3</tileset><layer width="%1" height="%1"><data encoding="csv">%2</data></layer></map>)")
            .arg(side)
            .arg(data, rock)
            .toStdString());
    return file;
}

struct MapWindow {
    explicit MapWindow(const QString& project) {
        editor.session.reset(openProject(project).value.value());
        canvas.setTool(&tool);
        canvas.resize(1920, 1080);
        canvas.show();
        while (!editor.bakes.isCurrent())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void pan() {
        editor.camera.center = editor.camera.center + Vec2{10, 1} / editor.camera.zoom;
        canvas.repaint();
    }

    Editor editor;
    SelectTool tool{editor};
    Canvas canvas{editor};
};

} // namespace

void benchmarkTiles() {
    applyTheme(false);
    std::vector<ProgramCost> costs;
    QStringList projects;
    for (const int tiles : {100'000, 1'000'000}) {
        const QString map = writeMap(tiles);
        projects << map + ".boxwright";
        costs.push_back(bestCostOf({QCoreApplication::applicationDirPath() + "/../bin/boxwright", "import",
                                    map, "-o", projects.last(), "--upgrade"}));
    }
    printRow("Importing a million tiles, against 100,000", costs[1].seconds, costs[0].seconds, 12);
    printRow("  its project for each tile, with the ground",
             static_cast<double>(QFileInfo(projects[1]).size()) / 1e6, 10, 1, "bytes");
    MapWindow small(projects[0]);
    MapWindow large(projects[1]);
    for (const double zoom : {64.0, 16.0}) {
        for (MapWindow* window : {&small, &large})
            std::tie(window->editor.camera.center, window->editor.camera.zoom) =
                std::pair(Vec2{62, -70}, zoom);
        const auto [ours, baseline] = secondsForBoth(51, [&] { large.pan(); }, [&] { small.pan(); });
        printRow(QString("  panning at %1 pixels a tile").arg(zoom / 2), ours, baseline, 1.2);
    }
    std::tie(large.editor.camera.center, large.editor.camera.zoom) = std::pair(Vec2{200, -250}, 2);
    std::tie(small.editor.camera.center, small.editor.camera.zoom) = std::pair(Vec2{60, -80}, 6.3);
    const auto [ours, baseline] = secondsForBoth(51, [&] { large.pan(); }, [&] { small.pan(); });
    printRow("  panning with the whole map in view", ours, baseline, 1.2);
}

} // namespace boxwright
