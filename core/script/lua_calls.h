// Small helpers around Lua's C interface. Lua is built as C++, so its errors unwind like exceptions.
#pragma once
#include <lauxlib.h>
#include <lua.h>

#include <string>
#include <string_view>

namespace boxwright {

inline void pushText(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

/// The value must be a text. The result holds while the value is on the stack.
inline std::string_view textAt(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

/// Calls `function`, and turns the editor's exceptions into errors of Lua.
int callFromLua(lua_State* lua, lua_CFunction function);

template <lua_CFunction Function>
int guarded(lua_State* lua) {
    return callFromLua(lua, Function);
}

} // namespace boxwright
