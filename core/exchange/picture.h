// Reads picture files. Only formats of pixels count: a drawing could refer to other files.
#pragma once
#include "core/document/bake/bake.h"

#include <QImage>

namespace boxwright {

constexpr int maxPictureSide = 16384;
constexpr qint64 maxPicturePixels = 64'000'000;

/// In a format that is quick to draw. Null if the file is missing, damaged or over the limits.
QImage readPicture(const QString& file);
/// From its header. Empty if readPicture() would refuse it for that.
QSize pictureSize(const QString& file);
/// Its size, or why readPicture() would refuse it, as far as its header shows.
PictureFacts inspectPicture(const std::string& file);
/// Whether it has pixels that are not opaque. It must come from readPicture().
bool isTranslucent(const QImage& picture);
/// The part of its file that a material's texture is.
LevelImage texturePartOf(const LevelMaterial& material);
inline const std::string damagedPictureFault = "is damaged";
/// The file's content decides, and not its name.
bool isPicture(const QString& file);

} // namespace boxwright
