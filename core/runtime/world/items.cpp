#include <boxwright/items.h>

namespace boxwright {

namespace {

template <class Test>
std::vector<Item> itemsWhere(const Level& level, Test test) {
    std::vector<Item> items;
    const auto offer = [&](Item item) {
        item.level = &level;
        if (test(item))
            items.push_back(item);
    };
    for (const LevelBody& body : level.bodies) {
        offer({.id = body.id, .name = body.name, .data = &body, .body = &body});
        for (const LevelShape& shape : body.shapes)
            offer({.id = body.id, .name = shape.id, .data = &shape, .body = &body, .shape = &shape});
    }
    for (const LevelJoint& joint : level.joints)
        offer({.id = joint.id, .name = joint.name, .data = &joint, .joint = &joint});
    for (const LevelMarker& marker : level.markers)
        offer({.id = marker.id, .name = marker.name, .data = &marker, .marker = &marker});
    return items;
}

} // namespace

std::optional<Item> findItem(const Level& level, std::string_view id) {
    const std::vector<Item> items = itemsWhere(level, [&](const Item& item) { return item.id == id; });
    return items.empty() ? std::nullopt : std::optional(items.front());
}

std::vector<Item> itemsNamed(const Level& level, std::string_view name) {
    return itemsWhere(level, [&](const Item& item) { return item.name == name; });
}

std::vector<Item> itemsTagged(const Level& level, std::string_view tag) {
    return itemsWhere(level, [&](const Item& item) { return item.data->hasTag(tag); });
}

} // namespace boxwright
