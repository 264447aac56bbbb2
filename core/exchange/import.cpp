#include "core/exchange/import.h"

#include "core/document/frames/art_matching.h"
#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/sheets/sheet.h"

#include <QFileInfo>

#include <map>

namespace boxwright {
namespace {

Problems importPicture(const QString& file, const ImportSettings& settings, const WorldSettings& world,
                       Body& body) {
    const QImage picture = readPicture(file);
    if (picture.isNull())
        return {{Severity::Error, {}, "The picture is damaged, or too large.", {}}};
    Image& image = body.images.emplace_back();
    image.id = "art";
    image.file = realPath(file).toStdString();
    body.shapes = traceShapes(picture, image, world, settings.trace);
    if (body.shapes.empty())
        return {{Severity::Warning,
                 {},
                 "No pixel is more than half opaque, so there is nothing to trace.",
                 "Trace it in the editor with a lower threshold."}};
    return {};
}

Problems importSheet(const QString& file, const ImportSettings& settings, const WorldSettings& world,
                     Body& body) {
    const Outcome<Sheet> sheet = readJsonSheet(file);
    if (sheet.value)
        replaceArt(body, animationsOf(*sheet.value, world.pixelsPerMeter, std::nullopt, "default"));
    std::map<std::string, QImage> pictures;
    for (Animation& animation : body.animations)
        for (Frame& frame : settings.tracesFrames ? std::span(animation.frames) : std::span<Frame>()) {
            const Image& image = frame.images.front();
            if (!pictures.contains(image.file))
                pictures[image.file] = readPicture(QString::fromStdString(image.file));
            replaceTraced(frame.shapes,
                          traceShapes(regionOf(pictures[image.file], image), image, world, settings.trace));
        }
    return sheet.problems;
}

} // namespace

Outcome<Document> importFile(const QString& file, const ImportSettings& settings) {
    Document document = newProject();
    document.world.pixelsPerMeter = settings.pixelsPerMeter;
    Body body;
    body.name = QFileInfo(file).baseName().toStdString();
    body.id = {body.name.empty() ? "body" : body.name};
    Problems problems = (isPicture(file) ? importPicture : importSheet)(file, settings, document.world, body);
    if (hasErrors(problems))
        return {std::nullopt, std::move(problems)};
    document.bodies.put(std::move(body));
    return {std::move(document), std::move(problems)};
}

} // namespace boxwright
