#include "core/script/views.h"

#include "core/script/context.h"
#include "core/script/lists.h"
#include "core/script/plain_values.h"
#include "core/script/value_reader.h"
#include "core/script/view_edits.h"

namespace boxwright {
namespace {

// The addresses of these are keys in Lua's registry.
constexpr char viewMetatableKey = 'v';
constexpr char methodsKey = 'm';
constexpr char ordersKey = 'o';

View& checkedView(lua_State* lua, int index) {
    if (View* view = viewAt(lua, index))
        return *view;
    throw EditError("Expected a part of the project.");
}

/// A change to a copy would be lost, so the table on the stack is wrapped to refuse it.
void makeReadOnly(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, "readOnly");
    lua_insert(lua, -2);
    lua_call(lua, 1, 1);
}

/// `address` is asked only for what becomes a view.
void pushSpot(lua_State* lua, const Spot& spot, const auto& address) {
    const ValueKind kind = spot.value ? spot.type->kind : ValueKind::Flag;
    if (kind == ValueKind::Vector)
        return pushView(lua, {address(), *static_cast<const Vec2*>(spot.value)});
    if (kind == ValueKind::Record || kind == ValueKind::List)
        return pushView(lua, {address()});
    pushPlain(lua, spot, subjectOf(lua).folder());
    if (kind == ValueKind::Raw)
        makeReadOnly(lua);
}

/// Pushes the ids of a list that is kept by id, as they were when this view first needed them. So a loop over
/// the list may add and remove entries.
void pushOrder(lua_State* lua, int view, const Spot& list) {
    if (lua_getiuservalue(lua, view, 1) == LUA_TTABLE)
        return;
    lua_pop(lua, 1);
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &ordersKey) != LUA_TTABLE) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &ordersKey);
    }
    const std::string name = describe(placeOf(subjectOf(lua).document(), viewAt(lua, view)->address));
    if (lua_getfield(lua, -1, name.c_str()) != LUA_TTABLE) {
        lua_pop(lua, 1);
        lua_createtable(lua, static_cast<int>(countEntries(*list.type, list.value)), 0);
        lua_Integer count = 0;
        list.type->forEach(list.value, [&](const void* entry) {
            pushText(lua, idOfEntry(*list.type->element, entry));
            lua_rawseti(lua, -2, ++count);
        });
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, name.c_str());
    }
    lua_remove(lua, -2);
    lua_pushvalue(lua, -1);
    lua_setiuservalue(lua, view, 1);
}

/// The entry that the key at index 2 names in the list at index 1: by its number or its id. Null if there is
/// none.
Address entryNamed(lua_State* lua, const View& view, const Spot& list) {
    const ValueType& type = *list.type;
    if (lua_type(lua, 2) == LUA_TSTRING && hasIds(*type.element)) {
        const std::string id(textAt(lua, 2));
        const auto [entry, index] = findEntry(type, list.value, {.id = id});
        return entry && !id.empty() ? entryIn(view.address, index, id) : nullptr;
    }
    const lua_Integer number = lua_type(lua, 2) == LUA_TNUMBER ? lua_tointeger(lua, 2) : 0;
    if (number < 1)
        return nullptr;
    const auto index = static_cast<std::size_t>(number - 1);
    if (!isKeptById(type))
        return index < type.count(list.value)
                   ? entryIn(view.address, index,
                             std::string(idOfEntry(*type.element, type.nth(list.value, index))))
                   : nullptr;
    pushOrder(lua, 1, list);
    const Address entry = lua_rawgeti(lua, -1, number) == LUA_TSTRING
                              ? entryIn(view.address, index, std::string(textAt(lua, -1)))
                              : nullptr;
    lua_pop(lua, 2);
    return entry;
}

/// For the key at index 2. Null unless that is 1, 2, "x" or "y".
double Vec2::* coordinateNamed(lua_State* lua) {
    const bool isText = lua_type(lua, 2) == LUA_TSTRING;
    if (isText ? textAt(lua, 2) == "x" : lua_tointeger(lua, 2) == 1)
        return &Vec2::x;
    return (isText ? textAt(lua, 2) == "y" : lua_tointeger(lua, 2) == 2) ? &Vec2::y : nullptr;
}

/// An instance has no shapes, but a loop over every item's shapes should not have to ask.
bool isListOfOtherKind(const ValueType& type, std::string_view key) {
    return std::ranges::any_of(type.alternatives, [&](const FieldTable* kind) {
        return kind->find(key) && kind->find(key)->type->kind == ValueKind::List;
    });
}

void pushKey(lua_State* lua, const View& view, std::string_view key) {
    if (!view.address && key == "joints")
        subjectOf(lua).dropDanglingReferences();
    const Spot spot = liveSpot(lua, view);
    const auto [table, record] = spot.type->recordIn(spot.value);
    if (const KeyInRecord found = findKey(table, record, key); found.field) {
        pushSpot(lua, spotOf(*found.field, *found.field->type, found.value()),
                 [&] { return keyIn(view.address, found.field->key); });
    } else if (key == "kind" && !table.kind.empty()) {
        pushText(lua, table.kind);
    } else if (isListOfOtherKind(*spot.type, key)) {
        lua_newtable(lua);
        makeReadOnly(lua);
    } else if (!view.address) {
        lua_rawgetp(lua, LUA_REGISTRYINDEX, &methodsKey);
        lua_getfield(lua, -1, std::string(key).c_str());
    } else {
        lua_pushnil(lua);
    }
}

int readView(lua_State* lua) {
    const View& view = checkedView(lua, 1);
    if (view.point) {
        const auto coordinate = coordinateNamed(lua);
        coordinate ? lua_pushnumber(lua, *view.point.*coordinate) : lua_pushnil(lua);
        return 1;
    }
    const Spot spot = liveSpot(lua, view);
    if (spot.type->kind == ValueKind::Record) {
        lua_type(lua, 2) == LUA_TSTRING ? pushKey(lua, view, textAt(lua, 2)) : lua_pushnil(lua);
    } else if (const Address entry = entryNamed(lua, view, spot); !entry) {
        lua_pushnil(lua);
    } else if (isKeptById(*spot.type)) {
        pushView(lua, {entry});
    } else {
        pushSpot(lua, {spot.field, spot.type->element, spot.type->nth(spot.value, entry->index)},
                 [&] { return entry; });
    }
    return 1;
}

void setCoordinate(lua_State* lua, View& view) {
    Subject& subject = subjectOf(lua);
    ValueReader reader(lua, [&] { return placeOf(subject.document(), view.address); });
    const auto coordinate = coordinateNamed(lua);
    if (!coordinate)
        reader.refuse("A point has only [1] and [2], which are also called x and y.");
    double number = 0;
    reader.read(3, view.address ? *liveSpot(lua, view).field : Field(), typeOf<double>(), &number);
    if (view.address)
        changeAt(subject.change(), view.address,
                 [&](void* point) { *static_cast<Vec2*>(point).*coordinate = number; });
    *view.point.*coordinate = number;
}

std::size_t lengthOfList(lua_State* lua, const Spot& list) {
    const bool hasOrder = lua_getiuservalue(lua, 1, 1) == LUA_TTABLE;
    const std::size_t length = hasOrder ? lua_rawlen(lua, -1) : countEntries(*list.type, list.value);
    lua_pop(lua, 1);
    return length;
}

void setEntry(lua_State* lua, const View& view, const Spot& list) {
    const std::size_t length = lengthOfList(lua, list);
    const bool isNext =
        lua_type(lua, 2) == LUA_TNUMBER && lua_tointeger(lua, 2) == static_cast<lua_Integer>(length) + 1;
    const bool isId = lua_type(lua, 2) == LUA_TSTRING && hasIds(*list.type->element);
    if (const Address entry = isNext ? nullptr : entryNamed(lua, view, list))
        return lua_isnil(lua, 3) ? removeEntryAt(lua, entry) : replaceEntryAt(lua, entry, 3);
    ValueReader reader(lua, [&] { return placeOf(subjectOf(lua).document(), view.address); });
    if (!isNext && !isId)
        reader.refuse("The list has " + std::to_string(length) + " entries, and can grow only at its end.");
    std::string id;
    if (isId)
        reader.read(2, *list.type->element->table->find("id"), typeOf<std::string>(), &id);
    if (!lua_isnil(lua, 3))
        insertInto(lua, view.address, length, 3, id);
}

int writeView(lua_State* lua) {
    View& view = checkedView(lua, 1);
    if (view.point)
        setCoordinate(lua, view);
    else if (const Spot spot = liveSpot(lua, view); spot.type->kind == ValueKind::List)
        setEntry(lua, view, spot);
    else
        setKey(lua, view, textAt(lua, 2), 3);
    return 0;
}

int measureView(lua_State* lua) {
    const View& view = checkedView(lua, 1);
    const Spot spot = view.point ? Spot() : liveSpot(lua, view);
    const std::size_t length = view.point                           ? 2
                               : spot.type->kind == ValueKind::List ? lengthOfList(lua, spot)
                                                                    : 0;
    lua_pushinteger(lua, static_cast<lua_Integer>(length));
    return 1;
}

/// As Lua's `next`: a record's keys in the order of the file, or a list's numbers.
int nextInView(lua_State* lua) {
    const View& view = checkedView(lua, 1);
    const Spot spot = view.point ? Spot() : liveSpot(lua, view);
    if (view.point || spot.type->kind == ValueKind::List) {
        const lua_Integer next = lua_tointeger(lua, 2) + 1;
        lua_pushinteger(lua, next);
        return lua_geti(lua, 1, next) == LUA_TNIL ? 1 : 2;
    }
    const auto [table, record] = spot.type->recordIn(spot.value);
    std::vector<std::string_view> keys(table.kind.empty() ? 0 : 1, "kind");
    forEachKey(table, record, [&](KeyInRecord key) {
        if (spotOf(*key.field, *key.field->type, key.value()).value)
            keys.push_back(key.field->key);
    });
    const std::size_t next =
        lua_isnoneornil(lua, 2) ? 0 : std::ranges::find(keys, textAt(lua, 2)) - keys.begin() + 1;
    if (next >= keys.size())
        return 0;
    pushText(lua, keys[next]);
    lua_pushvalue(lua, -1);
    lua_gettable(lua, 1);
    return 2;
}

int iterateView(lua_State* lua) {
    lua_pushcfunction(lua, guarded<nextInView>);
    lua_pushvalue(lua, 1);
    return 2;
}

int compareViews(lua_State* lua) {
    const View& a = checkedView(lua, 1);
    const View& b = checkedView(lua, 2);
    lua_pushboolean(lua, a.point || b.point ? a.point == b.point : isSameAddress(a.address, b.address));
    return 1;
}

int describeView(lua_State* lua) {
    const View& view = checkedView(lua, 1);
    pushText(lua, view.point
                      ? '{' + json::numberText(view.point->x) + ", " + json::numberText(view.point->y) + '}'
                  : view.address ? describe(placeOf(subjectOf(lua).document(), view.address))
                                 : "project");
    return 1;
}

template <char Operation>
int calculate(lua_State* lua) {
    ValueReader reader = readerFor(lua, "arithmetic");
    const auto operand = [&](int index) {
        Vec2 point{lua_tonumber(lua, index), lua_tonumber(lua, index)};
        if (lua_type(lua, index) != LUA_TNUMBER || Operation == '+' || Operation == '-')
            reader.read(index, {}, typeOf<Vec2>(), &point);
        return point;
    };
    const Vec2 a = operand(1);
    const Vec2 b = operand(2);
    pushView(lua, {nullptr, Operation == '+'   ? a + b
                            : Operation == '-' ? a - b
                            : Operation == '*' ? Vec2{a.x * b.x, a.y * b.y}
                            : Operation == '/' ? Vec2{a.x / b.x, a.y / b.y}
                                               : -a});
    return 1;
}

int releaseView(lua_State* lua) {
    viewAt(lua, 1)->address.reset();
    return 0;
}

} // namespace

void openViews(lua_State* lua, int methods) {
    lua_pushvalue(lua, methods);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &methodsKey);
    static constexpr std::array<luaL_Reg, 13> events{{{"__index", guarded<readView>},
                                                      {"__newindex", guarded<writeView>},
                                                      {"__len", guarded<measureView>},
                                                      {"__pairs", iterateView},
                                                      {"__eq", guarded<compareViews>},
                                                      {"__tostring", guarded<describeView>},
                                                      {"__add", guarded<calculate<'+'>>},
                                                      {"__sub", guarded<calculate<'-'>>},
                                                      {"__mul", guarded<calculate<'*'>>},
                                                      {"__div", guarded<calculate<'/'>>},
                                                      {"__unm", guarded<calculate<'u'>>},
                                                      {"__gc", releaseView},
                                                      {}}};
    lua_newtable(lua);
    luaL_setfuncs(lua, events.data(), 0);
    for (const char* key : {"__metatable", "__name"}) {
        pushText(lua, "view");
        lua_setfield(lua, -2, key);
    }
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &viewMetatableKey);
}

void pushView(lua_State* lua, View view) {
    // The padding makes Lua's bound on memory count the address too.
    new (lua_newuserdatauv(lua, sizeof(View) + sizeof(AddressStep), 1)) View(std::move(view));
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &viewMetatableKey);
    lua_setmetatable(lua, -2);
}

View* viewAt(lua_State* lua, int index) {
    if (lua_type(lua, index) != LUA_TUSERDATA || !lua_getmetatable(lua, index))
        return nullptr;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &viewMetatableKey);
    const bool isView = lua_rawequal(lua, -1, -2) != 0;
    lua_pop(lua, 2);
    return isView ? static_cast<View*>(lua_touserdata(lua, index)) : nullptr;
}

Spot liveSpot(lua_State* lua, const View& view) {
    const Document& document = subjectOf(lua).document();
    const Spot spot = findSpot(document, view.address);
    if (!spot.value)
        throw EditError(describe(placeOf(document, view.address)) + ": It is no longer in the project.");
    return spot;
}

void pushCopyOfView(lua_State* lua, int index) {
    const View& view = checkedView(lua, index);
    pushPlain(lua, view.point ? Spot{nullptr, &typeOf<Vec2>(), &*view.point} : liveSpot(lua, view),
              subjectOf(lua).folder());
}

void forgetOrders(lua_State* lua) {
    lua_pushnil(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &ordersKey);
}

std::string unknownKeyText(std::string_view key, const FieldTable& table, const void* record) {
    const Field* kind = table.find("kind");
    const FieldTable* alternative = kind && kind->type->kind == ValueKind::Variant
                                        ? &kind->type->recordIn(kind->in(record)).first
                                        : nullptr;
    const std::string_view kindName = alternative ? alternative->noun : table.kind;
    const std::string remedy = unknownKeyProblem(key, table, alternative).remedy;
    return "There is no key " + json::inQuotes(key.substr(0, 60)) +
           (kindName.empty() ? "" : " for the kind " + json::inQuotes(kindName)) + '.' +
           (remedy.empty() ? "" : ' ' + remedy);
}

} // namespace boxwright
