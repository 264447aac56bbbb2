#include "core/runtime/level/keyed_field.h"

#include "core/runtime/format/record_file.h"
#include "core/runtime/format/tables/material_fields.h"

namespace boxwright {
namespace {

template <class Value>
Field bareFieldOf() {
    return {.key = "value", .type = &typeOf<Value>()};
}

KeyedValue blankOf(ValueKind kind) {
    switch (kind) {
    case ValueKind::Flag: return false;
    case ValueKind::Integer: return 0;
    case ValueKind::Number: return 0.0;
    case ValueKind::Vector: return Vec2();
    case ValueKind::Color: return Color();
    default: return std::string();
    }
}

/// Null for an optional that is not set.
const void* contentOf(const ValueType& type, const void* value) {
    if (type.kind != ValueKind::Optional)
        return value;
    const void* found = nullptr;
    type.forEach(value, [&](const void* element) { found = element; });
    return found;
}

} // namespace

RawJson jsonOf(const KeyedValue& value) {
    return std::visit([]<class Value>(const Value& one) { return writeField(bareFieldOf<Value>(), &one); },
                      value);
}

std::optional<KeyedField> KeyedField::find(const FieldTable& table, const void* record,
                                           std::string_view key) {
    const std::size_t slash = key.find('/');
    const Field* field = table.find(key.substr(0, slash));
    if (!field || slash == std::string_view::npos)
        return field && field->isKeyable ? std::optional(KeyedField(*field, record)) : std::nullopt;
    const std::string_view rest = key.substr(slash + 1);
    if (field->type == &typeOf<Properties>()) {
        const auto& properties = *static_cast<const Properties*>(field->in(record));
        const auto found = std::ranges::find(properties, rest, &Property::id);
        if (found == properties.end())
            return std::nullopt;
        const auto [kind, content] = typeOf<decltype(Property::content)>().recordIn(&found->content);
        return find(kind, content, "value");
    }
    const void* inner = contentOf(*field->type, field->in(record));
    const FieldTable* innerTable = field->type->element ? field->type->element->table : nullptr;
    return inner && innerTable && field->type->kind == ValueKind::Optional ? find(*innerTable, inner, rest)
                                                                           : std::nullopt;
}

const ValueType& KeyedField::plainType() const {
    return m_field->type->kind == ValueKind::Optional ? *m_field->type->element : *m_field->type;
}

bool KeyedField::eases() const {
    return plainType().kind != ValueKind::Flag && plainType().kind != ValueKind::Text;
}

KeyedValue KeyedField::read() const {
    KeyedValue value = blankOf(plainType().kind);
    if (const void* content = contentOf(*m_field->type, m_field->in(m_record)))
        std::visit([&](auto& one) { plainType().assign(&one, content); }, value);
    return value;
}

void KeyedField::write(const KeyedValue& value) const {
    const void* from = std::visit([](const auto& one) -> const void* { return &one; }, value);
    void* place = m_field->in(const_cast<void*>(m_record));
    if (m_field->type->kind == ValueKind::Optional)
        m_field->type->append(place, [this, from](void* element) { plainType().assign(element, from); });
    else
        plainType().assign(place, from);
}

std::optional<KeyedValue> KeyedField::parse(const RawJson& json) const {
    const auto isWithin = [this](double number) {
        return number >= m_field->least && number <= m_field->greatest;
    };
    const auto readInto = [&]<class Value>(Value& one) {
        if (!readField(bareFieldOf<Value>(), &one, json))
            return false;
        if constexpr (std::is_same_v<Value, Vec2>)
            return isWithin(one.x) && isWithin(one.y);
        else if constexpr (std::is_same_v<Value, double> || std::is_same_v<Value, int>)
            return isWithin(one);
        else
            return true;
    };
    KeyedValue value = blankOf(plainType().kind);
    return json != RawJson() && std::visit(readInto, value) ? std::optional(value) : std::nullopt;
}

} // namespace boxwright
