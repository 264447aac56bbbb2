#include "core/exchange/sheets/sheet.h"

#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/tracing.h"

#include <QByteArrayView>
#include <QCollator>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QLocale>
#include <QPainter>
#include <QRgb>

#include <map>
#include <numeric>

namespace boxwright {
namespace {

Vec2 vectorOf(QPoint point) {
    return {static_cast<double>(point.x()), static_cast<double>(point.y())};
}

Vec2 vectorOf(QSize size) {
    return vectorOf(QPoint(size.width(), size.height()));
}

Vec2 centerOf(const QRect& rect) {
    return vectorOf(rect.topLeft()) + vectorOf(rect.size()) / 2;
}

Outcome<Sheet> failure(const QString& cause) {
    return {std::nullopt, {{Severity::Error, {}, cause.toStdString(), {}}}};
}

Outcome<Sheet> unreadable(const QString& picture) {
    return failure(
        QString("\"%1\" is no picture that Boxwright can read.").arg(QFileInfo(picture).fileName()));
}

/// Null if nothing shows. `picture` is as readPicture() gives it.
QRect visibleBounds(const QImage& picture) {
    QRect bounds;
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = 0; x < picture.width(); ++x)
            if (qAlpha(row[x]) > 0)
                bounds |= QRect(x, y, 1, 1);
    }
    return bounds;
}

/// Of the visible pixels alone, so that it survives trimming, packing and another canvas size.
std::string fingerprintOf(const QImage& visible) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray::number(visible.width()));
    for (int y = 0; y < visible.height(); ++y)
        hash.addData(QByteArrayView(visible.constScanLine(y), qsizetype{4} * visible.width()));
    return hash.result().toHex().left(10).toStdString();
}

std::string silhouetteOf(QImage visible) {
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(visible.bits()), visible.sizeInBytes() / 4))
        pixel = qAlpha(pixel) > 0 ? 0xff000000 : 0;
    return fingerprintOf(visible);
}

std::string asId(std::string name) {
    std::ranges::replace(name, '/', '-');
    return name.empty() ? "unnamed" : name;
}

/// A slice's name says what it is for.
Role roleOf(const QString& name) {
    const auto says = [&](const char* word) { return name.contains(word, Qt::CaseInsensitive); };
    return says("hurt")                                     ? Role::Hurt
           : says("hit") || says("attack")                  ? Role::Hit
           : says("solid") || says("body") || says("colli") ? Role::Solid
                                                            : Role::Sensor;
}

Affine fromCanvas(const SheetFrame& source, double pixelsPerMeter, std::optional<Vec2> pivot) {
    const Vec2 share = pivot.value_or(source.pivot.value_or(Vec2{0.5, 0.5}));
    return Affine::scale(Vec2{1, -1} / (pixelsPerMeter * source.scale), {}) *
           Affine::shift({-share.x * source.canvas.width(), -share.y * source.canvas.height()});
}

/// Each file is read once.
class SheetPictures {
public:
    QImage partOf(const SheetFrame& frame) {
        if (!m_files.contains(frame.file))
            m_files[frame.file] = readPicture(frame.file);
        return regionOf(m_files[frame.file], imageOf(frame, 1));
    }

    /// With the layers above it, and where that lies on the canvas.
    std::pair<QImage, QPoint> wholeOf(const SheetFrame& frame) {
        QRect area(frame.offset, frame.region.size());
        for (const SheetFrame& layer : frame.layersAbove)
            area |= QRect(layer.offset, layer.region.size());
        QImage whole = partOf(frame).copy(area.translated(-frame.offset));
        for (const SheetFrame& layer : frame.layersAbove)
            if (!whole.isNull())
                QPainter(&whole).drawImage(layer.offset - area.topLeft(), partOf(layer));
        return {whole, area.topLeft()};
    }

private:
    std::map<QString, QImage> m_files;
};

Frame frameOf(const SheetFrame& source, SheetPictures& pictures, double pixelsPerMeter,
              std::optional<Vec2> pivot) {
    const Affine toBody = fromCanvas(source, pixelsPerMeter, pivot);
    Frame frame{.duration = source.duration, .sheetDuration = source.duration};
    frame.images.push_back(imageOf(source, pixelsPerMeter, pivot));
    for (const SheetFrame& layer : source.layersAbove) {
        frame.images.push_back(imageOf(layer, pixelsPerMeter, pivot));
        frame.images.back().id += '-' + std::to_string(frame.images.size());
    }
    const auto [picture, corner] = pictures.wholeOf(source);
    if (const QRect visible = visibleBounds(picture); !picture.isNull()) {
        frame.art = visible.isNull() ? "empty" : fingerprintOf(picture.copy(visible));
        frame.silhouette = visible.isNull() ? "empty" : silhouetteOf(picture.copy(visible));
        frame.artCenter = visible.isNull() ? Vec2{} : tidy(toBody(centerOf(visible.translated(corner))));
    }
    for (const auto& [name, rect, point] : source.slices) {
        Shape shape;
        shape.id = {freeName(asId(name), "-", [&](const std::string& id) {
            return std::ranges::count(frame.shapes, ShapeId{id}, &Shape::id) > 0;
        })};
        shape.role = roleOf(QString::fromStdString(name));
        shape.geometry = Box{tidy(vectorOf(rect.size()) / pixelsPerMeter), tidy(toBody(centerOf(rect)))};
        if (point)
            frame.points.push_back({{shape.id.text, tidy(toBody(vectorOf(*point)))}});
        frame.shapes.push_back(std::move(shape));
    }
    return frame;
}

/// The least length that divides the lines into bands that each show something, with nothing across a cut.
int pitchOf(const std::vector<bool>& shows) {
    const auto count = static_cast<int>(shows.size());
    for (int pitch = 8; pitch < count; ++pitch) {
        bool fits = count % pitch == 0;
        for (int start = 0; fits && start < count; start += pitch)
            fits = !(start > 0 && shows[start - 1] && shows[start]) &&
                   std::count(shows.begin() + start, shows.begin() + start + pitch, true) > 0;
        if (fits)
            return pitch;
    }
    return count;
}

} // namespace

Outcome<Sheet> gridSheet(const QString& picture, QSize cell, bool tagsRows) {
    constexpr std::size_t maxFrames = 10000;
    const QImage image = readPicture(picture);
    if (image.isNull())
        return unreadable(picture);
    if (cell.isEmpty() || cell.width() > image.width() || cell.height() > image.height())
        return failure("A cell must be at least one pixel, and no larger than the picture.");
    const QString file = realPath(picture);
    Sheet sheet;
    const auto dropEmpty = [&](std::size_t kept) {
        while (sheet.frames.size() > kept && visibleBounds(image.copy(sheet.frames.back().region)).isNull())
            sheet.frames.pop_back();
    };
    for (int y = 0; y + cell.height() <= image.height(); y += cell.height()) {
        const std::size_t first = sheet.frames.size();
        for (int x = 0; x + cell.width() <= image.width(); x += cell.width())
            sheet.frames.push_back({.file = file, .region = {{x, y}, cell}, .canvas = cell});
        if (sheet.frames.size() > maxFrames)
            return failure("Cells of that size give more than 10,000 frames.");
        if (!tagsRows)
            continue;
        dropEmpty(std::max<std::size_t>(first, 1));
        SheetTag& tag =
            sheet.tags.emplace_back(SheetTag{"row-" + std::to_string(y / cell.height() + 1),
                                             std::vector<std::size_t>(sheet.frames.size() - first)});
        std::iota(tag.frames.begin(), tag.frames.end(), first);
    }
    dropEmpty(1);
    return {std::move(sheet), {}};
}

QSize likelyCell(const QImage& picture) {
    const QImage alpha = picture.convertToFormat(QImage::Format_Alpha8);
    std::vector<bool> columns(alpha.width());
    std::vector<bool> rows(alpha.height());
    for (int y = 0; y < alpha.height(); ++y)
        for (int x = 0; x < alpha.width(); ++x)
            if (alpha.constScanLine(y)[x] > 0)
                columns[x] = rows[y] = true;
    const QSize cell(pitchOf(columns), pitchOf(rows));
    const int side = std::max(std::min(picture.width(), picture.height()), 1);
    const bool isOfSquares = picture.width() % side == 0 && picture.height() % side == 0;
    return cell == picture.size() && isOfSquares ? QSize(side, side) : cell;
}

void sortByNumbers(QStringList& files) {
    // The C locale would put 10 before 2.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::sort(files.begin(), files.end(), collator);
}

Image imageOf(const SheetFrame& frame, double pixelsPerMeter, std::optional<Vec2> pivot) {
    Image image;
    image.id = "art";
    image.file = frame.file.toStdString();
    image.corner = vectorOf(frame.region.topLeft());
    image.size = vectorOf(frame.region.size());
    image.rotated = frame.isRotated;
    image.scale = Vec2{1, 1} / frame.scale;
    image.center =
        tidy(fromCanvas(frame, pixelsPerMeter, pivot)(centerOf(QRect(frame.offset, frame.region.size()))));
    return image;
}

Outcome<Sheet> seriesSheet(QStringList pictures) {
    sortByNumbers(pictures);
    Sheet sheet;
    for (const QString& picture : pictures) {
        const QImage image = readPicture(picture);
        if (image.isNull())
            return unreadable(picture);
        sheet.frames.push_back({.file = realPath(picture), .region = image.rect(), .canvas = image.size()});
    }
    return {std::move(sheet), {}};
}

std::vector<Animation> animationsOf(const Sheet& sheet, double pixelsPerMeter, std::optional<Vec2> pivot,
                                    const std::string& restName) {
    SheetPictures pictures;
    std::vector<Frame> frames;
    frames.reserve(sheet.frames.size());
    for (const SheetFrame& source : sheet.frames)
        frames.push_back(frameOf(source, pictures, pixelsPerMeter, pivot));
    std::vector<SheetTag> tags = sheet.tags;
    tags.push_back({restName, {}, Repeat::Loop});
    for (std::size_t i = 0; i < frames.size(); ++i)
        if (std::ranges::none_of(sheet.tags,
                                 [i](const SheetTag& tag) { return std::ranges::count(tag.frames, i) > 0; }))
            tags.back().frames.push_back(i);
    std::vector<Animation> animations;
    for (const SheetTag& tag : tags) {
        Animation animation{freeName(asId(tag.name.empty() ? restName : tag.name), "-",
                                     [&](const std::string& id) {
                                         return std::ranges::count(animations, id, &Animation::id) > 0;
                                     }),
                            tag.mode,
                            {},
                            {},
                            tag.plays};
        for (const std::size_t i : tag.frames)
            animation.frames.push_back(frames[i]);
        if (!animation.frames.empty())
            animations.push_back(std::move(animation));
    }
    return animations;
}

} // namespace boxwright
