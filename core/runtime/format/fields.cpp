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

} // namespace boxwright
