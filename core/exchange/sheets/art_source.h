// Loads a body's art from its files, and again when they change.
#pragma once
#include "core/exchange/sheets/sheet.h"

namespace boxwright {

Outcome<Sheet> readSheet(const ArtSource& source);
/// The sheet's pictures, each once.
std::set<QString> picturesOf(const Sheet& sheet);
/// Whether the files are still as they were when the art was loaded.
bool isCurrent(const ArtSource& source, const Sheet& sheet);

/// As replaceArt(), with the animationsOf() the sheet. The body then remembers the source.
int loadArt(Body& body, ArtSource source, const Sheet& sheet, std::vector<Animation> animations);
/// Loads one of its `sheets` again. What the designer has renamed, reordered or deleted stays so.
int reloadArt(Body& body, std::size_t source, const Sheet& sheet, double pixelsPerMeter);

/// Warns of each sheet whose frames are no longer where the project has them.
Problems checkSheets(const Document& project);

} // namespace boxwright
