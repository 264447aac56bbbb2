// Sets up what every script starts with: the safe libraries, `project` and `boxwright`.
#pragma once
#include "core/script/lua_calls.h"

namespace boxwright {

void openGlobals(lua_State* lua);

} // namespace boxwright
