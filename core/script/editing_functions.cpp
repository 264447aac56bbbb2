// The functions with which a script adds and removes items, and runs the editor's commands.
#include "core/exchange/all_commands.h"
#include "core/script/context.h"
#include "core/script/value_reader.h"
#include "core/script/view_edits.h"

namespace boxwright {
namespace {

int addItemRecord(lua_State* lua) {
    requireProject(lua);
    lua_settop(lua, 2);
    pushView(lua, {insertInto(lua, keyIn({}, "bodies"), 0, 2)});
    return 1;
}

int removeRecord(lua_State* lua) {
    requireProject(lua);
    const View* view = viewAt(lua, 2);
    if (lua_type(lua, 2) == LUA_TSTRING)
        removeEntryAt(lua, entryIn(keyIn({}, "bodies"), 0, std::string(textAt(lua, 2))));
    else if (view && view->address && view->address->key.empty())
        removeEntryAt(lua, view->address);
    else
        throw EditError("Expected an item's id, or an entry of one of the project's lists.");
    return 0;
}

const EditCommand& commandCalled(std::string_view id) {
    if (const EditCommand* command = findEditCommand(id))
        return *command;
    FieldTable ids;
    for (const EditCommand& command : allEditCommands())
        ids.fields.push_back({command.id});
    const std::string remedy = unknownKeyProblem(id, ids, nullptr).remedy;
    throw EditError("There is no command " + json::inQuotes(id) + '.' + (remedy.empty() ? "" : ' ' + remedy));
}

int runEditCommand(lua_State* lua) {
    requireProject(lua);
    Subject& subject = subjectOf(lua);
    const EditCommand& command = commandCalled(textAt(lua, 2));
    if (lua_gettop(lua) > 3)
        selectArguments(lua, 4);
    lua_settop(lua, 3);
    if (lua_isnil(lua, 3))
        lua_newtable(lua);
    std::any arguments = command.defaults;
    readerFor(lua, command.id).read(-1, {}, *command.parameters, command.recordIn(arguments));
    if (command.id == "body.trace")
        for (const ProjectItem* item : itemsOf(subject.settled().document, subject.settled().selection))
            if (!item->images().empty())
                subject.requireReadable(item->images().front().file);
    std::string made;
    subject.apply([&](EditState& state) { made = runCommand(state, command, arguments); });
    forgetOrders(lua);
    made.empty() ? lua_pushnil(lua) : pushText(lua, made);
    return 1;
}

int attemptChanges(lua_State* lua) {
    requireProject(lua);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    const EditState before = subjectOf(lua).settled();
    const auto goBack = [&] {
        subjectOf(lua).goBackTo(before);
        forgetOrders(lua);
    };
    lua_settop(lua, 2);
    try {
        lua_call(lua, 0, 1);
    } catch (...) {
        goBack();
        throw;
    }
    if (!lua_toboolean(lua, -1))
        goBack();
    return 1;
}

int copyValue(lua_State* lua) {
    lua_settop(lua, 1);
    if (viewAt(lua, 1))
        pushCopyOfView(lua, 1);
    else
        luaL_getmetafield(lua, 1, "__plain");
    return 1;
}

} // namespace

std::vector<ScriptFunction> editingFunctions() {
    return {
        {"project:add",
         guarded<addItemRecord>,
         {{"item", "table|Body"}},
         {"Body"},
         "Adds a body, or an item of another `kind`, in front of the others. Ids that are left out are made "
         "up. Given an item of the project, it adds a copy."},
        {"project:remove",
         guarded<removeRecord>,
         {{"record", "any"}},
         {},
         "Removes an entry of any list, or the item with that id. A body's joints go with it."},
        {"project:run",
         guarded<runEditCommand>,
         {{"command", "Command"}, {"parameters?", "table"}, {"...", "any"}},
         {"string|nil"},
         "Runs one of the editor's commands on the selection, or first selects what follows the parameters. "
         "It gives the id of what the command has made, if that is one thing."},
        {"project:attempt",
         guarded<attemptChanges>,
         {{"change", "fun(): any"}},
         {"any"},
         "Calls the function, and takes its changes back unless it returns something other than false or "
         "nil. It gives what the function returned."},
        {"boxwright.copy",
         guarded<copyValue>,
         {{"value", "any"}},
         {"any"},
         "A record, list or point of the project as plain tables, with every default filled in."}};
}

} // namespace boxwright
