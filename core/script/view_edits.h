// The changes that a script makes through views. Each takes its new value from Lua's stack, and either
// happens whole or throws EditError.
#pragma once
#include "core/script/views.h"

namespace boxwright {

/// Nil gives the key its default. The view follows a change of its record's id.
void setKey(lua_State* lua, View& record, std::string_view key, int value);
/// Adds an entry before the one at `index`, and gives its address. An empty `id` leaves that to the value.
Address insertInto(lua_State* lua, const Address& list, std::size_t index, int value,
                   const std::string& id = {});
void replaceEntryAt(lua_State* lua, const Address& entry, int value);
void replaceListAt(lua_State* lua, const Address& list, int value);
void removeEntryAt(lua_State* lua, const Address& entry);

} // namespace boxwright
