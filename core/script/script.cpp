#include "core/script/script.h"

#include "core/geometry/cancellation.h"
#include "core/script/context.h"
#include "core/script/globals.h"
#include "core/script/plain_values.h"
#include "core/script/sandbox.h"
#include "core/script/views.h"

#include <QByteArrayView>

#include <future>
#include <thread>

namespace boxwright {
namespace {

using namespace std::chrono_literals;

enum class CallEnding { InTime, Stopped, LeftBehind };

/// Runs `work` on a thread of its own, and cancels it when this thread's work is canceled or the time is up.
/// Lua cannot be stopped inside its own library, where one pattern can take years to match. Such a thread is
/// left behind, so `work` must hold all that it uses.
CallEnding runApart(std::function<void()> work, double seconds) {
    constexpr auto patience = 1s;
    const auto status = std::make_shared<WorkStatus>();
    std::packaged_task<void()> task([status, held = std::move(work)] {
        const WatchedWork watched(*status);
        held();
    });
    std::future<void> end = task.get_future();
    std::thread thread(std::move(task));
    const auto start = std::chrono::steady_clock::now();
    while (!status->isCanceled && end.wait_for(5ms) != std::future_status::ready)
        status->isCanceled =
            isCanceled() || (seconds > 0 && std::chrono::steady_clock::now() - start > seconds * 1s);
    if (end.wait_for(patience) != std::future_status::ready) {
        thread.detach();
        return CallEnding::LeftBehind;
    }
    thread.join();
    end.get();
    return status->isCanceled ? CallEnding::Stopped : CallEnding::InTime;
}

void pushArguments(lua_State* lua, const ScriptCommand& command, ScriptArguments given) {
    const Document& document = subjectOf(lua).document();
    lua_newtable(lua);
    for (const ScriptParameter& parameter : command.parameters) {
        const auto entry = given.extract(parameter.id);
        const std::string text = entry ? entry.mapped() : defaultArgumentOf(parameter);
        if (!text.empty() && ((parameter.type == ParameterType::Material && !findMaterial(document, text)) ||
                              (parameter.type == ParameterType::Prefab && !findPrefab(document, text))))
            throw EditError("The project has no " + json::inQuotes(text) + " for the parameter " +
                            json::inQuotes(parameter.id) + '.');
        std::visit(Overloaded{[&](bool flag) { lua_pushboolean(lua, flag); },
                              [&](double number) {
                                  parameter.type == ParameterType::Integer
                                      ? lua_pushinteger(lua, static_cast<lua_Integer>(number))
                                      : lua_pushnumber(lua, number);
                              },
                              [&](Vec2 point) { pushView(lua, {nullptr, point}); },
                              [&](const std::string& other) { pushText(lua, other); }},
                   parseArgument(parameter, text));
        lua_setfield(lua, -2, parameter.id.c_str());
    }
    std::string known;
    for (const ScriptParameter& parameter : command.parameters)
        known += (known.empty() ? " It has " : ", ") + json::inQuotes(parameter.id);
    if (!given.empty())
        throw EditError("The command " + json::inQuotes(command.name) + " has no parameter " +
                        json::inQuotes(given.begin()->first) + '.' + (known.empty() ? "" : known + '.'));
}

} // namespace

struct Script::Machine {
    Machine(const std::string& name, ScriptSettings settings)
        : context{std::move(settings)}, sandbox(name, context.settings.maxBytes, &context) {}

    ScriptContext context;
    Sandbox sandbox;
    bool hasGlobals = false;
    Outcome<EditState> result; ///< These two are of the last call.
    std::string exported;
};

Script::Script(const std::string& name, ScriptSettings settings)
    : m_machine(std::make_shared<Machine>(name, std::move(settings))) {}

Outcome<EditState> Script::call(const EditState& state, bool mayChange,
                                std::function<void(Machine&, lua_State*)> work) {
    if (!m_machine)
        return {std::nullopt, {{Severity::Error, {}, "The script is still stuck in an earlier call.", {}}}};
    const double seconds = m_machine->context.settings.seconds;
    const auto runWork = [machine = m_machine, state, mayChange, held = std::move(work)] {
        ScriptContext& context = machine->context;
        if (context.settings.isRepeatable)
            seedRandomIds(static_cast<unsigned>(state.document.items.size()));
        context.subject.emplace(state, mayChange ? Subject::Access::Change : Subject::Access::Read,
                                context.settings.folder, context.settings.maxBytes);
        machine->result = {};
        const std::optional<Problem> failure = machine->sandbox.run([&](lua_State* lua) {
            if (!std::exchange(machine->hasGlobals, true))
                openGlobals(lua);
            forgetOrders(lua);
            held(*machine, lua);
            machine->result.value = context.subject->settled();
        });
        if (failure)
            machine->result = {std::nullopt, {*failure}};
        context.subject.reset();
    };
    const CallEnding ending = runApart(runWork, seconds);
    if (ending == CallEnding::LeftBehind)
        m_machine.reset();
    checkIn();
    Outcome<EditState> result =
        m_machine ? std::move(m_machine->result) : Outcome<EditState>{std::nullopt, {{}}};
    if (ending != CallEnding::InTime && !result.value)
        result.problems.front().cause = "The script was stopped after " + json::numberText(seconds) + " s.";
    if (m_machine)
        m_registered = m_machine->context.registered;
    return result;
}

Outcome<EditState> Script::run(std::string text, const EditState& state) {
    return call(state, true, [source = std::move(text)](Machine& machine, lua_State* lua) {
        if (!machine.sandbox.compile(lua, source))
            lua_error(lua);
        lua_call(lua, 0, 0);
    });
}

Outcome<EditState> Script::evaluate(std::string line, const EditState& state) {
    return call(state, true, [source = std::move(line)](Machine& machine, lua_State* lua) {
        lua_getfield(lua, LUA_REGISTRYINDEX, "show");
        if (!machine.sandbox.compile(lua, "return " + source)) {
            lua_pop(lua, 1);
            if (!machine.sandbox.compile(lua, source))
                lua_error(lua);
        }
        lua_call(lua, 0, LUA_MULTRET);
        lua_call(lua, lua_gettop(lua) - 1, 0);
    });
}

Outcome<EditState> Script::runCommand(const std::string& name, ScriptArguments arguments,
                                      const EditState& state) {
    return call(state, true, [name, given = std::move(arguments)](Machine& machine, lua_State* lua) {
        pushRegistered(lua, "command", name);
        pushArguments(
            lua, *std::ranges::find(machine.context.registered.commands, name, &ScriptCommand::name), given);
        lua_call(lua, 1, 0);
    });
}

Outcome<Problems> Script::check(const Document& project) {
    Outcome<EditState> ended = call({project}, false, [](Machine& machine, lua_State* lua) {
        machine.context.findings.clear();
        for (const std::string& name : std::vector(machine.context.registered.checks)) {
            pushRegistered(lua, "check", name);
            pushReporter(lua, name);
            lua_call(lua, 1, 0);
        }
    });
    return {ended.value ? std::optional(m_machine->context.findings) : std::nullopt,
            std::move(ended.problems)};
}

Outcome<std::string> Script::exportAs(const std::string& format, const Document& project,
                                      std::shared_ptr<const Level> level,
                                      const std::filesystem::path& folder) {
    Outcome<EditState> ended =
        call({project}, false, [format, level, folder](Machine& machine, lua_State* lua) {
            pushRegistered(lua, "format", format);
            pushLevel(lua, *level, folder);
            lua_call(lua, 1, 1);
            if (lua_type(lua, -1) != LUA_TSTRING)
                throw EditError("The format " + json::inQuotes(format) +
                                " must return the file's contents as a text.");
            machine.exported = textAt(lua, -1);
        });
    return {ended.value ? std::optional(std::move(m_machine->exported)) : std::nullopt,
            std::move(ended.problems)};
}

Outcome<std::string> readScript(const std::filesystem::path& file) {
    Outcome<std::string> text = readWholeFile(file);
    if (text.value &&
        (text.value->find('\0') != std::string::npos || !QByteArrayView(*text.value).isValidUtf8()))
        return {std::nullopt, {{Severity::Error, {}, "The script is not UTF-8 text.", "Save it as UTF-8."}}};
    return text;
}

} // namespace boxwright
