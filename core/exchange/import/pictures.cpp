// Imports pictures, and the frames of atlases, as one traced body each.
#include "core/document/all_cores.h"
#include "core/exchange/files.h"
#include "core/exchange/import/body_row.h"
#include "core/exchange/import/importers.h"
#include "core/exchange/picture.h"
#include "core/exchange/traced_figure.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace boxwright {
namespace {

constexpr const char* unreadablePicture =
    "is damaged, or has more than 16,384 pixels a side or 64 million in all.";

struct Sprite {
    Body body;
    QImage atlas; ///< Null for a picture that has its own file.
    Vec2 size;    ///< In pixels. It stays 0 if the picture cannot be read.
};

Sprite spriteOf(const QString& name, Image image, QImage atlas = {}) {
    Sprite sprite{{}, std::move(atlas)};
    sprite.body.id = {sprite.body.name = name.toStdString()};
    sprite.body.images = {std::move(image)};
    return sprite;
}

Sprite spriteOfFile(const QString& file) {
    Image image;
    image.id = "art";
    image.file = realPath(file).toStdString();
    return spriteOf(QFileInfo(file).baseName(), image);
}

void addFolder(const QString& folder, std::vector<Sprite>& sprites) {
    QStringList files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        if (const QString file = entries.next();
            isPicture(file) || file.endsWith(".png", Qt::CaseInsensitive))
            files << file;
    if (files.isEmpty())
        refuse("The folder " + json::inQuotes(folder.toStdString()) + " holds no picture.");
    sortByNumbers(files);
    std::ranges::transform(files, std::back_inserter(sprites), spriteOfFile);
}

void addAtlas(const QString& file, Intake& intake, std::vector<Sprite>& sprites) {
    const Outcome<Sheet> sheet = readJsonSheet(file);
    if (!sheet.value)
        refuse(json::inQuotes(QFileInfo(file).fileName().toStdString()) +
               " is neither a picture nor an atlas. " + sheet.problems.front().cause);
    for (const Problem& problem : sheet.problems)
        intake.note(problem.cause, {}, problem.remedy);
    std::map<QString, QImage> pages;
    std::vector<SheetFrame> frames = sheet.value->frames;
    for (const SheetFrame& frame : sheet.value->frames)
        std::ranges::copy(frame.layersAbove, std::back_inserter(frames));
    for (const SheetFrame& frame : frames) {
        if (!pages.contains(frame.file))
            pages[frame.file] = readPicture(frame.file);
        const QString name = QString::fromStdString(frame.name).remove(QRegularExpression("\\.[A-Za-z]+$"));
        sprites.push_back(spriteOf(name.isEmpty() ? QFileInfo(file).baseName() : name,
                                   imageOf(frame, intake.settings().pixelsPerMeter), pages[frame.file]));
    }
}

void traceSprite(Sprite& sprite, const WorldSettings& world, const ImportSettings& settings) {
    Image& image = sprite.body.images.front();
    const QImage picture = regionOf(
        sprite.atlas.isNull() ? readPicture(QString::fromStdString(image.file)) : sprite.atlas, image);
    if (picture.isNull())
        return;
    sprite.size = {static_cast<double>(picture.width()), static_cast<double>(picture.height())};
    traceInto(sprite.body, image.id, picture, world, settings.trace);
    if (!settings.linksArt)
        image.trace.reset();
    if (!sprite.body.shapes.empty())
        sprite.body.type = settings.typeOfTraced;
}

void addSprites(std::vector<Sprite> sprites, Intake& intake) {
    const WorldSettings world = intake.document().world;
    const ImportSettings& settings = intake.settings();
    if (!forEachOnAllCores(
            sprites.size(), [&](std::size_t i) { traceSprite(sprites[i], world, settings); },
            [&](double share) { return !settings.progress || settings.progress(share); }))
        throw Intake::Canceled();
    if (sprites.size() == 1 && sprites.front().size == Vec2())
        refuse(std::string("The picture ") + unreadablePicture);
    BodyRow row(intake);
    for (Sprite& sprite : sprites) {
        const Image& image = sprite.body.images.front();
        if (sprite.size == Vec2()) {
            intake.note("The picture " + json::inQuotes(image.file) + ' ' + unreadablePicture +
                        " It was left out.");
            continue;
        }
        if (sprite.body.shapes.empty())
            intake.note("No pixel is opaque enough, so there is nothing to trace.",
                        {"body", sprite.body.id.text}, "Trace it with a lower threshold.");
        const Vec2 half = sprite.size / (2 * world.pixelsPerMeter);
        const Rect art = Rect::between(image.center - half, image.center + half);
        row.add(std::move(sprite.body), art);
    }
    if (intake.document().items.empty())
        refuse("None of the pictures can be read.");
}

} // namespace

void importPicture(Intake& intake) {
    addSprites({spriteOfFile(intake.file())}, intake);
}

Outcome<Document> importPictures(const QStringList& files, const ImportSettings& settings) {
    try {
        Intake intake(settings);
        std::vector<Sprite> sprites;
        for (const QString& file : files)
            if (!QFileInfo::exists(file))
                refuse("There is no file " + json::inQuotes(file.toStdString()) + '.');
            else if (QFileInfo(file).isDir())
                addFolder(file, sprites);
            else if (isPicture(file) || file.endsWith(".png", Qt::CaseInsensitive))
                sprites.push_back(spriteOfFile(file));
            else
                addAtlas(file, intake, sprites);
        addSprites(std::move(sprites), intake);
        return intake.finish();
    } catch (const Problem& problem) {
        return {std::nullopt, {problem}};
    } catch (const Intake::Canceled&) {
        return {};
    }
}

} // namespace boxwright
