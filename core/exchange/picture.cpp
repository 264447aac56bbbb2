#include "core/exchange/picture.h"

#include "core/exchange/tracing.h"

#include <QFileInfo>
#include <QImageReader>

#include <algorithm>

namespace boxwright {
namespace {

QByteArray formatOf(const QString& file) {
    // Reading from a pipe or a device might never end.
    const QByteArray format = QFileInfo(file).isFile() ? QImageReader::imageFormat(file) : QByteArray();
    return format.startsWith("svg") || format == "pdf" ? QByteArray() : format;
}

} // namespace

QImage readPicture(const QString& file) {
    if (pictureSize(file).isEmpty())
        return {};
    QImageReader reader(file);
    reader.setDecideFormatFromContent(true);
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QSize pictureSize(const QString& file) {
    if (!isPicture(file))
        return {};
    QImageReader reader(file);
    reader.setDecideFormatFromContent(true);
    const QSize size = reader.size();
    return std::max(size.width(), size.height()) > maxPictureSide ||
                   qint64{size.width()} * size.height() > maxPicturePixels
               ? QSize()
               : size;
}

PictureFacts inspectPicture(const std::string& file) {
    const QString path = QString::fromStdString(file);
    if (!isPicture(path))
        return {{}, "is in no format that Boxwright reads"};
    if (const QSizeF size = pictureSize(path); !size.isEmpty())
        return {{size.width(), size.height()}, {}, [path](const LevelMaterial& material) {
                    return isTranslucent(regionOf(readPicture(path), texturePartOf(material)));
                }};
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    return {{},
            reader.size().isEmpty() ? damagedPictureFault
                                    : "has more than 16,384 pixels a side, or 64 million in all"};
}

bool isTranslucent(const QImage& picture) {
    return std::ranges::any_of(
        std::span(reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / 4),
        [](QRgb pixel) { return qAlpha(pixel) < 255; });
}

LevelImage texturePartOf(const LevelMaterial& material) {
    return {.file = material.texture, .size = material.textureSize, .corner = material.textureCorner};
}

bool isPicture(const QString& file) {
    return !formatOf(file).isEmpty();
}

} // namespace boxwright
