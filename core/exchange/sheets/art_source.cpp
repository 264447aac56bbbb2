#include "core/exchange/sheets/art_source.h"

#include "core/document/frames/art_matching.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFile>
#include <QFileInfo>

namespace boxwright {
namespace {

std::string shortHashOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(10).toStdString();
}

/// Of what the data says, and not of its text, which git may give other line ends.
std::string layoutOf(const Sheet& sheet) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    for (const SheetFrame& frame : sheet.frames) {
        stream << frame.region << frame.isRotated << frame.offset << frame.canvas << frame.duration;
        for (const SheetSlice& slice : frame.slices)
            stream << QByteArray::fromStdString(slice.name) << slice.bounds;
        for (const SheetFrame& layer : frame.layersAbove)
            stream << layer.region << layer.offset;
    }
    for (const SheetTag& tag : sheet.tags) {
        stream << QByteArray::fromStdString(tag.name);
        for (const std::size_t frame : tag.frames)
            stream << quint64{frame};
    }
    return shortHashOf(bytes);
}

std::string pixelsOf(const Sheet& sheet) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QString& picture : picturesOf(sheet))
        if (QFile file(picture); file.open(QIODevice::ReadOnly))
            hash.addData(&file);
    return shortHashOf(hash.result());
}

std::vector<SheetClip> clipsOf(const std::vector<Animation>& animations) {
    std::vector<SheetClip> clips;
    for (const Animation& animation : animations) {
        QByteArray order;
        for (const Frame& frame : animation.frames)
            order += frame.silhouette.c_str();
        clips.push_back({animation.id, shortHashOf(order)});
    }
    return clips;
}

bool hasClip(const std::vector<SheetClip>& clips, const std::string& id) {
    return std::ranges::count(clips, id, &SheetClip::id) > 0;
}

void addStaleSheets(const Content& content, const Place& place, Problems& problems) {
    for (const Body& body : itemsOfKind<Body>(content))
        for (const ArtSource& source : body.sheets)
            // A data file that is gone does no harm, and a missing picture has a warning of its own.
            if (const Outcome<Sheet> sheet = readSheet(source);
                sheet.value && layoutOf(*sheet.value) != source.layout) {
                problems.push_back(
                    {Severity::Warning, place,
                     "The sheet " + json::inQuotes(source.files.front()) +
                         " has changed since it was loaded, so frames may show the wrong pictures.",
                     "Open the project in the editor, which loads it again, and save."});
                problems.back().place.items.push_back({"body", body.id.text});
            }
}

} // namespace

Outcome<Sheet> readSheet(const ArtSource& source) {
    QStringList files;
    std::ranges::transform(source.files, std::back_inserter(files), QString::fromStdString);
    if (files.isEmpty())
        return {std::nullopt, {{Severity::Error, {}, "The sheet names no file.", {}}}};
    if (source.cell)
        return gridSheet(
            files.front(),
            {qRound(std::clamp(source.cell->x, 0.0, 1e5)), qRound(std::clamp(source.cell->y, 0.0, 1e5))},
            source.splitsRows);
    return files.size() == 1 ? readJsonSheet(files.front()) : seriesSheet(files);
}

std::set<QString> picturesOf(const Sheet& sheet) {
    std::set<QString> pictures;
    for (const SheetFrame& frame : sheet.frames)
        pictures.insert(frame.file);
    return pictures;
}

bool isCurrent(const ArtSource& source, const Sheet& sheet) {
    return source.layout == layoutOf(sheet) && source.pixels == pixelsOf(sheet);
}

int loadArt(Body& body, ArtSource source, const Sheet& sheet, std::vector<Animation> animations) {
    source.layout = layoutOf(sheet);
    source.pixels = pixelsOf(sheet);
    source.clips = clipsOf(animations);
    // An animation follows the sheet that it was last loaded from.
    std::erase_if(body.sheets, [&](const ArtSource& old) {
        return std::ranges::all_of(old.clips,
                                   [&](const SheetClip& clip) { return hasClip(source.clips, clip.id); });
    });
    body.sheets.push_back(std::move(source));
    return replaceArt(body, std::move(animations));
}

int reloadArt(Body& body, std::size_t index, const Sheet& sheet, double pixelsPerMeter) {
    ArtSource& source = body.sheets[index];
    std::vector<Animation> fresh = animationsOf(sheet, pixelsPerMeter, source.pivot, source.animation);
    const std::vector<SheetClip> known = std::exchange(source.clips, clipsOf(fresh));
    source.layout = layoutOf(sheet);
    source.pixels = pixelsOf(sheet);
    const auto followsLaterSheet = [&](const std::string& id) {
        return std::ranges::any_of(std::span(body.sheets).subspan(index + 1),
                                   [&](const ArtSource& later) { return hasClip(later.clips, id); });
    };
    std::erase_if(fresh, [&](const Animation& animation) {
        return followsLaterSheet(animation.id) ||
               (hasClip(known, animation.id) &&
                std::ranges::count(std::as_const(body).animations, animation.id, &Animation::nameInSheet) ==
                    0);
    });
    std::set<std::string> unchanged;
    for (const SheetClip& clip : known)
        if (std::ranges::count(source.clips, clip) > 0)
            unchanged.insert(clip.id);
    int flagged = replaceArt(body, std::move(fresh), unchanged);
    // Where an animation that the sheet has lost used to lie, there is now something else.
    for (Animation& animation : body.animations)
        if (const std::string& id = animation.nameInSheet();
            hasClip(known, id) && !hasClip(source.clips, id) && !followsLaterSheet(id))
            for (Frame& frame : animation.frames) {
                frame.images.clear();
                frame.unmatched = true;
                ++flagged;
            }
    return flagged;
}

Problems checkSheets(const Document& project) {
    Problems problems;
    addStaleSheets(project, {}, problems);
    for (const Prefab& prefab : prefabsOf(project))
        addStaleSheets(prefab, {{{"prefab", prefab.id.text}}}, problems);
    return problems;
}

} // namespace boxwright
