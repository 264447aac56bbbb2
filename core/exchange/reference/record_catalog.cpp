#include "core/exchange/reference/record_catalog.h"

#include <algorithm>

namespace boxwright {

const RecordCatalog::Entry* RecordCatalog::find(const ValueType& type) const {
    const auto found = std::ranges::find(m_entries, &type, &Entry::type);
    return found == m_entries.end() ? nullptr : &*found;
}

void RecordCatalog::add(const ValueType& type, const std::string& name, const std::string& prefix,
                        int since) {
    const auto known = std::ranges::find(m_entries, &type, &Entry::type);
    if (known != m_entries.end() && known->since <= since)
        return;
    Entry& entry = known != m_entries.end() ? *known : m_entries.emplace_back(Entry{name, &type});
    entry.since = since;
    entry.kinds.clear();
    for (const FieldTable* kind : type.alternatives)
        entry.kinds.emplace_back(kind->kind, kind);
    if (const Field* variant = type.table->find("kind"))
        for (const FieldTable* kind : variant->type->alternatives)
            entry.kinds.emplace_back(kind->noun, kind);
    addHeldBy(*type.table, entry, prefix);
    for (const auto& [key, kind] : entry.kinds)
        addHeldBy(*kind, entry, prefix);
}

void RecordCatalog::addHeldBy(const FieldTable& table, const Entry& owner, const std::string& prefix) {
    const auto isTaken = [this](const std::string& name) {
        return std::ranges::count(m_entries, name, &Entry::name) > 0;
    };
    for (const Field& field : table.fields) {
        const ValueType* type = field.type;
        while (type->element)
            type = type->element;
        if (type->kind != ValueKind::Record)
            continue;
        const std::string noun(type->table->noun);
        const std::array names{noun, prefix.empty() ? noun : prefix + ' ' + noun, owner.name + ' ' + noun,
                               owner.name + ' ' + std::string(field.key) + ' ' + noun};
        add(*type, *std::find_if_not(names.begin(), names.end() - 1, isTaken), prefix,
            std::max({owner.since, table.since, field.since}));
    }
}

} // namespace boxwright
