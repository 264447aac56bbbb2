#include "core/script/value_reader.h"

#include "core/geometry/cancellation.h"
#include "core/script/context.h"
#include "core/script/lists.h"
#include "core/script/plain_values.h"
#include "core/script/sandbox.h"
#include "core/script/views.h"

#include <QUtf8StringView>

#include <map>

namespace boxwright {
namespace {

template <class Range, class Key>
std::vector<std::string_view> keysOf(const Range& range, Key key) {
    std::vector<std::string_view> keys;
    for (const auto& entry : range)
        keys.push_back(std::invoke(key, entry));
    return keys;
}

int pushRawKey(lua_State* lua, int table, std::string_view key) {
    pushText(lua, key);
    return lua_rawget(lua, table);
}

lua_Integer countKeys(lua_State* lua, int table) {
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1))
        ++count;
    return count;
}

/// Pushes the value as plain Lua: a copy of a view, the table behind a read-only one, or else itself.
void pushUnwrapped(lua_State* lua, int index) {
    if (viewAt(lua, index))
        pushCopyOfView(lua, index);
    else if (luaL_getmetafield(lua, index, "__plain") == LUA_TNIL)
        lua_pushvalue(lua, index);
}

} // namespace

ValueReader::ValueReader(lua_State* lua, std::function<Place()> where)
    : m_lua(lua), m_subject(subjectOf(lua)), m_where(std::move(where)) {}

ValueReader readerFor(lua_State* lua, std::string function) {
    return {lua, [name = std::move(function)] { return Place{{{name}}}; }};
}

void ValueReader::refuse(const std::string& cause) const {
    Place place = m_where();
    for (const std::string_view key : m_keys)
        place.key += (place.key.empty() ? "" : ".") + std::string(key);
    const std::string where = describe(place);
    throw EditError(where.empty() ? cause : where + ": " + cause);
}

void ValueReader::expected(int index, const std::string& what) const {
    constexpr std::size_t maxShownBytes = 60;
    const int type = lua_type(m_lua, index);
    const bool isShortText = type == LUA_TSTRING && lua_rawlen(m_lua, index) <= maxShownBytes;
    refuse("Expected " + what + ", found " +
           (isShortText                                   ? json::inQuotes(textAt(m_lua, index))
            : type == LUA_TNUMBER || type <= LUA_TBOOLEAN ? std::string(luaL_tolstring(m_lua, index, nullptr))
                                                          : std::string("a ") + lua_typename(m_lua, type)) +
           '.');
}

void ValueReader::count(std::size_t bytes) {
    if ((m_bytes += bytes) > m_subject.maxBytes())
        throw EditError(outOfMemoryText(m_subject.maxBytes()));
}

void ValueReader::read(int index, const Field& field, const ValueType& type, void* value) {
    index = lua_absindex(m_lua, index);
    luaL_checkstack(m_lua, 12, nullptr);
    if (type.kind == ValueKind::Optional) {
        if (!lua_isnil(m_lua, index))
            type.append(value, [&](void* content) { read(index, field, *type.element, content); });
        return;
    }
    // A record of the project is copied as it is, with any keys that this version does not know.
    if (const View* view = viewAt(m_lua, index); view && !view->point)
        if (const Spot spot = liveSpot(m_lua, *view);
            spot.type == &type && (type.table || type.element->table)) {
            count(bytesHeldBy(type, spot.value));
            return type.assign(value, spot.value);
        }
    count(type.bytes);
    pushUnwrapped(m_lua, index);
    readPlain(lua_gettop(m_lua), field, type, value);
    lua_pop(m_lua, 1);
}

void ValueReader::readPlain(int index, const Field& field, const ValueType& type, void* value) {
    switch (type.kind) {
    case ValueKind::Raw:
        static_cast<RawJson*>(value)->text.clear();
        return appendJson(static_cast<RawJson*>(value)->text, index, 0);
    case ValueKind::Flag:
        if (!lua_isboolean(m_lua, index))
            expected(index, "true or false");
        *static_cast<bool*>(value) = lua_toboolean(m_lua, index) != 0;
        return;
    case ValueKind::Integer: {
        const double number = readNumber(index, field);
        if (number != std::floor(number) || std::abs(number) > std::numeric_limits<int>::max())
            expected(index, "a whole number of at most 10 digits");
        *static_cast<int*>(value) = static_cast<int>(number);
        return;
    }
    case ValueKind::Number: *static_cast<double*>(value) = readNumber(index, field); return;
    case ValueKind::Vector: *static_cast<Vec2*>(value) = readVector(index, field); return;
    case ValueKind::Text: return readTextField(index, field, type, value);
    case ValueKind::Color:
        if (!readField(Field{.type = &type}, value, RawJson{json::inQuotes(readText(index))}))
            expected(index, "a color, \"#rrggbb\" or \"#rrggbbaa\"");
        return;
    case ValueKind::Choice: return type.select(value, readChoice(index, keysOf(type.options, &Option::key)));
    case ValueKind::Variant:
        return type.select(value, readChoice(index, keysOf(type.alternatives, &FieldTable::noun)));
    case ValueKind::Record: return readKeys(index, type, value);
    case ValueKind::Optional: return;
    case ValueKind::List: return readList(index, field, type, value);
    }
}

double ValueReader::readNumber(int index, const Field& field) {
    const double number = lua_tonumber(m_lua, index);
    if (lua_type(m_lua, index) != LUA_TNUMBER || !std::isfinite(number))
        expected(index, "a finite number");
    if (number < field.least || number > field.greatest)
        refuse(json::numberText(number) + " is out of range. Use a value from " +
               json::numberText(field.least) + " to " + json::numberText(field.greatest) + '.');
    return number;
}

Vec2 ValueReader::readVector(int index, const Field& field) {
    if (!lua_istable(m_lua, index) || countKeys(m_lua, index) != 2)
        expected(index, "two numbers, {x, y}");
    const bool isList = lua_rawlen(m_lua, index) == 2;
    isList ? lua_rawgeti(m_lua, index, 1) : pushRawKey(m_lua, index, "x");
    isList ? lua_rawgeti(m_lua, index, 2) : pushRawKey(m_lua, index, "y");
    const Vec2 vector{readNumber(-2, field), readNumber(-1, field)};
    lua_pop(m_lua, 2);
    return vector;
}

std::string_view ValueReader::readText(int index) {
    if (lua_type(m_lua, index) != LUA_TSTRING)
        expected(index, "a text");
    const std::string_view text = textAt(m_lua, index);
    if (!QUtf8StringView(text.data(), std::ssize(text)).isValidUtf8())
        refuse("The text is not UTF-8. If it stands in the script, save that as UTF-8.");
    count(text.size());
    return text;
}

std::size_t ValueReader::readChoice(int index, const std::vector<std::string_view>& keys) {
    const auto found =
        lua_type(m_lua, index) == LUA_TSTRING ? std::ranges::find(keys, textAt(m_lua, index)) : keys.end();
    if (found != keys.end())
        return found - keys.begin();
    std::string choices;
    for (const std::string_view key : keys)
        choices += (choices.empty() ? "one of " : ", ") + json::inQuotes(key);
    expected(index, choices);
}

void ValueReader::readTextField(int index, const Field& field, const ValueType& type, void* value) {
    constexpr std::size_t maxIdBytes = 1000;
    const std::string_view text = readText(index);
    if (field.reference == Reference::Self &&
        (text.empty() || text.size() > maxIdBytes || (!field.allowsSlash && text.find('/') != text.npos)))
        refuse("An id has from 1 to 1,000 bytes, and no slash.");
    if (isPath(field.reference) && !m_subject.folder().empty() && !text.empty() && !isBuiltIn(text))
        type.setText(value, resolvedPath(text, m_subject.folder()));
    else
        type.setText(value, text);
}

void ValueReader::readKeys(int index, const ValueType& type, void* value) {
    checkIn();
    if (!lua_istable(m_lua, index))
        expected(index, "a table");
    const auto readKey = [&](const Field& field, const void* record) {
        m_keys.push_back(field.key);
        const ValueType& own = *field.type;
        // Some defaults, which stand for "none", are outside their field's range.
        const bool isDefault = own.kind == ValueKind::Number && lua_type(m_lua, -1) == LUA_TNUMBER &&
                               lua_tonumber(m_lua, -1) == *static_cast<const double*>(field.in(record));
        if (!isDefault)
            read(-1, field, own, field.in(const_cast<void*>(record)));
        m_keys.pop_back();
    };
    if (pushRawKey(m_lua, index, "kind") != LUA_TNIL && !type.alternatives.empty())
        type.select(value, readChoice(-1, keysOf(type.alternatives, &FieldTable::kind)));
    const auto [table, record] = type.recordIn(value);
    const Field* variant = table.find("kind");
    if (variant && variant->type->kind != ValueKind::Variant)
        variant = nullptr;
    // It comes first, since it decides which other keys there are.
    if (variant)
        readKey(*variant, record);
    lua_pop(m_lua, 1);
    for (lua_pushnil(m_lua); lua_next(m_lua, index); lua_pop(m_lua, 1)) {
        if (lua_type(m_lua, -2) != LUA_TSTRING)
            refuse("Expected a table with named keys, such as {name = ...}, found a list.");
        const std::string_view key = textAt(m_lua, -2);
        if (key == "kind" && (variant || !table.kind.empty()))
            continue;
        const KeyInRecord found = findKey(table, record, key);
        if (!found.field)
            refuse(unknownKeyText(key, table, record));
        readKey(*found.field, found.record);
    }
    forEachKey(table, record, [&](KeyInRecord key) {
        const Field& field = *key.field;
        const bool isGiven = !field.isRequired || pushRawKey(m_lua, index, field.key) != LUA_TNIL;
        lua_pop(m_lua, field.isRequired ? 1 : 0);
        if (!isGiven && field.key != "id")
            refuse("The key " + json::inQuotes(field.key) + " is missing.");
    });
}

lua_Integer ValueReader::lengthOf(int index) {
    if (!lua_istable(m_lua, index))
        expected(index, "a list");
    const auto length = static_cast<lua_Integer>(lua_rawlen(m_lua, index));
    if (countKeys(m_lua, index) != length)
        refuse("Expected a list, such as {a, b}, found a table with named keys or gaps.");
    return length;
}

void ValueReader::readList(int index, const Field& field, const ValueType& type, void* list) {
    const lua_Integer length = lengthOf(index);
    if (type.fixedCount > 0 && length != static_cast<lua_Integer>(type.fixedCount))
        expected(index, "a list of exactly " + std::to_string(type.fixedCount));
    const ValueType& element = *type.element;
    std::set<std::string, std::less<>> given, used;
    for (lua_Integer i = 1; i <= length && hasIds(element); ++i, lua_settop(m_lua, index))
        if (lua_rawgeti(m_lua, index, i) == LUA_TTABLE && pushRawKey(m_lua, index + 1, "id") == LUA_TSTRING)
            if (!given.emplace(textAt(m_lua, -1)).second)
                refuse("Two entries have the id " + json::inQuotes(textAt(m_lua, -1)) + '.');
    const auto isTaken = [&](const std::string& id) { return given.contains(id) || used.contains(id); };
    const ValueType::Fill fill = [&](void* entry) {
        read(-1, field, element, entry);
        if (!hasIds(element))
            return;
        if (const std::string id(idOfEntry(element, entry)); id.empty() || (viewAt(m_lua, -1) && isTaken(id)))
            setIdOfEntry(element, entry, freeIdFor(type, entry, isTaken));
        used.emplace(idOfEntry(element, entry));
    };
    if (type.fixedCount == 0)
        type.clear(list);
    for (lua_Integer i = 1; i <= length; ++i, lua_pop(m_lua, 1)) {
        lua_rawgeti(m_lua, index, i);
        type.fixedCount > 0 ? fill(type.at(list, i - 1)) : type.append(list, fill);
    }
}

void ValueReader::appendJson(std::string& out, int index, int depth) {
    constexpr int maxDepth = 20;
    luaL_checkstack(m_lua, 8, nullptr);
    count(sizeof(double));
    pushUnwrapped(m_lua, index);
    const int top = lua_gettop(m_lua);
    if (lua_isboolean(m_lua, top)) {
        out += lua_toboolean(m_lua, top) ? "true" : "false";
    } else if (lua_type(m_lua, top) == LUA_TSTRING) {
        json::appendText(out, readText(top));
    } else if (!lua_istable(m_lua, top)) {
        json::appendNumber(out, readNumber(top, {}));
    } else if (depth == maxDepth) {
        refuse("The table is nested too deeply, or holds itself.");
    } else {
        const bool isList = countKeys(m_lua, top) == static_cast<lua_Integer>(lua_rawlen(m_lua, top));
        // Lua keeps no order among named keys, so they are sorted.
        std::map<std::pair<lua_Integer, std::string>, std::string> entries;
        for (lua_pushnil(m_lua); lua_next(m_lua, top); lua_pop(m_lua, 1)) {
            const auto key = isList ? std::pair(lua_tointeger(m_lua, -2), std::string())
                                    : std::pair(lua_Integer{0}, json::inQuotes(readText(-2)) + ": ");
            appendJson(entries[key], lua_gettop(m_lua), depth + 1);
        }
        std::string inside;
        for (const auto& [key, text] : entries)
            inside += (inside.empty() ? "" : ", ") + key.second + text;
        out += isList ? '[' + inside + ']' : '{' + inside + '}';
    }
    lua_pop(m_lua, 1);
}

} // namespace boxwright
