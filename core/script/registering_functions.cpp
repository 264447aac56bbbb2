// The functions with which a script offers commands, checks and export formats.
#include "core/script/context.h"
#include "core/script/value_reader.h"
#include "core/script/views.h"

namespace boxwright {

struct FindingOptions {
    bool isError = false;
    std::string remedy;

    bool operator==(const FindingOptions&) const = default;
};

const FieldTable& fieldsOf(Tag<FindingOptions>) {
    return declareFields<FindingOptions>("finding", [](FieldTableBuilder<FindingOptions>& t) {
        t.add(&FindingOptions::isError, "error", "",
              "It makes `boxwright check` fail. Otherwise it is a warning.");
        t.add(&FindingOptions::remedy, "remedy", "", "A sentence on what to do about it.");
    });
}

namespace {

std::string shortText(lua_State* lua, int index, const std::string& function) {
    constexpr std::size_t maxBytes = 2000;
    ValueReader reader = readerFor(lua, function);
    std::string text;
    reader.read(index, {}, typeOf<std::string>(), &text);
    if (text.empty() || text.size() > maxBytes)
        reader.refuse("Expected a text of 1 to 2,000 bytes.");
    return text;
}

/// Keeps the function at `index` under the name that is the first argument, and returns that name.
std::string keepFunction(lua_State* lua, const std::string& kind, int index) {
    constexpr std::size_t maxCount = 200;
    const std::string name = shortText(lua, 1, "the " + kind + "'s name");
    luaL_checktype(lua, index, LUA_TFUNCTION);
    const std::string key = kind + ' ' + name;
    if (lua_getfield(lua, LUA_REGISTRYINDEX, key.c_str()) != LUA_TNIL)
        throw EditError("The " + kind + ' ' + json::inQuotes(name) + " is registered already.");
    if (contextOf(lua).registered.count() == maxCount)
        throw EditError("A script can register at most 200 things.");
    lua_pushvalue(lua, index);
    lua_setfield(lua, LUA_REGISTRYINDEX, key.c_str());
    return name;
}

int registerCommand(lua_State* lua) {
    constexpr std::size_t maxParameterBytes = 100'000;
    lua_settop(lua, 3);
    const bool hasParameters = !lua_isfunction(lua, 2);
    ValueReader reader = readerFor(lua, "registerCommand");
    std::vector<ScriptParameter> parameters;
    if (hasParameters)
        reader.read(2, {}, typeOf<std::vector<ScriptParameter>>(), &parameters);
    if (reader.bytes() > maxParameterBytes)
        reader.refuse("There are too many parameters for a dialog.");
    for (const ScriptParameter& parameter : parameters)
        parseArgument(parameter, defaultArgumentOf(parameter));
    contextOf(lua).registered.commands.push_back(
        {keepFunction(lua, "command", hasParameters ? 3 : 2), parameters});
    return 0;
}

int registerCheck(lua_State* lua) {
    contextOf(lua).registered.checks.push_back(keepFunction(lua, "check", 2));
    return 0;
}

int registerFormat(lua_State* lua) {
    std::string suffix = lua_isnoneornil(lua, 3) ? "txt" : shortText(lua, 3, "the suffix");
    if (suffix.find_first_of("/\\:") != std::string::npos)
        throw EditError("A suffix cannot hold a slash or a colon.");
    suffix.erase(0, suffix.find_first_not_of('.'));
    contextOf(lua).registered.formats.push_back({keepFunction(lua, "format", 2), suffix});
    return 0;
}

int reportFinding(lua_State* lua) {
    constexpr std::size_t maxCount = 10'000;
    const View* subject = viewAt(lua, 1);
    if (!subject)
        throw EditError("Say first what the finding is about: a record, or `project` for the whole of it.");
    const auto options = readerFor(lua, "report").readRecord<FindingOptions>(3);
    Problem finding{options.isError ? Severity::Error : Severity::Warning,
                    placeOf(subjectOf(lua).document(), subject->address),
                    std::string(textAt(lua, lua_upvalueindex(1))) + ": " + shortText(lua, 2, "report"),
                    options.remedy.substr(0, 2000)};
    if (!subject->address)
        finding.place.point = subject->point;
    Problems& findings = contextOf(lua).findings;
    if (findings.size() == maxCount)
        throw EditError("The checks of a script can report at most 10,000 findings.");
    findings.push_back(std::move(finding));
    return 0;
}

} // namespace

void pushRegistered(lua_State* lua, const std::string& kind, const std::string& name) {
    if (lua_getfield(lua, LUA_REGISTRYINDEX, (kind + ' ' + name).c_str()) == LUA_TFUNCTION)
        return;
    const Registered& registered = contextOf(lua).registered;
    std::string known;
    const auto list = [&](const auto& entries) {
        for (const auto& entry : entries)
            known += (known.empty() ? " It has " : ", ") + json::inQuotes(entry.name);
    };
    kind == "format" ? list(registered.formats) : list(registered.commands);
    throw EditError("The script registers no " + kind + ' ' + json::inQuotes(name) + '.' +
                    (known.empty() ? "" : known + '.'));
}

void pushReporter(lua_State* lua, const std::string& check) {
    pushText(lua, check);
    lua_pushcclosure(lua, guarded<reportFinding>, 1);
}

std::vector<ScriptFunction> registeringFunctions() {
    return {
        {"boxwright.registerCommand",
         guarded<registerCommand>,
         {{"name", "string"},
          {"parameters", {}, &typeOf<std::vector<ScriptParameter>>()},
          {"run", "fun(given: table)"}},
         {},
         "Adds a command to the Scripts menu. Its parameters become a dialog, and `run` gets their values by "
         "id."},
        {"boxwright.registerCheck",
         guarded<registerCheck>,
         {{"name", "string"}, {"check", "fun(report: Report)"}},
         {},
         "Adds a rule. The function reads `project`, and calls `report` for each thing that breaks it."},
        {"report",
         nullptr,
         {{"subject", "any"}, {"text", "string"}, {"options?", {}, &typeOf<FindingOptions>()}},
         {},
         "A check gets this function. The subject is a record of the project, or `project` itself."},
        {"boxwright.registerFormat",
         guarded<registerFormat>,
         {{"name", "string"}, {"write", "fun(level: Level): string"}, {"suffix?", "string"}},
         {},
         "Adds an export format. The function gets the level as plain tables, with every default filled in, "
         "and returns the file's bytes."}};
}

} // namespace boxwright
