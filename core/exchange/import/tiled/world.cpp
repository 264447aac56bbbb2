// Imports a Tiled world: each of its maps, where the world has it.
#include "core/exchange/import/importers.h"
#include "core/exchange/import/json_value.h"
#include "core/exchange/import/tiled/files.h"
#include "core/exchange/import/tiled/map.h"

#include <QRegularExpression>

namespace boxwright {
namespace {

/// The files' names, with their places in pixels.
std::vector<std::pair<QString, Vec2>> mapsOfWorld(const JsonValue& root, const QDir& folder) {
    std::vector<std::pair<QString, Vec2>> maps;
    for (const JsonValue& map : root["maps"].items())
        maps.emplace_back(QString::fromStdString(map.required("fileName").text()).replace('\\', '/'),
                          Vec2{map["x"].number(), map["y"].number()});
    for (const JsonValue& pattern : root["patterns"].items()) {
        const QRegularExpression form(QString::fromStdString(pattern.required("regexp").text()));
        if (form.captureCount() != 2)
            pattern["regexp"].refuse("Expected a regular expression that captures two numbers.");
        for (const QString& name : folder.entryList(QDir::Files, QDir::Name))
            if (const QRegularExpressionMatch match = form.match(name); match.hasMatch())
                maps.emplace_back(name, Vec2{match.captured(1).toInt() * pattern["multiplierX"].number(1) +
                                                 pattern["offsetX"].number(),
                                             match.captured(2).toInt() * pattern["multiplierY"].number(1) +
                                                 pattern["offsetY"].number()});
    }
    if (maps.size() > 1000)
        root.refuse("The world has more than 1,000 maps.");
    return maps;
}

} // namespace

void importTiledWorld(Intake& intake) {
    const JsonFile file(intake.bytes());
    const auto maps = mapsOfWorld(file.root(), intake.folder());
    MapIntake target(intake);
    tiled::MapFiles files{.classes = tiled::classesAround(intake)};
    IdPool keys;
    std::size_t missing = 0;
    for (const auto& entry : maps) {
        intake.progress(static_cast<double>(&entry - maps.data()) / static_cast<double>(maps.size()));
        const QFileInfo map(intake.folder().filePath(entry.first));
        const std::string key = keys.take(map.completeBaseName().toStdString(), "map");
        if (!target.takesLevel(key))
            continue;
        if (!intake.hasPart(map, "map", entry.first, "it was left out")) {
            ++missing;
            continue;
        }
        inPartFile("map", map, [&] {
            tiled::addMap(target, files, tiled::parseTiled(bytesOf(map.filePath()), "map"), map.absoluteDir(),
                          entry.second, key);
        });
    }
    if (missing == maps.size())
        refuse(maps.empty() ? "This Tiled world has no map."
                            : "No map of this Tiled world was found, such as " +
                                  json::inQuotes(maps.front().first.toStdString()) + '.',
               "Put the maps where the world names them, or import each map by itself.");
    target.finish();
}

} // namespace boxwright
