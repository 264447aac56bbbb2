// `boxwright render`: draws the whole level into a picture.
#include "app/commands/command.h"
#include "core/document/bake/bake_once.h"
#include "core/engines/engines.h"
#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "widgets/canvas/scene_painter.h"
#include "widgets/common/theme.h"
#include "widgets/joints/joint_painter.h"
#include "widgets/preview/play_overlays.h"
#include "widgets/preview/run_log.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <future>

namespace boxwright {
namespace {

QSize sizeOption(const QCommandLineParser& options) {
    constexpr int maxSide = 16384;
    const QRegularExpressionMatch match = QRegularExpression("^(\\d+)x(\\d+)$").match(options.value("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > maxSide)
        throw UsageError("--size needs a width and height from 1 to 16384, such as 1280x720.");
    return size;
}

int render(const QString& file, const QCommandLineParser& options) {
    const QString output = outputThatIsNoProject(options, file);
    const QSize size = sizeOption(options);
    const double seconds = numberOption(options, "time", 0, 86400);
    const Outcome<Document> project = openProject(file);
    if (!report(project.problems, file))
        return exitBadInput;
    std::future<Baked> baking =
        std::async(std::launch::async, [&] { return bakeOnce(*project.value, pictureFault); });

    Session session(*project.value);
    PictureCache pictures;
    Scene scene(session, pictures);
    const Baked baked = baking.get();
    if (!report(baked.problems, file))
        return exitBadInput;
    const std::shared_ptr<const Level> level = baked.level;
    // The view is that of the start, so that pictures of different times line up.
    Camera camera{.viewport = {static_cast<double>(size.width()), static_cast<double>(size.height())}};
    camera.fit(scene.bounds());
    std::unique_ptr<Playback> simulation;
    if (seconds > 0 ||
        std::ranges::any_of(level->bodies, [](const LevelBody& body) { return body.path.has_value(); })) {
        const PlaybackEngine& engine = nearestEngine(level->world.engine);
        if (seconds > 0 && engine.version != level->world.engine)
            report({{Severity::Warning,
                     {},
                     "This build has no " + nameOf(level->world.engine) + ", so " + nameOf(engine.version) +
                         " plays the level.",
                     {}}},
                   file);
        auto started = engine.start(level, {});
        if (!started.value)
            return reportWrite(started.problems.front(), file);
        simulation = std::move(*started.value);
        simulation->setMakesParticles(true);
        for (auto steps = std::llround(seconds * level->world.stepRate); steps > 0; --steps)
            simulation->step();
        if (const Problem* failure = simulation->failure())
            return reportWrite(*failure, file);
        RunLog log;
        log.add(*simulation);
        scene.setPoses(log.posesOf(*simulation));
    }

    QImage image = pictureOf(scene, camera);
    QPainter painter(&image);
    Overlay overlay(painter, camera);
    if (simulation) {
        paintJointsAndParticles(overlay, viewOf(*simulation, level, false));
    } else
        paintJoints(overlay, scene, {});
    painter.end();
    for (const std::string& picture : pictures.damagedFiles())
        report({{Severity::Warning,
                 {},
                 "The picture " + json::inQuotes(picture) + ' ' + damagedPictureFault + '.',
                 {}}},
               file);
    QBuffer png;
    if (!image.save(&png, "PNG"))
        return reportWrite(Problem{Severity::Error, {}, "The picture is too large for the memory.", {}},
                           output);
    return reportWrite(
        writeFile(output, {png.data().constData(), static_cast<std::size_t>(png.data().size())}), output);
}

} // namespace

Command renderCommand() {
    return {"render",
            "FILE -o OUT.png [--size WxH] [--time SECONDS]",
            "Draws the whole level as the canvas does.",
            {outputOption("The PNG file."),
             {"size", "In pixels; 1280x720 by default.", "WxH", "1280x720"},
             {"time", "Plays the level this long first.", "SECONDS", "0"}},
            render};
}

} // namespace boxwright
