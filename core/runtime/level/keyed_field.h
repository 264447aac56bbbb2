// A field that a track can key, in one record. The field tables say which there are.
#pragma once
#include "core/runtime/format/fields.h"

namespace boxwright {

using KeyedValue = std::variant<bool, int, double, Vec2, Color, std::string>;

constexpr std::string_view propertyKeyPrefix = "properties/";
constexpr std::string_view animationKey = "animation";

RawJson jsonOf(const KeyedValue& value);

class KeyedField {
public:
    /// Nothing unless the record has a keyable field of that key. It must outlive the result.
    static std::optional<KeyedField> find(const FieldTable& table, const void* record, std::string_view key);

    const Field& field() const { return *m_field; }

    /// Whether it has any effect on its record, as that is now.
    bool applies() const { return !m_field->appliesTo || m_field->appliesTo(m_record); }

    bool eases() const;
    /// An optional number that is not set gives 0.
    KeyedValue read() const;
    /// The value is of the kind that read() gives, and the record is not constant.
    void write(const KeyedValue& value) const;
    /// Nothing if it is of another kind, or out of range.
    std::optional<KeyedValue> parse(const RawJson& json) const;

private:
    KeyedField(const Field& field, const void* record) : m_field(&field), m_record(record) {}

    const ValueType& plainType() const;

    const Field* m_field;
    const void* m_record;
};

} // namespace boxwright
