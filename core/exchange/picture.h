// Reads picture files. Only formats of pixels count: a drawing could refer to other files.
#pragma once

#include <QImage>

namespace boxwright {

constexpr int maxPictureSide = 16384;
constexpr qint64 maxPicturePixels = 64'000'000;

/// In a format that is quick to draw. Null if the file is missing, damaged or over the limits.
QImage readPicture(const QString& file);
/// From its header. Empty if readPicture() would refuse it for that.
QSize pictureSize(const QString& file);
/// By its content.
bool isPicture(const QString& file);

} // namespace boxwright
