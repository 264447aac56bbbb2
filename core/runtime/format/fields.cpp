#include "core/runtime/format/fields.h"

namespace boxwright {

const Field* FieldTable::find(std::string_view key) const {
    for (const Field& field : fields)
        if (field.key == key)
            return &field;
    return nullptr;
}

std::string_view FieldTable::idOf(const void* record) const {
    if (fields.empty() || fields.front().reference != Reference::Self)
        return {};
    return fields.front().type->text(fields.front().in(record));
}

const UnknownKeys* FieldTable::unknownKeysOf(const void* record) const {
    if (!unknownKeysOffset)
        return nullptr;
    return reinterpret_cast<const UnknownKeys*>(static_cast<const char*>(record) + *unknownKeysOffset);
}

void forEachKey(const FieldTable& table, const void* record, const std::function<void(KeyInRecord)>& visit) {
    for (const Field& field : table.fields) {
        visit({&field, &table, record});
        if (field.type->kind == ValueKind::Variant) {
            const auto [alternative, chosen] = field.type->recordIn(field.in(record));
            forEachKey(alternative, chosen, visit);
        }
    }
}

KeyInRecord findKey(const FieldTable& table, const void* record, std::string_view key) {
    if (const Field* field = table.find(key))
        return {field, &table, record};
    for (const Field& field : table.fields)
        if (field.type->kind == ValueKind::Variant) {
            const auto [alternative, chosen] = field.type->recordIn(field.in(record));
            return findKey(alternative, chosen, key);
        }
    return {};
}

} // namespace boxwright
