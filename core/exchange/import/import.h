// Makes a project from another tool's file, recognized by its content.
#pragma once

#include "core/exchange/sheets/sheet.h"
#include "core/exchange/tracing.h"

namespace boxwright {

struct ImportSettings {
    double pixelsPerMeter = 32;
    TraceSettings trace;
    bool tracesFrames = false;
    std::vector<std::string> solidLayers; ///< As in LinkedMap.
    bool linksMap = false;
    bool linksArt = true; ///< A body remembers its sheet or its trace, which a project of version 1 cannot.
    BodyType typeOfTraced = BodyType::Static;
    std::string mapId; ///< Starts the ids of a map's bodies. Empty for the file's name.
    /// Gets the share done, from 0 to 1, and returns false to cancel.
    std::function<bool(double)> progress;
    std::vector<std::string> oneWayLayers; ///< These five are as in LinkedMap.
    std::vector<std::string> sensorLayers;
    std::vector<std::string> levels;
    std::vector<ClassPrefab> prefabs;
    bool matchesPrefabs = false;
    std::shared_ptr<const Document> prefabSource; ///< Has the prefabs that objects may become.
    bool onlySurveys = false;                     ///< It skips the tiles.
};

enum class ImportKind { Picture, Sheet, Rube, Tiled, TiledWorld, Ldtk, BodyEditor, PhysicsEditor, Svg };

inline bool isMap(ImportKind kind) {
    return kind >= ImportKind::Tiled && kind <= ImportKind::Ldtk;
}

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

enum class GroundKind { None, Solid, OneWay, Sensor };

/// A tile layer or an IntGrid value, and what its name and properties suggest.
struct GroundChoice {
    std::string name;
    GroundKind kind = GroundKind::None;
};

/// What there is to choose for a map.
struct MapSurvey {
    std::vector<GroundChoice> grounds;
    std::set<std::string> classes;
    std::vector<std::string> levels;
};

Outcome<MapSurvey> surveyMap(const QString& file);
void chooseGround(ImportSettings& settings, const GroundChoice& choice);
/// Those that read a linked map again. `prefabSource` is left to the caller.
ImportSettings settingsOf(const LinkedMap& map);
/// The id of the prefab that has the class's name, whatever the case and the gaps. Empty if none has.
std::string prefabNamed(const Document& source, const std::string& className);
/// Of the map's own bytes and of its other files, whatever their line ends.
std::string fingerprintOfMap(const std::string& bytes, const std::vector<std::string>& parts);

} // namespace boxwright
