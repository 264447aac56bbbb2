// A Lua state that reaches no files, processes or native code, whose memory is bounded, and that can be
// stopped.
#pragma once
#include "core/script/lua_calls.h"

#include <boxwright/problem.h>

#include <functional>
#include <memory>

namespace boxwright {

class Sandbox {
public:
    /// `name` is what Lua's own messages call the script. `context` goes into lua_getextraspace().
    Sandbox(std::string name, std::size_t maxBytes, void* context);

    /// Calls `work` with an empty stack. Gives the error that ended it, if any, with the script's line. It
    /// also ends with an error once this thread's work is canceled.
    std::optional<Problem> run(const std::function<void(lua_State*)>& work);
    /// Compiles the text, and pushes it as a function. False, with the message pushed, if it has a fault.
    bool compile(lua_State* lua, std::string_view text) const;

private:
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize);
    Problem errorOf(lua_State* thread, int status) const;

    std::string m_name;
    std::size_t m_maxBytes;
    std::size_t m_bytes = 0;
    std::unique_ptr<lua_State, void (*)(lua_State*)> m_state;
};

/// Opens the parts of Lua's standard library that only compute.
void openSafeLibraries(lua_State* lua);
/// The error for a script that takes too much.
std::string outOfMemoryText(std::size_t maxBytes);

} // namespace boxwright
