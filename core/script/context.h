// What the functions that a script calls share, and how each is declared.
#pragma once
#include "core/script/lua_calls.h"
#include "core/script/script.h"
#include "core/script/subject.h"

namespace boxwright {

struct ScriptContext {
    ScriptSettings settings;
    std::optional<Subject> subject;
    Registered registered;
    Problems findings;
};

inline ScriptContext& contextOf(lua_State* lua) {
    return **static_cast<ScriptContext**>(lua_getextraspace(lua));
}

inline Subject& subjectOf(lua_State* lua) {
    return *contextOf(lua).subject;
}

/// Lua gets the function, and the annotations and the reference get the rest.
struct ScriptFunction {
    struct Parameter {
        std::string_view name;             ///< It ends in a question mark if it may be left out.
        std::string_view type;             ///< As the Lua language server writes it.
        const ValueType* record = nullptr; ///< Set for a table of options.
    };

    std::string_view name; ///< Such as "project:add" or "boxwright.copy".
    lua_CFunction call;
    std::vector<Parameter> parameters;
    std::vector<std::string_view> results;
    std::string_view help;
};

std::vector<ScriptFunction> editingFunctions();
std::vector<ScriptFunction> findingFunctions();
std::vector<ScriptFunction> playingFunctions();
std::vector<ScriptFunction> registeringFunctions();
std::vector<ScriptFunction> allScriptFunctions();

/// Throws unless the first argument is the project, as it is after a colon.
void requireProject(lua_State* lua);
/// Selects what the arguments from `first` on name.
void selectArguments(lua_State* lua, int first);

/// Pushes the function that was registered under that kind and name, or throws EditError.
void pushRegistered(lua_State* lua, const std::string& kind, const std::string& name);
/// Pushes the function `report` that a check gets.
void pushReporter(lua_State* lua, const std::string& check);

} // namespace boxwright
