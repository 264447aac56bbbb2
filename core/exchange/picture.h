// Reads picture files.
#pragma once
#include <QImage>

namespace boxwright {

/// In a format that is quick to draw. Null if the file is missing, damaged or over Qt's memory limit.
QImage readPicture(const QString& file);
/// By its content.
bool isPicture(const QString& file);

} // namespace boxwright
