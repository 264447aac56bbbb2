#include "core/exchange/picture.h"

#include <QImageReader>

namespace boxwright {

QImage readPicture(const QString& file) {
    QImageReader reader(file);
    reader.setDecideFormatFromContent(true);
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

bool isPicture(const QString& file) {
    return !QImageReader::imageFormat(file).isEmpty();
}

} // namespace boxwright
