#include "core/script/plain_values.h"

#include "core/geometry/cancellation.h"
#include "core/runtime/format/tables/level_fields.h"

#include <cstdio>

namespace boxwright {
namespace {

class PlainPusher {
public:
    /// `sharedLists` is the index of a table that remembers each shared list's copy, or 0.
    PlainPusher(lua_State* lua, const std::filesystem::path& folder, int sharedLists)
        : m_lua(lua), m_folder(folder), m_sharedLists(sharedLists) {}

    void push(const Spot& spot) {
        if (!spot.value)
            return lua_pushnil(m_lua);
        const ValueType& type = *spot.type;
        switch (type.kind) {
        case ValueKind::Raw: return pushJson(m_lua, static_cast<const RawJson*>(spot.value)->text);
        case ValueKind::Flag: return lua_pushboolean(m_lua, *static_cast<const bool*>(spot.value));
        case ValueKind::Integer: return lua_pushinteger(m_lua, *static_cast<const int*>(spot.value));
        case ValueKind::Number: return lua_pushnumber(m_lua, *static_cast<const double*>(spot.value));
        case ValueKind::Text: return pushTextOrPath(*spot.field, type.text(spot.value));
        case ValueKind::Vector: return pushPair(*static_cast<const Vec2*>(spot.value));
        case ValueKind::Color: return pushColor(*static_cast<const Color*>(spot.value));
        case ValueKind::Choice: return pushText(m_lua, type.options[type.selected(spot.value)].key);
        case ValueKind::Variant: return pushText(m_lua, type.recordIn(spot.value).first.noun);
        case ValueKind::Record: return pushRecord(spot);
        case ValueKind::Optional: return push(spotOf(*spot.field, type, spot.value));
        case ValueKind::List: return pushList(spot);
        }
    }

private:
    void pushTextOrPath(const Field& field, const std::string& text) {
        if (isPath(field.reference) && !m_folder.empty() && !text.empty() && !isBuiltIn(text))
            pushText(m_lua, writtenPath(text, m_folder));
        else
            pushText(m_lua, text);
    }

    void pushPair(Vec2 vector) {
        lua_createtable(m_lua, 2, 0);
        lua_pushnumber(m_lua, vector.x);
        lua_rawseti(m_lua, -2, 1);
        lua_pushnumber(m_lua, vector.y);
        lua_rawseti(m_lua, -2, 2);
    }

    void pushColor(Color color) {
        std::array<char, 10> text{};
        std::snprintf(text.data(), text.size(), "#%02x%02x%02x%02x", color.red, color.green, color.blue,
                      color.alpha);
        pushText(m_lua, {text.data(), color.alpha == 0xff ? 7U : 9U});
    }

    void pushRecord(const Spot& spot) {
        checkIn();
        luaL_checkstack(m_lua, 8, nullptr);
        const auto [table, record] = spot.type->recordIn(spot.value);
        lua_createtable(m_lua, 0, static_cast<int>(table.fields.size()));
        if (!table.kind.empty()) {
            pushText(m_lua, table.kind);
            lua_setfield(m_lua, -2, "kind");
        }
        forEachKey(table, record, [this](KeyInRecord key) {
            pushText(m_lua, key.field->key);
            push({key.field, key.field->type, key.value()});
            lua_rawset(m_lua, -3);
        });
    }

    void pushList(const Spot& spot) {
        luaL_checkstack(m_lua, 8, nullptr);
        const void* shared = m_sharedLists && spot.type->identity ? spot.type->identity(spot.value) : nullptr;
        if (shared && lua_rawgetp(m_lua, m_sharedLists, shared) == LUA_TTABLE)
            return;
        lua_pop(m_lua, shared ? 1 : 0);
        lua_newtable(m_lua);
        lua_Integer count = 0;
        spot.type->forEach(spot.value, [&](const void* element) {
            push({spot.field, spot.type->element, element});
            lua_rawseti(m_lua, -2, ++count);
        });
        if (shared) {
            lua_pushvalue(m_lua, -1);
            lua_rawsetp(m_lua, m_sharedLists, shared);
        }
    }

    lua_State* m_lua;
    const std::filesystem::path& m_folder;
    int m_sharedLists;
};

void pushNode(lua_State* lua, const json::Tree& tree, const json::Node& node) {
    luaL_checkstack(lua, 4, nullptr);
    switch (node.type) {
    case json::Type::Null: return lua_pushnil(lua);
    case json::Type::Flag: return lua_pushboolean(lua, node.number != 0);
    case json::Type::Text: return pushText(lua, tree.text(node));
    case json::Type::Number:
        return node.number == std::floor(node.number) && std::abs(node.number) < 1e15
                   ? lua_pushinteger(lua, static_cast<lua_Integer>(node.number))
                   : lua_pushnumber(lua, node.number);
    case json::Type::List:
    case json::Type::Object: break;
    }
    lua_newtable(lua);
    lua_Integer count = 0;
    for (const json::Node* child = node.firstChild(); child != node.after(); child = child->after()) {
        if (node.type == json::Type::Object)
            pushText(lua, tree.text(*std::exchange(child, child->after())));
        else
            lua_pushinteger(lua, ++count);
        pushNode(lua, tree, *child);
        lua_rawset(lua, -3);
    }
}

} // namespace

void pushPlain(lua_State* lua, const Spot& spot, const std::filesystem::path& folder) {
    PlainPusher(lua, folder, 0).push(spot);
}

void pushLevel(lua_State* lua, const Level& level, const std::filesystem::path& folder) {
    lua_newtable(lua);
    PlainPusher(lua, folder, lua_gettop(lua)).push({nullptr, &typeOf<Level>(), &level});
    lua_remove(lua, -2);
    pushText(lua, levelFormat.name);
    lua_setfield(lua, -2, "format");
    lua_pushinteger(lua, level.version);
    lua_setfield(lua, -2, "version");
}

void pushJson(lua_State* lua, std::string_view text) {
    if (const Outcome<json::Tree> tree = json::Tree::parse(text); tree.value)
        pushNode(lua, *tree.value, tree.value->root());
    else
        lua_pushnil(lua);
}

void pushProblems(lua_State* lua, const Problems& problems) {
    lua_newtable(lua);
    lua_Integer count = 0;
    for (const Problem& problem : problems) {
        const std::string place = describe(problem.place);
        lua_newtable(lua);
        pushText(lua, problem.severity == Severity::Error ? "error" : "warning");
        lua_setfield(lua, -2, "severity");
        pushText(lua, (place.empty() ? "" : place + ": ") + problem.cause +
                          (problem.remedy.empty() ? "" : ' ' + problem.remedy));
        lua_setfield(lua, -2, "text");
        if (const std::string_view body = problem.place.idOf("body"); !body.empty()) {
            pushText(lua, body);
            lua_setfield(lua, -2, "body");
        }
        lua_rawseti(lua, -2, ++count);
    }
}

} // namespace boxwright
