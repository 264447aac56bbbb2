// `boxwright render`: draws the level into a picture, as the canvas or a game shows it.
#include "app/commands/command.h"
#include "core/document/bake/bake_once.h"
#include "core/document/bake/picture_survey.h"
#include "core/engines/engines.h"
#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/joints/joint_painter.h"
#include "widgets/preview/play_overlays.h"
#include "widgets/preview/run_log.h"
#include "widgets/scene/list_painter.h"
#include "widgets/scene/scene_painter.h"

#include <boxwright/level_file.h>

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

/// After so many seconds. Nothing, with the cause reported, if it cannot be played that long.
std::unique_ptr<Playback> played(const std::shared_ptr<const Level>& level, double seconds,
                                 const QString& file) {
    const PlaybackEngine& engine = nearestEngine(level->world.engine);
    if (seconds > 0 && engine.version != level->world.engine)
        report({{Severity::Warning,
                 {},
                 "This build has no " + nameOf(level->world.engine) + ", so " + nameOf(engine.version) +
                     " plays the level.",
                 {}}},
               file);
    auto started = engine.start(level, {});
    if (!started.value) {
        report({started.problems.front()}, file);
        return nullptr;
    }
    Playback& run = **started.value;
    run.setMakesParticles(true);
    for (auto steps = std::llround(seconds * level->world.stepRate); steps > 0; --steps)
        run.step();
    return run.failure() && !report({*run.failure()}, file) ? nullptr : std::move(*started.value);
}

std::optional<Vec2> centerOption(const QCommandLineParser& options) {
    if (!options.isSet("center"))
        return std::nullopt;
    const QStringList parts = options.value("center").split(',');
    std::array<bool, 2> isNumber{};
    const Vec2 center{parts.value(0).toDouble(&isNumber[0]), parts.value(1).toDouble(&isNumber[1])};
    if (parts.size() != 2 || !isNumber[0] || !isNumber[1] || !(length(center) < 1e7))
        throw UsageError("--center needs two numbers of meters, such as 12,3.5.");
    return center;
}

struct RenderRequest {
    QString file;
    QSize size;
    double seconds;
    std::optional<Vec2> center;
    std::optional<double> height;

    Vec2 pixels() const { return fromQt(QPointF(size.width(), size.height())); }
};

// Each of these two gives nothing after it has reported why.
std::optional<QImage> pictureOfCanvas(const RenderRequest& request, PictureCache& pictures) {
    const Outcome<Document> project = openProject(request.file);
    if (!report(project.problems, request.file))
        return std::nullopt;
    std::future<Baked> baking =
        std::async(std::launch::async, [&] { return bakeOnce(*project.value, inspectPicture, Look::None); });
    Session session(*project.value);
    Scene scene(session, pictures);
    const Baked baked = baking.get();
    if (!report(baked.problems, request.file))
        return std::nullopt;
    // The view is that of the start, so that pictures of different times line up.
    Camera camera{.viewport = request.pixels()};
    camera.fit(scene.bounds());
    camera.center = request.center.value_or(camera.center);
    camera.zoom = request.height ? camera.viewport.y / *request.height : camera.zoom;
    scene.setViewpoint(camera.center);
    std::unique_ptr<Playback> run;
    if (request.seconds > 0 || std::ranges::any_of(baked.level->bodies, [](const LevelBody& body) {
            return body.path.has_value();
        })) {
        if (!(run = played(baked.level, request.seconds, request.file)))
            return std::nullopt;
        RunLog log;
        log.add(*run);
        scene.setPoses(log.posesOf(*run));
    }

    QImage image = pictureOf(scene, camera);
    QPainter painter(&image);
    Overlay overlay(painter, camera);
    if (run)
        paintJointsAndParticles(overlay, scene.pictures(), viewOf(*run, baked.level, false));
    else
        paintJoints(overlay, scene, {});
    painter.end();
    return image;
}

/// Null after it has reported why.
std::shared_ptr<const Level> dressedLevelIn(const QString& file) {
    if (isLevelFile(file)) {
        Outcome<Level> level = readLevelFile(toPath(file));
        if (!report(level.problems, file))
            return nullptr;
        PictureSurvey survey(inspectPicture);
        for (const std::string& picture : picturesOf(*level.value))
            if (const std::optional<Problem> problem = survey.problemOf(picture))
                report({*problem}, file);
        return std::make_shared<const Level>(std::move(*level.value));
    }
    const Outcome<Document> project = openProject(file);
    if (!report(project.problems, file))
        return nullptr;
    const Baked baked = bakeOnce(*project.value, inspectPicture, Look::Whole);
    return report(baked.problems, file) ? baked.level : nullptr;
}

std::optional<QImage> pictureOfGame(const RenderRequest& request, PictureCache& pictures) {
    const std::shared_ptr<const Level> level = dressedLevelIn(request.file);
    const std::unique_ptr<Playback> run = level ? played(level, request.seconds, request.file) : nullptr;
    if (!run)
        return std::nullopt;
    CameraView view =
        run->cameraAim().viewOn(request.pixels(), request.height.value_or(level->world.camera.height));
    view.center = request.center.value_or(view.center);
    // Damage shows only once a picture is read, and then it must get its placeholder.
    for (const std::string& picture : picturesOf(*level))
        run->setPictureSize(picture, pictures.pixelsOf(picture));
    DrawList list;
    run->draw(view, list);
    for (const DrawBatch& batch : list.batches)
        if (const std::string picture(batch.file); !picture.empty() && pictures.picture(picture).isNull())
            run->setPictureSize(picture, {});
    run->draw(view, list);
    QImage image(request.size, QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull())
        paintDrawList(list, pictures, image, image.rect(), 0);
    return image;
}

int render(const QString& file, const QCommandLineParser& options) {
    const QString output = outputThatIsNoProject(options, file);
    const RenderRequest request{
        file, sizeOption(options), numberOption(options, "time", 0, 86400), centerOption(options),
        options.isSet("height")
            ? std::optional(numberOption(options, "height", leastViewHeight, greatestViewHeight))
            : std::nullopt};
    if (options.value("view") != "canvas" && options.value("view") != "game")
        throw UsageError(R"(The views are "canvas" and "game".)");
    PictureCache pictures;
    const std::optional<QImage> image = options.value("view") == "game" ? pictureOfGame(request, pictures)
                                                                        : pictureOfCanvas(request, pictures);
    if (!image)
        return exitBadInput;
    for (const std::string& picture : pictures.damagedFiles())
        report({{Severity::Warning,
                 {},
                 "The picture " + json::inQuotes(picture) + ' ' + damagedPictureFault + '.',
                 {}}},
               file);
    QBuffer png;
    if (!image->save(&png, "PNG"))
        return reportWrite(Problem{Severity::Error, {}, "The picture is too large for the memory.", {}},
                           output);
    return reportWrite(
        writeFile(output, {png.data().constData(), static_cast<std::size_t>(png.data().size())}), output);
}

} // namespace

Command renderCommand() {
    return {
        "render",
        "FILE -o OUT.png [--size WxH] [--time SECONDS] [--view canvas|game] [--center X,Y] [--height METERS]",
        "Draws the whole level as the canvas does, or what a player sees.",
        {outputOption("The PNG file."),
         {"size", "In pixels; 1280x720 by default.", "WxH", "1280x720"},
         {"time", "Plays the level this long first.", "SECONDS", "0"},
         {"view", R"("canvas", or "game" for only what a player sees. That also takes an exported level.)",
          "VIEW", "canvas"},
         {"center", "The point in the middle, in meters.", "X,Y"},
         {"height", "How many meters are in view from top to bottom.", "METERS"}},
        render};
}

} // namespace boxwright
