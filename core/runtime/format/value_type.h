// Describes a field's C++ type at run time, so that code which walks field tables needs no templates.
#pragma once
#include <boxwright/level.h>
#include <boxwright/out_of_line.h>

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace boxwright {

struct FieldTable;

/// Selects the overload of fieldsOf() for a record, or of optionsOf() for an enum.
template <class T>
using Tag = std::type_identity<T>;

/// One value of an enum, whose values must count up from 0.
struct Option {
    std::string_view key;
    std::string_view label;
    int since = 1; ///< The first format version that has it.
};

enum class ValueKind {
    Raw,
    Flag,
    Integer,
    Number,
    Text,
    Vector,
    Color,
    Choice,
    Record,
    Variant, ///< Of records. The chosen one's keys stand beside its "kind" in the owner's object.
    Optional,
    List,
};

struct ValueType {
    using Visit = std::function<void(const void*)>;
    using Fill = std::function<void(void*)>;

    ValueKind kind = ValueKind::Flag;
    bool (*equal)(const void*, const void*) = nullptr;
    void (*assign)(void* to, const void* from) = nullptr;
    void (*withBlank)(const Fill&) = nullptr; ///< Lends a new value of this type for the length of the call.
    std::size_t bytes = 0;                    ///< Of the value itself, without what it points to.

    const std::string& (*text)(const void*) = nullptr; ///< Text
    void (*setText)(void*, std::string_view) = nullptr;

    std::span<const Option> options;                ///< Choice
    std::vector<const FieldTable*> alternatives;    ///< Variant, and a record that comes in kinds
    std::size_t (*selected)(const void*) = nullptr; ///< All three
    void (*select)(void*, std::size_t) = nullptr;
    const void* (*chosen)(const void*) = nullptr; ///< The alternative that is selected.

    const FieldTable* table = nullptr; ///< Record. Of one that comes in kinds, that of the first kind.

    /// The table of a record's own kind, and the struct which that table describes.
    std::pair<const FieldTable&, const void*> recordIn(const void* value) const {
        if (alternatives.empty())
            return {*table, value};
        return {*alternatives[selected(value)], chosen(value)};
    }

    const ValueType* element = nullptr; ///< Optional and list
    void (*forEach)(const void*, const Visit&) = nullptr;
    void (*append)(void*, const Fill&) = nullptr;
    void (*clear)(void*) = nullptr;

    /// Set for a list that is kept by position, as opposed to a table that is kept by id.
    std::size_t (*count)(const void*) = nullptr;
    const void* (*nth)(const void*, std::size_t) = nullptr;

    /// Set for a list of exactly so many elements, which has at() in place of append() and clear().
    std::size_t fixedCount = 0;
    void* (*at)(void*, std::size_t) = nullptr;

    /// Set for a SharedList. What forEach() visits may be changed in place only after unshare().
    const void* (*identity)(const void*) = nullptr;
    void (*unshare)(void*) = nullptr;
};

template <class T>
const ValueType& typeOf();

namespace detail {

template <class T, template <class...> class Template>
constexpr bool isInstance = false;
template <template <class...> class Template, class... Arguments>
constexpr bool isInstance<Template<Arguments...>, Template> = true;

/// For std::string, and for typed ids, which keep theirs in a member `text`.
template <class T>
void describeText(ValueType& type) {
    static constexpr auto stringOf = [](auto& value) -> auto& {
        if constexpr (std::is_same_v<T, std::string>)
            return value;
        else
            return value.text;
    };
    type.kind = ValueKind::Text;
    type.text = [](const void* value) -> const std::string& {
        return stringOf(*static_cast<const T*>(value));
    };
    type.setText = [](void* value, std::string_view text) { stringOf(*static_cast<T*>(value)) = text; };
}

template <class T>
void describeChoice(ValueType& type) {
    type.kind = ValueKind::Choice;
    type.options = optionsOf(Tag<T>{});
    type.selected = [](const void* value) { return static_cast<std::size_t>(*static_cast<const T*>(value)); };
    type.select = [](void* value, std::size_t index) { *static_cast<T*>(value) = static_cast<T>(index); };
}

/// For a variant, and for a record that comes in kinds, which keeps its variant in a member `kind`.
template <class T, class... Records>
void describeAlternatives(ValueType& type, Tag<std::variant<Records...>>) {
    static constexpr auto variantOf = [](const void* value) -> const auto& {
        if constexpr (isInstance<T, std::variant>)
            return *static_cast<const T*>(value);
        else
            return static_cast<const T*>(value)->kind;
    };
    type.alternatives = {&fieldsOf(Tag<Records>{})...};
    type.kind = isInstance<T, std::variant> ? ValueKind::Variant : ValueKind::Record;
    type.table = isInstance<T, std::variant> ? nullptr : type.alternatives.front();
    type.selected = [](const void* value) { return variantOf(value).index(); };
    type.select = [](void* value, std::size_t index) {
        static const std::vector<T> blanks{Records{}...};
        *static_cast<T*>(value) = blanks[index];
    };
    type.chosen = [](const void* value) {
        return std::visit([](const auto& record) -> const void* { return &record; }, variantOf(value));
    };
}

template <class T>
void describeOptional(ValueType& type) {
    type.kind = ValueKind::Optional;
    type.element = &typeOf<typename T::value_type>();
    type.forEach = [](const void* value, const ValueType::Visit& visit) {
        if (const T& optional = *static_cast<const T*>(value))
            visit(&*optional);
    };
    type.append = [](void* value, const ValueType::Fill& fill) { fill(&static_cast<T*>(value)->emplace()); };
    type.clear = [](void* value) { static_cast<T*>(value)->reset(); };
}

template <class T>
void describeElements(ValueType& type) {
    type.kind = ValueKind::List;
    type.element = &typeOf<typename T::value_type>();
    type.forEach = [](const void* value, const ValueType::Visit& visit) {
        for (const auto& element : *static_cast<const T*>(value))
            visit(&element);
    };
    if constexpr (requires(const T& list) { list[0]; }) {
        type.count = [](const void* value) -> std::size_t { return static_cast<const T*>(value)->size(); };
        type.nth = [](const void* value, std::size_t index) -> const void* {
            return &(*static_cast<const T*>(value))[index];
        };
    }
}

template <class T>
void describeArray(ValueType& type) {
    describeElements<T>(type);
    type.fixedCount = std::tuple_size_v<T>;
    type.at = [](void* value, std::size_t index) -> void* { return &(*static_cast<T*>(value))[index]; };
}

template <class T>
void describeList(ValueType& type) {
    describeElements<T>(type);
    type.append = [](void* value, const ValueType::Fill& fill) {
        typename T::value_type element{};
        fill(&element);
        T& list = *static_cast<T*>(value);
        if constexpr (isInstance<T, std::vector> || isInstance<T, SharedList>)
            list.push_back(std::move(element));
        else
            list.put(std::move(element));
    };
    type.clear = [](void* value) { *static_cast<T*>(value) = T{}; };
    if constexpr (isInstance<T, SharedList>) {
        type.identity = [](const void* value) { return static_cast<const T*>(value)->identity(); };
        type.unshare = [](void* value) { static_cast<T*>(value)->data(); };
    }
}

template <class T>
ValueType describeType() {
    ValueType type;
    type.equal = [](const void* a, const void* b) {
        return *static_cast<const T*>(a) == *static_cast<const T*>(b);
    };
    type.assign = [](void* to, const void* from) { *static_cast<T*>(to) = *static_cast<const T*>(from); };
    type.withBlank = [](const ValueType::Fill& fill) {
        T blank{};
        fill(&blank);
    };
    type.bytes = sizeof(T);
    if constexpr (std::is_same_v<T, bool>)
        type.kind = ValueKind::Flag;
    else if constexpr (std::is_same_v<T, RawJson>)
        type.kind = ValueKind::Raw;
    else if constexpr (std::is_same_v<T, int>)
        type.kind = ValueKind::Integer;
    else if constexpr (std::is_same_v<T, double>)
        type.kind = ValueKind::Number;
    else if constexpr (std::is_same_v<T, Vec2>)
        type.kind = ValueKind::Vector;
    else if constexpr (std::is_same_v<T, Color>)
        type.kind = ValueKind::Color;
    else if constexpr (std::is_same_v<T, std::string> || requires { typename T::Identified; })
        describeText<T>(type);
    else if constexpr (std::is_enum_v<T>)
        describeChoice<T>(type);
    else if constexpr (isInstance<T, std::variant>)
        describeAlternatives<T>(type, Tag<T>{});
    else if constexpr (requires { typename T::Kinds; })
        describeAlternatives<T>(type, Tag<typename T::Kinds>{});
    else if constexpr (isInstance<T, std::optional> || isInstance<T, OutOfLine>)
        describeOptional<T>(type);
    else if constexpr (requires { std::tuple_size<T>::value; })
        describeArray<T>(type);
    else if constexpr (requires { typename T::value_type; })
        describeList<T>(type);
    else {
        type.kind = ValueKind::Record;
        type.table = &fieldsOf(Tag<T>{});
    }
    return type;
}

} // namespace detail

template <class T>
const ValueType& typeOf() {
    static const ValueType type = detail::describeType<T>();
    return type;
}

} // namespace boxwright
