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
/// Why readPicture() would refuse the file, as far as its header shows, or nothing. It ends a sentence that
/// begins with the picture's name.
std::string pictureFault(const std::string& file);
inline const std::string damagedPictureFault = "is damaged";
/// The file's content decides, and not its name.
bool isPicture(const QString& file);

} // namespace boxwright
