// Reads, checks and writes NAME.level.json.
#pragma once
#include <boxwright/level.h>
#include <boxwright/problem.h>

#include <filesystem>

namespace boxwright {

/// The level has passed validate(). Image paths are resolved against `folder`, if one is given.
Outcome<Level> readLevel(std::string_view json, const std::filesystem::path& folder = {});
Outcome<Level> readLevelFile(const std::filesystem::path& file);

/// Image paths are written relative to `folder`, if one is given.
std::string writeLevel(const Level& level, const std::filesystem::path& folder = {});
/// The same, with a warning in `losses` for each thing that the level's version cannot carry.
std::string writeLevel(const Level& level, const std::filesystem::path& folder, Problems& losses);

/// Finds whatever would abort Box2D or make it misbehave in silence. Runtime::load() calls it.
Problems validate(const Level& level);
/// A warning for each thing in the level that this version of Box2D cannot express.
Problems limitsOn(Box2dVersion engine, const Level& level);

} // namespace boxwright
