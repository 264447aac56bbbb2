// Gives Lua copies of the editor's values, as plain tables with the keys of the file.
#pragma once
#include "core/script/address.h"
#include "core/script/lua_calls.h"

namespace boxwright {

/// With every default filled in, and paths relative to `folder`. An optional value that is not set is nil.
void pushPlain(lua_State* lua, const Spot& spot, const std::filesystem::path& folder);
/// The same for a level. Instances of one prefab get the same tables for their frames and meshes.
void pushLevel(lua_State* lua, const Level& level, const std::filesystem::path& folder);
/// Whole numbers become integers.
void pushJson(lua_State* lua, std::string_view text);
/// A list of tables with `severity`, `text` and `body`.
void pushProblems(lua_State* lua, const Problems& problems);

} // namespace boxwright
