// What a script sees of the project: records, lists and points that read and write through to it.
#pragma once
#include "core/script/address.h"
#include "core/script/lua_calls.h"

namespace boxwright {

struct View {
    Address address;
    /// Set for a point. It keeps the value that it was read with, so that two positions can be swapped.
    /// Without an address it is the result of arithmetic.
    std::optional<Vec2> point;
};

/// Makes the metatable. `methods` is the index of a table with the functions of `project`.
void openViews(lua_State* lua, int methods);
void pushView(lua_State* lua, View view);
/// Null if the value is no view.
View* viewAt(lua_State* lua, int index);
/// Throws EditError if what it showed is gone.
Spot liveSpot(lua_State* lua, const View& view);
void pushCopyOfView(lua_State* lua, int index);

/// A list that is kept by id remembers its order for a script's loops. Call this when entries come or go.
void forgetOrders(lua_State* lua);
/// For a key that the record does not have. It offers the nearest that it has.
std::string unknownKeyText(std::string_view key, const FieldTable& table, const void* record);

} // namespace boxwright
