// Typed values that a designer attaches to things, for the game to read.
#pragma once

#include <boxwright/color.h>
#include <boxwright/vec2.h>

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace boxwright {

enum class PropertyKind { Bool, Integer, Number, Text, Color, Vector, Choice, Reference };

template <PropertyKind kind, class T>
struct PropertyOfKind {
    T value{};

    bool operator==(const PropertyOfKind&) const = default;
};

using ChoiceProperty = PropertyOfKind<PropertyKind::Choice, std::string>;
using ReferenceProperty =
    PropertyOfKind<PropertyKind::Reference, std::string>; ///< An id in the level, or empty.

struct Property {
    std::string id;
    /// In the order of PropertyKind.
    std::variant<PropertyOfKind<PropertyKind::Bool, bool>, PropertyOfKind<PropertyKind::Integer, int>,
                 PropertyOfKind<PropertyKind::Number, double>,
                 PropertyOfKind<PropertyKind::Text, std::string>, PropertyOfKind<PropertyKind::Color, Color>,
                 PropertyOfKind<PropertyKind::Vector, Vec2>, ChoiceProperty, ReferenceProperty>
        content;

    PropertyKind kind() const { return static_cast<PropertyKind>(content.index()); }

    bool operator==(const Property&) const = default;
};

using Properties = std::vector<Property>;

/// Null unless there is one of that id and type: bool, int, double, Color, Vec2, or std::string for a text,
/// choice or reference.
template <class T>
const T* findProperty(const Properties& properties, std::string_view id) {
    const auto valueOf = [](const auto& content) -> const T* {
        if constexpr (std::is_same_v<decltype(content.value), T>)
            return &content.value;
        else
            return nullptr;
    };
    for (const Property& property : properties)
        if (property.id == id)
            return std::visit(valueOf, property.content);
    return nullptr;
}

} // namespace boxwright
