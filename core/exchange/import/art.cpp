// Imports a picture as one traced body, and a sprite sheet as one animated body.
#include "core/exchange/import/importers.h"
#include "core/exchange/picture.h"
#include "core/exchange/sheets/art_source.h"

namespace boxwright {
namespace {

Body bodyNamedAfter(const QString& file) {
    Body body;
    body.id = {body.name = QFileInfo(file).baseName().toStdString()};
    return body;
}

} // namespace

void importPicture(Intake& intake) {
    const QImage picture = readPicture(intake.file());
    if (picture.isNull())
        refuse("The picture is damaged, or has more than 16,384 pixels a side or 64 million in all.");
    Body body = bodyNamedAfter(intake.file());
    Image& image = body.images.emplace_back();
    image.id = "art";
    image.file = realPath(intake.file()).toStdString();
    body.shapes = traceShapes(picture, image, intake.document().world, intake.settings().trace);
    if (body.shapes.empty())
        intake.note("No pixel is more than half opaque, so there is nothing to trace.", {},
                    "Trace it in the editor with a lower threshold.");
    intake.add(std::move(body));
}

void importSheet(Intake& intake) {
    const WorldSettings& world = intake.document().world;
    const Outcome<Sheet> sheet = readJsonSheet(intake.file());
    Body body = bodyNamedAfter(intake.file());
    const ArtSource source{{realPath(intake.file()).toStdString()}};
    std::vector<Animation> animations =
        animationsOf(valueOrRefusal(sheet), world.pixelsPerMeter, source.pivot, source.animation);
    loadArt(body, source, *sheet.value, std::move(animations));
    if (!intake.settings().linksSheet) {
        body.sheets.clear();
        for (Animation& animation : body.animations)
            for (Frame& frame : animation.frames)
                std::tie(frame.silhouette, frame.sheetDuration) = std::pair("", 0);
    }
    for (const Problem& problem : sheet.problems)
        intake.note(problem.cause, {}, problem.remedy);
    std::map<std::string, QImage> pictures;
    for (Animation& animation : body.animations)
        for (Frame& frame :
             intake.settings().tracesFrames ? std::span(animation.frames) : std::span<Frame>()) {
            intake.progress(0);
            const Image& image = frame.images.front();
            if (!pictures.contains(image.file))
                pictures[image.file] = readPicture(QString::fromStdString(image.file));
            replaceTraced(frame.shapes, traceShapes(regionOf(pictures[image.file], image), image, world,
                                                    intake.settings().trace));
        }
    intake.add(std::move(body));
}

} // namespace boxwright
