#include "core/script/view_edits.h"

#include "core/document/references.h"
#include "core/script/context.h"
#include "core/script/lists.h"
#include "core/script/value_reader.h"

namespace boxwright {
namespace {

ValueReader readerAt(lua_State* lua, const Address& address) {
    return {lua, [lua, address] { return placeOf(subjectOf(lua).document(), address); }};
}

/// The outliner would otherwise show its random id.
void nameIfNameless(ProjectItem& item, std::string_view kind) {
    if (!item.name().empty())
        return;
    const Instance* instance = item.as<Instance>();
    item.name() = instance && !instance->prefab.empty() ? instance->prefab : kind;
    item.name().front() = static_cast<char>(std::toupper(static_cast<unsigned char>(item.name().front())));
}

bool isIdTaken(const Spot& list, const std::string& id) {
    return findEntry(*list.type, list.value, {.id = id}).first != nullptr;
}

/// Reads a new entry for the list and lends it to `use`, with an id that is free or is `replacedId`.
void withNewEntry(lua_State* lua, const Address& address, int value, const std::string& id,
                  const std::string& replacedId, const std::function<void(void*, std::size_t bytes)>& use) {
    const Spot list = liveSpot(lua, {address});
    const ValueType& type = *list.type->element;
    ValueReader reader = readerAt(lua, address);
    type.withBlank([&](void* entry) {
        reader.read(value, *list.field, type, entry);
        if (hasIds(type)) {
            const auto isTaken = [&](const std::string& each) {
                return each != replacedId && isIdTaken(list, each);
            };
            const std::string own(idOfEntry(type, entry));
            if (!id.empty() || (own.empty() && !replacedId.empty()))
                setIdOfEntry(type, entry, id.empty() ? replacedId : id);
            else if (own.empty() || (viewAt(lua, value) && isTaken(own)))
                setIdOfEntry(type, entry, freeIdFor(*list.type, entry, isTaken));
            else if (isTaken(own))
                reader.refuse("The id " + json::inQuotes(own) + " is taken. Leave it out to get a free one.");
            if (address->key == "bodies" && own.empty() && id.empty() && replacedId.empty())
                nameIfNameless(*static_cast<ProjectItem*>(entry), type.recordIn(entry).first.noun);
        }
        use(entry, reader.bytes());
    });
}

/// What refers to a body, joint or sequence follows its id.
void followRenaming(Document& document, const Address& list, const std::string& from, const std::string& to) {
    Renaming renaming;
    for (const auto& [key, ids] :
         {std::pair("bodies", &renaming.items), std::pair("joints", &renaming.joints),
          std::pair("sequences", &renaming.sequences)})
        if (list->key == key)
            (*ids)[from] = to;
    if (!list->owner)
        renameReferences(document, renaming);
    else if (list->owner->owner && list->owner->owner->key == "prefabs")
        document.prefabs.update({list->owner->id},
                                [&](Prefab& prefab) { visitReferences(prefab, std::cref(renaming)); });
}

void rename(lua_State* lua, View& view, const std::string& id, const ValueReader& reader) {
    const Address old = view.address;
    if (id == old->id)
        return;
    const Spot list = liveSpot(lua, {old->owner});
    if (isIdTaken(list, id))
        reader.refuse("The id " + json::inQuotes(id) + " is taken.");
    const Spot spot = liveSpot(lua, view);
    Document& document = subjectOf(lua).change();
    spot.type->withBlank([&](void* entry) {
        spot.type->assign(entry, spot.value);
        setIdOfEntry(*spot.type, entry, id);
        changeAt(document, old->owner, [&](void* entries) {
            removeEntry(*list.type, entries, *old);
            insertEntry(*list.type, entries, spot.index, entry);
        });
    });
    if (isKeptById(*list.type))
        followRenaming(document, old->owner, old->id, id);
    view.address = entryIn(old->owner, spot.index, id);
    forgetOrders(lua);
}

void noteLostEntries(lua_State* lua, const ValueType& list) {
    if (list.kind != ValueKind::List || !isKeptById(list))
        return;
    subjectOf(lua).noteRemoval();
    forgetOrders(lua);
}

} // namespace

void setKey(lua_State* lua, View& view, std::string_view key, int value) {
    const Spot spot = liveSpot(lua, view);
    const auto [table, record] = spot.type->recordIn(spot.value);
    const KeyInRecord found = findKey(table, record, key);
    if (!found.field)
        readerAt(lua, view.address)
            .refuse(key == "kind" && !table.kind.empty()
                        ? "An item keeps its kind. Add a new one in its place."
                        : unknownKeyText(key, table, record));
    const Field& field = *found.field;
    const ValueType& type = *field.type;
    ValueReader reader(lua, [&] {
        Place place = placeOf(subjectOf(lua).document(), view.address);
        place.key = key;
        return place;
    });
    const auto readAndSet = [&](void* fresh) {
        if (lua_isnil(lua, value) && !field.isRequired)
            type.assign(fresh, field.in(found.table->defaults.get()));
        else
            reader.read(value, field, type, fresh);
        if (field.reference == Reference::Self && view.address && !view.address->id.empty())
            return rename(lua, view, type.text(fresh), reader);
        if (type.kind == ValueKind::Variant && type.selected(fresh) == type.selected(found.value()))
            return;
        const auto set = [&](void* owner) {
            const auto [ownTable, ownRecord] = spot.type->recordIn(owner);
            type.assign(const_cast<void*>(findKey(ownTable, ownRecord, key).value()), fresh);
        };
        changeAt(subjectOf(lua).change(reader.bytes()), view.address, std::cref(set));
        noteLostEntries(lua, type);
    };
    type.withBlank(std::cref(readAndSet));
}

Address insertInto(lua_State* lua, const Address& list, std::size_t index, int value, const std::string& id) {
    Subject& subject = subjectOf(lua);
    const ValueType& type = *liveSpot(lua, {list}).type;
    if (type.fixedCount > 0)
        readerAt(lua, list).refuse("This list always has " + std::to_string(type.fixedCount) + " entries.");
    Address added;
    withNewEntry(lua, list, value, id, {}, [&](void* entry, std::size_t bytes) {
        Document& document = subject.change(bytes);
        if (!list->owner && list->key == "bodies")
            subject.file(*static_cast<ProjectItem*>(entry));
        changeAt(document, list, [&](void* entries) { insertEntry(type, entries, index, entry); });
        added = entryIn(list, index, std::string(idOfEntry(*type.element, entry)));
    });
    if (isKeptById(type))
        forgetOrders(lua);
    return added;
}

void replaceEntryAt(lua_State* lua, const Address& address, int value) {
    const ValueType& type = *liveSpot(lua, {address->owner}).type;
    // A swap would otherwise end with two copies of one entry, since the second view shows the first change.
    if (const View* given = viewAt(lua, value);
        given && !given->point && given->address && isSameAddress(given->address->owner, address->owner))
        readerAt(lua, address->owner)
            .refuse("To move entries within a list, use table.insert, table.remove or table.sort.");
    withNewEntry(lua, address->owner, value, isKeptById(type) ? address->id : "", address->id,
                 [&](void* entry, std::size_t bytes) {
                     changeAt(subjectOf(lua).change(bytes), address,
                              [&](void* old) { type.element->assign(old, entry); });
                 });
}

void replaceListAt(lua_State* lua, const Address& address, int value) {
    const Spot list = liveSpot(lua, {address});
    ValueReader reader = readerAt(lua, address);
    if (isKeptById(*list.type))
        reader.refuse(
            "This list is always in the order of its ids. Sort a list of your own, as from project:find{}.");
    list.type->withBlank([&](void* fresh) {
        reader.read(value, *list.field, *list.type, fresh);
        changeAt(subjectOf(lua).change(reader.bytes()), address,
                 [&](void* old) { list.type->assign(old, fresh); });
    });
}

void removeEntryAt(lua_State* lua, const Address& entry) {
    liveSpot(lua, {entry});
    const ValueType& type = *liveSpot(lua, {entry->owner}).type;
    if (type.fixedCount > 0)
        readerAt(lua, entry).refuse("This list always has " + std::to_string(type.fixedCount) + " entries.");
    changeAt(subjectOf(lua).change(), entry->owner,
             [&](void* entries) { removeEntry(type, entries, *entry); });
    noteLostEntries(lua, type);
}

} // namespace boxwright
