// Field tables: each field is declared once, and reading, writing, checking and the inspector walk the table.
#pragma once
#include "core/runtime/format/value_type.h"

#include <memory>

namespace boxwright {

enum class Unit {
    None,
    Meters,
    Radians,
    Seconds,
    MetersPerSecond,
    RadiansPerSecond,
    MetersPerSecondSquared,
    Kilograms,
    KilogramsPerSquareMeter,
    KilogramSquareMeters,
    Hertz,
    Share,
    Watts,
    NewtonSeconds,
    Newtons,
    NewtonMeters,
};

/// What a text field names.
enum class Reference {
    None,
    Self,
    File,
    Library,
    Map,
    Sheet,
    Sound,
    Level,  ///< A project, or in an export that project's level.
    Output, ///< A file to be written.
    Material,
    PairSide,
    Effect,
    CollisionLayer,
    Layer,
    Prefab,
    Property,
    Choice,
    Animation, ///< One of the body's own.
    Item,
    Body,
    Joint,
    Sequence
};

constexpr bool isPath(Reference reference) {
    return reference >= Reference::File && reference <= Reference::Output;
}

/// Whether the path is that of a picture inside the editor. An export puts a copy beside the level.
constexpr bool isBuiltIn(std::string_view path) {
    return path.starts_with(":/");
}

/// A key that this version does not know, kept so that saving loses nothing.
struct UnknownKey {
    std::string key;
    std::string json;
    std::string
        within; ///< Such as "/properties/speed", if it stood in an inner record that keeps none itself.
    std::string remedy; ///< For such a one: the nearest known key.
    bool operator==(const UnknownKey&) const = default;
};

using UnknownKeys = std::vector<UnknownKey>;

struct Field {
    std::string_view key;
    std::string_view label; ///< Empty for a field that the inspector does not show.
    std::string_view help;
    const ValueType* type = nullptr;
    std::ptrdiff_t offset = 0;
    Unit unit = Unit::None;
    double least = -1e12; ///< The range holds for every number in the value.
    double greatest = 1e12;
    Reference reference = Reference::None;
    int since = 1; ///< The first format version that has it.
    bool isRequired = false;
    bool isAlwaysWritten = false;
    bool allowsSlash = false; ///< In an id.
    bool isKeyable = false;   ///< It can change while the level runs, so a track may key it.
    std::string_view section; ///< The folded part of the inspector that holds it; empty for a common field.
    std::function<bool(const void* record)> appliesTo; ///< Whether it has any effect on this record.

    void* in(void* record) const { return static_cast<char*>(record) + offset; }

    const void* in(const void* record) const { return static_cast<const char*>(record) + offset; }

    Field& measured(Unit value) {
        unit = value;
        return *this;
    }

    Field& within(double from, double to) {
        least = from;
        greatest = to;
        return *this;
    }

    Field& within(double size) { return within(-size, size); }

    Field& names(Reference value) {
        reference = value;
        return *this;
    }

    Field& addedIn(int version) {
        since = version;
        return *this;
    }

    Field& keyable() {
        isKeyable = true;
        return *this;
    }

    Field& required() {
        isRequired = true;
        return alwaysWritten();
    }

    Field& alwaysWritten() {
        isAlwaysWritten = true;
        return *this;
    }

    Field& under(std::string_view name) {
        section = name;
        return *this;
    }

    template <class Record>
    Field& onlyIf(bool (*test)(const Record&)) {
        appliesTo = [test](const void* record) { return test(*static_cast<const Record*>(record)); };
        return *this;
    }
};

struct FieldTable {
    std::string_view noun; ///< Names the record in messages; for a variant's alternative, its "kind".
    std::vector<Field> fields;
    std::string_view kind; ///< Set for one kind of a record that comes in kinds: its value of "kind".
    std::shared_ptr<const void> defaults;
    std::optional<std::ptrdiff_t> unknownKeysOffset; ///< Set if the record has a member `unknownKeys`.
    bool oneKeyPerLine = false;
    int since = 1; ///< For an alternative or a kind: the first format version that has it.

    const Field* find(std::string_view key) const;
    /// Empty if the record has no id.
    std::string_view idOf(const void* record) const;
    const UnknownKeys* unknownKeysOf(const void* record) const;
};

/// A field, and the struct that it is a member of.
struct KeyInRecord {
    const Field* field = nullptr; ///< Null if there is no such key.
    const FieldTable* table = nullptr;
    const void* record = nullptr;

    const void* value() const { return field->in(record); }
};

/// Visits the keys that the record has in a file: its own, and those of its variant's chosen alternative.
void forEachKey(const FieldTable& table, const void* record, const std::function<void(KeyInRecord)>& visit);
KeyInRecord findKey(const FieldTable& table, const void* record, std::string_view key);

template <class Record>
class FieldTableBuilder {
public:
    explicit FieldTableBuilder(std::string_view noun) {
        m_table.noun = noun;
        m_table.defaults = m_defaults;
        if constexpr (requires { m_defaults->unknownKeys; })
            m_table.unknownKeysOffset = offsetOf(m_defaults->unknownKeys);
    }

    template <class Value, class Owner>
    Field& add(Value Owner::* member, std::string_view key, std::string_view label, std::string_view help) {
        Field& field = m_table.fields.emplace_back();
        field.key = key;
        field.label = label;
        field.help = help;
        field.type = &typeOf<Value>();
        field.offset = offsetOf((*m_defaults).*member);
        return field;
    }

    template <class Value, class Owner>
    Field& addId(Value Owner::* member) {
        return add(member, "id", "", "Unique among its siblings, and without a slash.")
            .required()
            .names(Reference::Self);
    }

    /// Takes over another table's field, for a member of the same type.
    template <class Value, class Owner>
    Field& borrow(const FieldTable& other, std::string_view key, Value Owner::* member) {
        Field& field = m_table.fields.emplace_back(*other.find(key));
        field.offset = offsetOf((*m_defaults).*member);
        field.appliesTo = nullptr;
        return field;
    }

    /// Takes over the fields of a base struct.
    template <class Base>
    void include() {
        const std::ptrdiff_t shift = offsetOf(static_cast<const Base&>(*m_defaults));
        for (Field field : fieldsOf(Tag<Base>{}).fields) {
            field.offset += shift;
            if (field.appliesTo)
                field.appliesTo = [shift, test = field.appliesTo](const void* record) {
                    return test(static_cast<const char*>(record) + shift);
                };
            m_table.fields.push_back(std::move(field));
        }
    }

    /// One that was included, to add to it.
    Field& find(std::string_view key) { return const_cast<Field&>(*m_table.find(key)); }

    void writeOneKeyPerLine() { m_table.oneKeyPerLine = true; }

    /// The first kind is the default, and files do not name it.
    void isKind(std::string_view key) { m_table.kind = key; }

    void addedIn(int version) { m_table.since = version; }

    FieldTable finish() { return std::move(m_table); }

private:
    template <class Part>
    std::ptrdiff_t offsetOf(const Part& part) const {
        return reinterpret_cast<const char*>(&part) - reinterpret_cast<const char*>(m_defaults.get());
    }

    std::shared_ptr<const Record> m_defaults = std::make_shared<const Record>();
    FieldTable m_table;
};

/// The table that `declare` fills in, made on the first call.
template <class Record, class Declare>
const FieldTable& declareFields(std::string_view noun, Declare declare) {
    static const FieldTable table = [&] {
        FieldTableBuilder<Record> builder(noun);
        declare(builder);
        return builder.finish();
    }();
    return table;
}

/// For a record that is the level's own, plus the keys that this version does not know.
template <class Record, class Base>
const FieldTable& fieldsLike() {
    return declareFields<Record>(fieldsOf(Tag<Base>{}).noun,
                                 [](FieldTableBuilder<Record>& t) { t.template include<Base>(); });
}

} // namespace boxwright
