#include "core/script/globals.h"

#include "core/exchange/files.h"
#include "core/geometry/cancellation.h"
#include "core/script/context.h"
#include "core/script/lists.h"
#include "core/script/sandbox.h"
#include "core/script/view_edits.h"

#include <chrono>
#include <ctime>

namespace boxwright {
namespace {

// The prelude builds on these, and keeps them from scripts.

int printLine(lua_State* lua) {
    if (const auto& print = contextOf(lua).settings.print)
        print(textAt(lua, 1));
    return 0;
}

Spot listAt(lua_State* lua) {
    const View* view = viewAt(lua, 1);
    const Spot spot = view && !view->point ? liveSpot(lua, *view) : Spot();
    if (!spot.type || spot.type->kind != ValueKind::List)
        throw EditError("Expected a list.");
    return spot;
}

int insertAt(lua_State* lua) {
    const Spot list = listAt(lua);
    const lua_Integer position = luaL_checkinteger(lua, 2);
    if (position < 1 || static_cast<std::size_t>(position) > countEntries(*list.type, list.value) + 1)
        throw EditError("The position is outside the list.");
    insertInto(lua, viewAt(lua, 1)->address, position - 1, 3);
    return 0;
}

int replaceList(lua_State* lua) {
    listAt(lua);
    replaceListAt(lua, viewAt(lua, 1)->address, 2);
    return 0;
}

int tellIfCanceled(lua_State* lua) {
    lua_pushboolean(lua, isCanceled());
    return 1;
}

int tellClock(lua_State* lua) {
    static const auto start = std::chrono::steady_clock::now();
    lua_pushnumber(lua, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    return 1;
}

int tellTime(lua_State* lua) {
    lua_pushinteger(lua, std::time(nullptr));
    return 1;
}

void runPrelude(lua_State* lua) {
    static const std::string prelude = contentsOf(":/scripts/prelude.lua");
    if (luaL_loadbufferx(lua, prelude.data(), prelude.size(), "=prelude", "t") != LUA_OK)
        lua_error(lua);
    static constexpr std::array<luaL_Reg, 7> natives{{{"print", guarded<printLine>},
                                                      {"insert", guarded<insertAt>},
                                                      {"replace", guarded<replaceList>},
                                                      {"isCanceled", tellIfCanceled},
                                                      {"clock", tellClock},
                                                      {"time", tellTime},
                                                      {}}};
    lua_newtable(lua);
    luaL_setfuncs(lua, natives.data(), 0);
    lua_pushboolean(lua, contextOf(lua).settings.isRepeatable);
    lua_setfield(lua, -2, "isRepeatable");
    lua_call(lua, 1, 2);
    lua_setfield(lua, LUA_REGISTRYINDEX, "show");
    lua_setfield(lua, LUA_REGISTRYINDEX, "readOnly");
}

} // namespace

std::vector<ScriptFunction> allScriptFunctions() {
    std::vector<ScriptFunction> all;
    for (const auto group : {findingFunctions, editingFunctions, playingFunctions, registeringFunctions})
        std::ranges::move(group(), std::back_inserter(all));
    return all;
}

void requireProject(lua_State* lua) {
    if (const View* view = viewAt(lua, 1); !view || view->address || view->point)
        throw EditError("Call the project's functions with a colon, as in project:add{...}.");
}

void openGlobals(lua_State* lua) {
    const ScriptSettings& settings = contextOf(lua).settings;
    openSafeLibraries(lua);
    lua_newtable(lua);
    const int methods = lua_gettop(lua);
    lua_newtable(lua);
    const int library = lua_gettop(lua);
    for (const ScriptFunction& function : allScriptFunctions()) {
        const std::size_t separator = function.name.find_first_of(":.");
        if (separator == std::string_view::npos)
            continue;
        lua_pushcfunction(lua, function.call);
        lua_setfield(lua, function.name[separator] == ':' ? methods : library,
                     std::string(function.name.substr(separator + 1)).c_str());
    }
    pushText(lua, settings.projectName);
    lua_setfield(lua, library, "projectName");
    lua_newtable(lua);
    for (const auto& [name, value] : settings.arguments) {
        pushText(lua, value);
        lua_setfield(lua, -2, name.c_str());
    }
    lua_setfield(lua, library, "args");
    lua_setglobal(lua, "boxwright");
    openViews(lua, methods);
    lua_pop(lua, 1);
    pushView(lua, {});
    lua_setglobal(lua, "project");
    runPrelude(lua);
}

} // namespace boxwright
