// Finds the bodies, shapes, joints and markers of a level by id, name and tag, and reads their properties.
#pragma once

#include <boxwright/level.h>

namespace boxwright {

/// It points into the level. A shape has its body too; otherwise one of the four is set.
struct Item {
    std::string_view id;   ///< A shape's is its body's.
    std::string_view name; ///< A shape's is its own id.
    const GameData* data = nullptr;
    const LevelBody* body = nullptr;
    const LevelShape* shape = nullptr;
    const LevelJoint* joint = nullptr;
    const LevelMarker* marker = nullptr;
    const Level* level = nullptr;

    /// Its own, or else the default of the property's definition. Null if there is none of that type.
    template <class T>
    const T* property(std::string_view key) const {
        const T* own = findProperty<T>(data->properties, key);
        return own ? own : findProperty<T>(level->propertyDefinitions, key);
    }
};

// Each of these goes through the whole level, so keep what it gives.
/// A body, joint or marker, as a reference property names them.
std::optional<Item> findItem(const Level& level, std::string_view id);
std::vector<Item> itemsNamed(const Level& level, std::string_view name);
std::vector<Item> itemsTagged(const Level& level, std::string_view tag);

} // namespace boxwright
