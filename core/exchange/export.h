// Writes a baked level for a game, with the images and the loader if they are wanted.
#pragma once
#include "core/document/document.h"
#include "core/runtime/format/parted_text.h"

#include <QString>

namespace boxwright {

struct ExportFile {
    enum class Kind { Picture, Loader, Level };

    Kind kind;
    QString path; ///< With its links followed.
    PartedText bytes;
};

/// The level comes last. A picture or loader that is there already is left out, so that a game does not
/// reload it. Warnings say what the format cannot carry.
Outcome<std::vector<ExportFile>> prepareExport(const Level& level, const ExportSettings& settings);
/// It stops at the first failure, so an old level stays as it was.
std::optional<Problem> writeExport(const std::vector<ExportFile>& files);
/// Both in turn, for a caller that may write wherever the settings say.
Problems exportLevel(const Level& level, const ExportSettings& settings);

} // namespace boxwright
