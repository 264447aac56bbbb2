#include "core/script/sandbox.h"

#include "core/geometry/cancellation.h"

#include <lualib.h>

#include <charconv>
#include <cstdlib>

namespace boxwright {
namespace {

constexpr int instructionsPerLook = 1000;

void stopIfCanceled(lua_State* lua, lua_Debug* = nullptr) {
    if (!isCanceled())
        return;
    // From now on every instruction fails, so that pcall cannot keep the script going.
    lua_sethook(lua, stopIfCanceled, LUA_MASKCOUNT, 1);
    pushText(lua, "The script was stopped.");
    lua_error(lua);
}

int startWork(lua_State* lua) {
    const auto& work = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1));
    lua_settop(lua, 0);
    work(lua);
    return 0;
}

int makeThread(lua_State* lua) {
    lua_newthread(lua);
    return 1;
}

/// Takes "NAME:LINE: " off the front, and gives the line. It gives 0 if the message starts otherwise.
int takeLine(std::string& message, const std::string& name) {
    const std::string prefix = name.substr(0, LUA_IDSIZE - 1) + ':';
    if (!message.starts_with(prefix))
        return 0;
    int line = 0;
    const char* end =
        std::from_chars(message.data() + prefix.size(), message.data() + message.size(), line).ptr;
    if (line > 0)
        message.erase(0, end - message.data() + 2);
    return line;
}

} // namespace

int callFromLua(lua_State* lua, lua_CFunction function) {
    stopIfCanceled(lua);
    std::string cause;
    try {
        return function(lua);
    } catch (const std::exception& error) {
        cause = error.what();
    } catch (const Canceled&) {
        cause = "The script was stopped.";
    }
    stopIfCanceled(lua);
    pushText(lua, cause);
    return lua_error(lua);
}

Sandbox::Sandbox(std::string name, std::size_t maxBytes, void* context)
    : m_name(std::move(name)), m_maxBytes(maxBytes), m_state(lua_newstate(allocate, this), lua_close) {
    if (!m_state)
        throw std::bad_alloc();
    *static_cast<void**>(lua_getextraspace(m_state.get())) = context;
}

void* Sandbox::allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize) {
    auto& sandbox = *static_cast<Sandbox*>(self);
    const std::size_t others = sandbox.m_bytes - (block ? oldSize : 0);
    if (newSize == 0) {
        std::free(block);
        sandbox.m_bytes = others;
        return nullptr;
    }
    void* moved = newSize > sandbox.m_maxBytes - others ? nullptr : std::realloc(block, newSize);
    if (moved)
        sandbox.m_bytes = others + newSize;
    return moved;
}

std::optional<Problem> Sandbox::run(const std::function<void(lua_State*)>& work) {
    // It runs as a coroutine, whose calls can still be read after any error. Lua calls no message handler
    // when memory runs out.
    lua_State* main = m_state.get();
    lua_settop(main, 0);
    lua_pushcfunction(main, makeThread);
    if (const int status = lua_pcall(main, 0, 1, 0); status != LUA_OK)
        return errorOf(main, status);
    lua_State* thread = lua_tothread(main, -1);
    lua_sethook(thread, stopIfCanceled, LUA_MASKCOUNT, instructionsPerLook);
    lua_pushcfunction(thread, guarded<startWork>);
    lua_pushlightuserdata(thread, const_cast<void*>(static_cast<const void*>(&work)));
    int resultCount = 0;
    const int status = lua_resume(thread, nullptr, 1, &resultCount);
    return status == LUA_OK ? std::nullopt : std::optional(errorOf(thread, status));
}

bool Sandbox::compile(lua_State* lua, std::string_view text) const {
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    if (text.starts_with("#!"))
        text.remove_prefix(std::min(text.find('\n'), text.size()));
    return luaL_loadbufferx(lua, text.data(), text.size(), ('=' + m_name).c_str(), "t") == LUA_OK;
}

Problem Sandbox::errorOf(lua_State* thread, int status) const {
    constexpr std::size_t maxMessageBytes = 4000;
    Problem problem;
    if (status == LUA_ERRMEM)
        problem.cause = outOfMemoryText(m_maxBytes);
    else if (lua_type(thread, -1) == LUA_TSTRING)
        problem.cause = textAt(thread, -1).substr(0, maxMessageBytes);
    else
        problem.cause =
            std::string("The script raised an error that is a ") + luaL_typename(thread, -1) + '.';
    takeLine(problem.cause, "prelude");
    problem.place.line = takeLine(problem.cause, m_name);
    lua_Debug call;
    for (int level = 0; problem.place.line <= 0 && lua_getstack(thread, level, &call); ++level)
        if (lua_getinfo(thread, "Sl", &call) && call.source == '=' + m_name)
            problem.place.line = call.currentline;
    problem.place.column = problem.place.line > 0 ? 1 : 0;
    return problem;
}

void openSafeLibraries(lua_State* lua) {
    for (const luaL_Reg& library : {luaL_Reg{LUA_GNAME, luaopen_base},
                                    {LUA_COLIBNAME, luaopen_coroutine},
                                    {LUA_TABLIBNAME, luaopen_table},
                                    {LUA_STRLIBNAME, luaopen_string},
                                    {LUA_MATHLIBNAME, luaopen_math},
                                    {LUA_UTF8LIBNAME, luaopen_utf8}}) {
        luaL_requiref(lua, library.name, library.func, 1);
        lua_pop(lua, 1);
    }
    for (const char* name : {"dofile", "loadfile", "warn"}) {
        lua_pushnil(lua);
        lua_setglobal(lua, name);
    }
}

std::string outOfMemoryText(std::size_t maxBytes) {
    return "The script needs more than its " + std::to_string(maxBytes >> 20) + " MB of memory.";
}

} // namespace boxwright
