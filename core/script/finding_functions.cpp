// The functions with which a script finds and selects things.
#include "core/document/edits/measure.h"
#include "core/document/frames/animations.h"
#include "core/document/prefabs/instances.h"
#include "core/geometry/cancellation.h"
#include "core/script/context.h"
#include "core/script/plain_values.h"
#include "core/script/value_reader.h"
#include "core/script/views.h"

namespace boxwright {

struct ItemQuery {
    std::optional<std::string> name;
    std::optional<std::string> tag;
    std::optional<std::string> kind;
    std::optional<std::string> prefab;
    std::optional<Vec2> at;
    std::optional<std::array<Vec2, 2>> within;

    bool operator==(const ItemQuery&) const = default;
};

const FieldTable& fieldsOf(Tag<ItemQuery>) {
    using R = ItemQuery;
    return declareFields<R>("query", [](FieldTableBuilder<R>& t) {
        t.add(&R::name, "name", "", "The item's whole name.");
        t.add(&R::tag, "tag", "", "One that it has. An instance also has the tags of its prefab's bodies.");
        t.add(&R::kind, "kind", "", "body, marker, note, instance or tiles.");
        t.add(&R::prefab, "prefab", "", "The id of the prefab that it is an instance of.");
        t.add(&R::at, "at", "", "A point inside one of its shapes, or in its bounds if it has none.")
            .measured(Unit::Meters);
        t.add(&R::within, "within", "", "Two corners of a rectangle that its bounds touch.")
            .measured(Unit::Meters);
    });
}

namespace {

bool hasTagOrPart(const Document& document, const ProjectItem& item, const std::string& tag) {
    const Instance* instance = item.as<Instance>();
    return item.gameData().hasTag(tag) ||
           (instance && std::ranges::any_of(partsOf(document, *instance).items, [&](const ProjectItem& part) {
                return part.gameData().hasTag(tag);
            }));
}

bool coversPoint(const EditState& state, const ProjectItem& item, Vec2 point) {
    if (const Instance* instance = item.as<Instance>())
        return std::ranges::any_of(partsOf(state.document, *instance).items,
                                   [&](const ProjectItem& part) { return coversPoint(state, part, point); });
    const ProjectItem shown = asShown(state.focus, item);
    const Vec2 local = transformOf(item).inverse()(point);
    return shown.shapes().empty() || std::ranges::any_of(shown.shapes(), [&](const Shape& shape) {
               return hasArea(shape.geometry) && encloses(outlineOf(shape.geometry), local);
           });
}

bool matchesQuery(const EditState& state, const ProjectItem& item, const ItemQuery& query) {
    const Instance* instance = item.as<Instance>();
    if ((query.name && item.name() != *query.name) || (query.kind && item.fields().kind != *query.kind) ||
        (query.prefab && (!instance || instance->prefab != *query.prefab)) ||
        (query.tag && !hasTagOrPart(state.document, item, *query.tag)))
        return false;
    if (!query.at && !query.within)
        return true;
    const Rect bounds = boundsInDocument(state, Selection::of(item.id()));
    return (!query.within || bounds.overlaps(Rect::between(query.within->front(), query.within->back()))) &&
           (!query.at || (bounds.contains(*query.at) && coversPoint(state, item, *query.at)));
}

void appendRecord(lua_State* lua, std::string_view list, const std::string& id) {
    pushView(lua, {entryIn(keyIn({}, list), 0, id)});
    lua_rawseti(lua, -2, static_cast<lua_Integer>(lua_rawlen(lua, -2)) + 1);
}

int findItems(lua_State* lua) {
    requireProject(lua);
    const auto query = readerFor(lua, "find").readRecord<ItemQuery>(2);
    const EditState& state = subjectOf(lua).settled();
    lua_newtable(lua);
    for (const ProjectItem& item : state.document.items) {
        checkIn();
        if (matchesQuery(state, item, query))
            appendRecord(lua, "bodies", item.id().text);
    }
    return 1;
}

int getRecord(lua_State* lua) {
    requireProject(lua);
    for (const char* list : {"bodies", "joints", "sequences"})
        if (const Address entry = entryIn(keyIn({}, list), 0, std::string(textAt(lua, 2)));
            findSpot(subjectOf(lua).document(), entry).value) {
            pushView(lua, {entry});
            return 1;
        }
    lua_pushnil(lua);
    return 1;
}

/// The keys on the way to a record, such as "bodies/path/keys", and its entry in each list on that way.
struct WayToRecord {
    std::string keys;
    std::vector<std::string> ids;
    std::vector<std::size_t> indices;
};

WayToRecord wayTo(const Document& document, const Address& address) {
    if (!address)
        return {};
    WayToRecord way = wayTo(document, address->owner);
    if (address->key.empty()) {
        way.ids.push_back(address->id);
        way.indices.push_back(findSpot(document, address).index);
    } else {
        way.keys += (way.keys.empty() ? "" : "/") + std::string(address->key);
    }
    return way;
}

void selectInBody(EditState& state, const WayToRecord& way) {
    const ItemId body{way.ids[0]};
    Selection& selection = state.selection;
    selection.items.insert(body);
    if (way.keys.starts_with("bodies/animations")) {
        if (state.focus.body != body || state.focus.animation != way.indices[1])
            state.focus = {body, way.indices[1]};
        if (way.indices.size() > 2)
            state.focus.selected.insert(state.focus.frame = way.indices[2]);
    }
    if (way.keys.ends_with("/shapes"))
        selection.shapes.insert(ShapeAddress{{body}, ShapeId{way.ids.back()}});
    else if (way.keys.ends_with("/shapes/points")) {
        const ShapeAddress shape{{body}, {way.ids.rbegin()[1]}};
        selection.shapes.insert(shape);
        selection.points.insert({shape, 0, way.indices.back()});
    } else if (way.keys == "bodies/images")
        selection.images.insert({body, way.ids.back()});
    else if (way.keys == "bodies/path/keys")
        selection.keys.insert({body, way.indices.back()});
}

void selectRecord(EditState& state, const WayToRecord& way) {
    if (way.keys.starts_with("bodies"))
        selectInBody(state, way);
    else if (way.keys == "joints")
        state.selection.joints.insert({way.ids[0]});
    else if (way.keys == "sequences")
        state.selection.sequence = {way.ids[0]};
    else if (way.keys == "sequences/tracks/keys")
        state.selection.trackKeys.insert({{{way.ids[0]}, way.indices[1]}, way.indices[2]});
    else if (way.keys == "sequences/cues")
        state.selection.trackKeys.insert({{{way.ids[0]}, TrackAddress::cues}, way.indices[1]});
    else
        throw EditError("Only the level's items, joints and sequences can be selected, and their parts.");
}

/// The value is a record, an id, or a list of those.
void gatherWays(lua_State* lua, int index, std::vector<WayToRecord>& ways, bool mayBeList) {
    const Document& document = subjectOf(lua).document();
    const View* view = viewAt(lua, index);
    if (lua_type(lua, index) == LUA_TSTRING) {
        const std::string id(textAt(lua, index));
        if (!document.items.find({id}) && !document.joints.find({id}))
            throw EditError("There is no item or joint " + json::inQuotes(id) + '.');
        ways.push_back({document.items.find({id}) ? "bodies" : "joints", {id}, {0}});
    } else if (view && view->address && liveSpot(lua, *view).type->kind != ValueKind::List) {
        ways.push_back(wayTo(document, view->address));
    } else if (mayBeList && (lua_istable(lua, index) || (view && view->address))) {
        for (lua_Integer i = 1; lua_geti(lua, index, i) != LUA_TNIL; ++i, lua_pop(lua, 1))
            gatherWays(lua, lua_gettop(lua), ways, false);
        lua_pop(lua, 1);
    } else {
        throw EditError(std::string("Expected a record of the project, an id or a list of those, found ") +
                        luaL_typename(lua, index) + '.');
    }
}

Edit selectingArguments(lua_State* lua, int first) {
    std::vector<WayToRecord> ways;
    for (int index = first, last = lua_gettop(lua); index <= last; ++index)
        gatherWays(lua, index, ways, true);
    return [gathered = std::move(ways)](EditState& state) {
        state.selection = {};
        state.focus.selected.clear();
        for (const WayToRecord& way : gathered)
            if (way.ids.empty())
                throw EditError(
                    "Only the level's items, joints and sequences can be selected, and their parts.");
            else
                selectRecord(state, way);
        if (!state.selection.joints.empty() && !state.selection.items.empty())
            throw EditError("Joints cannot be selected together with items.");
    };
}

int selectRecords(lua_State* lua) {
    requireProject(lua);
    selectArguments(lua, 2);
    return 0;
}

int listSelected(lua_State* lua) {
    requireProject(lua);
    const Selection& selection = subjectOf(lua).settled().selection;
    lua_newtable(lua);
    for (const ItemId& id : selection.items)
        appendRecord(lua, "bodies", id.text);
    for (const JointId& id : selection.joints)
        appendRecord(lua, "joints", id.text);
    return 1;
}

int measureRecords(lua_State* lua) {
    requireProject(lua);
    const Edit select = selectingArguments(lua, 2);
    const EditState state = edited(subjectOf(lua).settled(), select);
    const Rect bounds = boundsInDocument(state, state.selection);
    if (bounds.isEmpty())
        return 0;
    pushView(lua, {nullptr, bounds.low});
    pushView(lua, {nullptr, bounds.high});
    return 2;
}

} // namespace

void selectArguments(lua_State* lua, int first) {
    subjectOf(lua).changeView(selectingArguments(lua, first));
}

std::vector<ScriptFunction> findingFunctions() {
    return {
        {"project:get",
         guarded<getRecord>,
         {{"id", "string"}},
         {"Body|Joint|Sequence|nil"},
         "The item, joint or sequence with this id."},
        {"project:find",
         guarded<findItems>,
         {{"query?", {}, &typeOf<ItemQuery>()}},
         {"Body[]"},
         "The items that fit every key of the query, in the order of their ids."},
        {"project:select",
         guarded<selectRecords>,
         {{"...", "any"}},
         {},
         "Selects items, joints, a sequence, or parts of those such as shapes, points, keys and frames. It "
         "takes records, ids and lists."},
        {"project:selected",
         guarded<listSelected>,
         {},
         {"Body[]"},
         "The selected items, or else the selected joints."},
        {"project:bounds",
         guarded<measureRecords>,
         {{"...", "any"}},
         {"Vector", "Vector"},
         "The lower left and the upper right corner around items or shapes, at rest."}};
}

} // namespace boxwright
