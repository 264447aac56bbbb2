// Runs a Lua script on a project. It needs no window, and any thread may use it.
#pragma once
#include "core/document/edit_state.h"
#include "core/script/registration.h"

#include <filesystem>

struct lua_State;

namespace boxwright {

struct ScriptSettings {
    std::filesystem::path folder; ///< The project's. Empty for one that has not been saved.
    std::string projectName;
    ScriptArguments arguments;
    /// Gets each printed line, on another thread. It must hold what it uses by value.
    std::function<void(std::string_view)> print;
    double seconds = 0;                            ///< That one call may take. 0 sets no limit.
    std::size_t maxBytes = std::size_t{512} << 20; ///< For Lua's values, and as much again for what it adds.
    bool isRepeatable = false;                     ///< New ids and math.random are the same each time.
};

/// Each function works on a copy of what it is given. It fails with one problem, whose line is the script's,
/// and throws Canceled if the thread's work is canceled. Global variables stay from call to call.
class Script {
public:
    /// `name` is what Lua's own messages call it.
    Script(const std::string& name, ScriptSettings settings);

    Outcome<EditState> run(std::string text, const EditState& state);
    /// For the console: it also takes an expression, and prints its value.
    Outcome<EditState> evaluate(std::string line, const EditState& state);

    /// By the calls so far. The three functions below call into it.
    const Registered& registered() const { return m_registered; }

    Outcome<EditState> runCommand(const std::string& name, ScriptArguments arguments, const EditState& state);
    /// The findings of all its checks.
    Outcome<Problems> check(const Document& project);
    /// The level's paths are given relative to `folder`.
    Outcome<std::string> exportAs(const std::string& format, const Document& project,
                                  std::shared_ptr<const Level> level, const std::filesystem::path& folder);

private:
    struct Machine;

    Outcome<EditState> call(const EditState& state, bool mayChange,
                            std::function<void(Machine&, lua_State*)> work);

    std::shared_ptr<Machine> m_machine; ///< Null once a call had to be left behind.
    Registered m_registered;
};

/// The text of a script's file. One that is not UTF-8 is refused by name.
Outcome<std::string> readScript(const std::filesystem::path& file);

} // namespace boxwright
