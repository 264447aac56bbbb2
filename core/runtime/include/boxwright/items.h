// Finds the bodies, shapes, joints, markers and instances of a level, and reads their properties.
#pragma once

#include <boxwright/level.h>

namespace boxwright {

/// It points into the level. One of `body`, `joint`, `marker` and `instance` is set; a shape has its body.
struct Item {
    std::string_view id;   ///< A shape's is its body's.
    std::string_view name; ///< A shape's is its own id.
    const GameData* data = nullptr;
    const LevelBody* body = nullptr;
    const LevelShape* shape = nullptr;
    const LevelJoint* joint = nullptr;
    const LevelMarker* marker = nullptr;
    const Level* level = nullptr;
    const LevelInstance* instance = nullptr;
    const LevelFrame* frame = nullptr; ///< Set for a shape as it is in one frame.

    /// Its own, or else the default of the property's definition. Null if there is none of that type.
    template <class T>
    const T* property(std::string_view key) const {
        const T* own = findProperty<T>(data->properties, key);
        return own ? own : findProperty<T>(level->propertyDefinitions, key);
    }
};

// Each of these goes through the whole level, so keep what it gives.
/// Bodies with those of their shapes that have tags, properties or actions, then joints, markers and
/// instances.
std::vector<Item> allItems(const Level& level);
/// A body, joint or marker, as a reference property names them, or an instance.
std::optional<Item> findItem(const Level& level, std::string_view id);
std::vector<Item> itemsNamed(const Level& level, std::string_view name);
std::vector<Item> itemsTagged(const Level& level, std::string_view tag);
/// The bodies, joints, markers and instances that an instance consists of.
std::vector<Item> partsOfInstance(const Level& level, std::string_view instance);
/// The innermost instance that has a part of this id.
std::optional<Item> instanceOfPart(const Level& level, std::string_view part);

/// Any drawn shape of the body or of its frames. With a frame, the shape must be the body's own or that
/// frame's, and is as that frame has it.
std::optional<Item> findShapeOf(const Level& level, const LevelBody& body, std::string_view shape,
                                const LevelFrame* frame = nullptr);
/// The ids of all that findShapeOf() finds without a frame, in the order of their fixtures.
std::vector<std::string_view> shapeIdsOf(const LevelBody& body);

/// The bit of a collision layer, by its id or name, as in Fixture::category. 0 if there is none such.
int layerBits(const Level& level, std::string_view layer);

} // namespace boxwright
