// Imports a sprite sheet as one animated body.
#include "core/exchange/files.h"
#include "core/exchange/import/importers.h"
#include "core/exchange/picture.h"
#include "core/exchange/sheets/art_source.h"

namespace boxwright {

void importSheet(Intake& intake) {
    const WorldSettings& world = intake.document().world;
    const Outcome<Sheet> sheet = readJsonSheet(intake.file());
    Body body;
    body.id = {body.name = QFileInfo(intake.file()).baseName().toStdString()};
    const ArtSource source{{realPath(intake.file()).toStdString()}};
    std::vector<Animation> animations =
        animationsOf(valueOrRefusal(sheet), world.pixelsPerMeter, source.pivot, source.animation);
    loadArt(body, source, *sheet.value, std::move(animations));
    if (!intake.settings().linksArt) {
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
            if (frame.images.size() > 1)
                intake.note("Of a frame's layers, only the lowest was traced.", {}, "Export them as one.");
            const Image& image = frame.images.front();
            if (!pictures.contains(image.file))
                pictures[image.file] = readPicture(QString::fromStdString(image.file));
            replaceTraced(frame.shapes, traceShapes(regionOf(pictures[image.file], image), image, world,
                                                    intake.settings().trace));
        }
    intake.add(std::move(body));
}

} // namespace boxwright
