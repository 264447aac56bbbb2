#include "core/script/lists.h"

#include <unordered_set>

namespace boxwright {
namespace {

/// Calls `use` with the list as the Table that it is.
template <class Use>
auto withTable(const ValueType& type, const void* list, Use use) {
    const auto as = [list]<class Record>(Tag<Record>) -> Table<Record>& {
        return *static_cast<Table<Record>*>(const_cast<void*>(list));
    };
    if (&type == &typeOf<Table<ProjectItem>>())
        return use(as(Tag<ProjectItem>{}));
    if (&type == &typeOf<Table<Joint>>())
        return use(as(Tag<Joint>{}));
    if (&type == &typeOf<Table<Sequence>>())
        return use(as(Tag<Sequence>{}));
    if (&type == &typeOf<Table<Prefab>>())
        return use(as(Tag<Prefab>{}));
    throw std::logic_error("This kind of table is not listed in withTable().");
}

void appendEntry(const ValueType& type, void* list, const void* entry) {
    type.append(list, [&](void* element) { type.element->assign(element, entry); });
}

/// Takes `removed` entries out at the index, and puts `entry` there unless it is null.
void splice(const ValueType& type, void* list, std::size_t index, std::size_t removed, const void* entry) {
    type.withBlank([&](void* rebuilt) {
        for (std::size_t i = 0; i < index; ++i)
            appendEntry(type, rebuilt, type.nth(list, i));
        if (entry)
            appendEntry(type, rebuilt, entry);
        for (std::size_t i = index + removed; i < type.count(list); ++i)
            appendEntry(type, rebuilt, type.nth(list, i));
        type.assign(list, rebuilt);
    });
}

std::size_t bytesBehind(const ValueType& type, const void* value, std::unordered_set<const void*>& seen) {
    std::size_t bytes = 0;
    if (type.kind == ValueKind::Text)
        return type.text(value).size();
    if (type.kind == ValueKind::Raw)
        return static_cast<const RawJson*>(value)->text.size();
    if (type.kind == ValueKind::Record || type.kind == ValueKind::Variant) {
        const auto [table, record] = type.recordIn(value);
        for (const Field& field : table.fields)
            bytes += bytesBehind(*field.type, field.in(record), seen);
    }
    const void* shared = type.identity ? type.identity(value) : nullptr;
    if (type.element && (!shared || seen.insert(shared).second))
        type.forEach(value, [&](const void* element) {
            bytes += type.element->bytes + bytesBehind(*type.element, element, seen);
        });
    return bytes;
}

} // namespace

bool hasIds(const ValueType& type) {
    return type.table && !type.table->fields.empty() &&
           type.table->fields.front().reference == Reference::Self;
}

std::string_view idOfEntry(const ValueType& type, const void* entry) {
    if (!type.table)
        return {};
    const auto [table, record] = type.recordIn(entry);
    return table.idOf(record);
}

void setIdOfEntry(const ValueType& type, void* entry, std::string_view id) {
    const auto [table, record] = type.recordIn(entry);
    const Field& field = *table.find("id");
    field.type->setText(field.in(const_cast<void*>(record)), id);
}

std::string freeIdFor(const ValueType& list, const void* entry,
                      const std::function<bool(const std::string&)>& isTaken) {
    if (isKeptById(list))
        return freeName(randomId(), "-", isTaken);
    const auto [table, record] = list.element->recordIn(entry);
    std::string_view stem = table.noun;
    if (const Field* kind = table.find("kind"); kind && kind->type->kind == ValueKind::Variant)
        stem = kind->type->recordIn(kind->in(record)).first.noun;
    const std::string_view own = table.idOf(record);
    return freeName(own.empty() ? idFromName(std::string(stem)) : std::string(own), "-", isTaken);
}

std::size_t countEntries(const ValueType& type, const void* list) {
    return isKeptById(type) ? withTable(type, list, [](const auto& table) { return table.size(); })
                            : type.count(list);
}

std::pair<const void*, std::size_t> findEntry(const ValueType& type, const void* list,
                                              const AddressStep& step) {
    if (isKeptById(type))
        return {
            withTable(type, list, [&](const auto& table) -> const void* { return table.find({step.id}); }),
            0};
    const std::size_t count = type.count(list);
    const auto isAt = [&](std::size_t i) {
        return i < count && (step.id.empty() || idOfEntry(*type.element, type.nth(list, i)) == step.id);
    };
    if (isAt(step.index))
        return {type.nth(list, step.index), step.index};
    for (std::size_t i = 0; !step.id.empty() && i < count; ++i)
        if (isAt(i))
            return {type.nth(list, i), i};
    return {};
}

void changeEntry(const ValueType& type, void* list, const AddressStep& step, const ValueType::Fill& change) {
    if (isKeptById(type))
        return withTable(type, list, [&](auto& table) {
            table.update({step.id}, [&](auto& record) { change(&record); });
        });
    if (type.unshare)
        type.unshare(list);
    change(const_cast<void*>(findEntry(type, list, step).first));
}

void insertEntry(const ValueType& type, void* list, std::size_t index, const void* entry) {
    if (isKeptById(type) || index == type.count(list))
        appendEntry(type, list, entry);
    else
        splice(type, list, index, 0, entry);
}

void removeEntry(const ValueType& type, void* list, const AddressStep& step) {
    if (isKeptById(type))
        withTable(type, list, [&](auto& table) { table.erase({step.id}); });
    else
        splice(type, list, findEntry(type, list, step).second, 1, nullptr);
}

std::size_t bytesHeldBy(const ValueType& type, const void* value) {
    std::unordered_set<const void*> seen;
    return type.bytes + bytesBehind(type, value, seen);
}

} // namespace boxwright
