// Typed values that a designer attaches to things, for the game to read.
#pragma once

#include <boxwright/color.h>
#include <boxwright/vec2.h>

#include <algorithm>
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

/// Gives a property of this id its kind and its default everywhere.
struct PropertyDefinition : Property {
    std::vector<std::string> options; ///< Of a choice.

    bool operator==(const PropertyDefinition&) const = default;
};

/// What the world, a body, a shape, a joint and a marker all carry for the game.
struct GameData {
    std::vector<std::string> tags;
    Properties properties;

    bool hasTag(std::string_view tag) const { return std::ranges::find(tags, tag) != tags.end(); }

    bool operator==(const GameData&) const = default;
};

/// Null unless there is one of that id and type: bool, int, double, Color, Vec2, or std::string for a text,
/// choice or reference.
template <class T, class Entry>
const T* findProperty(const std::vector<Entry>& properties, std::string_view id) {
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
