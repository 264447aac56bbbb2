// Makes a project from another tool's file, recognized by its content.
#pragma once

#include "core/exchange/sheets/sheet.h"
#include "core/exchange/tracing.h"

namespace boxwright {

struct ImportSettings {
    double pixelsPerMeter = 32;
    TraceSettings trace;
    bool tracesFrames = false;
    std::vector<std::string> solidLayers; ///< Names of a map's tile layers.
    bool linksMap = false;
    bool linksArt = true; ///< A body remembers its sheet or its trace, which a project of version 1 cannot.
    BodyType typeOfTraced = BodyType::Static;
    std::string mapId; ///< Starts the ids of a map's bodies. Empty for the file's name.
    /// Gets the share done, from 0 to 1, and returns false to cancel.
    std::function<bool(double)> progress;
};

enum class ImportKind { Picture, Sheet, Rube, Tiled, BodyEditor, PhysicsEditor, Svg };

Outcome<ImportKind> importKindOf(const QString& file);
/// Such as "Tiled map".
std::string_view nameOf(ImportKind kind);
/// Such as "pictures, Tiled maps and SVG drawings".
std::string importableKinds();
/// Such as "*.png *.tmx *.svg".
QString importPatterns();
/// The warnings say what was left out or changed. If canceled, it has neither a value nor a problem.
Outcome<Document> importFile(const QString& file, const ImportSettings& settings);
/// One traced body for each picture, side by side and named after it. A folder stands for the pictures in it,
/// and an atlas for its frames.
Outcome<Document> importPictures(const QStringList& files, const ImportSettings& settings);
/// Such as "3 bodies, 5 shapes and 1 joint".
std::string summaryOf(const Content& content);

struct TileLayerChoice {
    std::string name;
    bool looksSolid = false; ///< It has the property "solid", or a name such as "collision".
};

Outcome<std::vector<TileLayerChoice>> tileLayersOf(const QString& map);

} // namespace boxwright
