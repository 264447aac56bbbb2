// Writes a baked level for a game, with the images and the loader if they are wanted.
#pragma once

#pragma once
#include "core/document/document.h"

#include <QString>

namespace boxwright {

/// An error if something cannot be written, and then an old level stays as it was. Warnings say what the
/// format cannot carry.
Problems exportLevel(const Level& level, const ExportSettings& settings);
/// Whether it is a JSON file that is absent or an earlier export. A project from anywhere may name it, so
/// nothing else is replaced unasked.
bool isSafeToExportTo(const QString& file);

} // namespace boxwright
