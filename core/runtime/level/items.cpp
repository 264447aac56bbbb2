#include <boxwright/items.h>

#include <unordered_set>

namespace boxwright {

namespace {

template <class Visit>
void forEachFrame(const LevelBody& body, Visit visit) {
    for (const LevelAnimation& animation : body.animations)
        for (const LevelFrame& frame : animation.frames)
            visit(frame);
}

Item shapeItem(const Level& level, const LevelBody& body, const LevelShape& shape, const LevelFrame* frame) {
    return {.id = body.id,
            .name = shape.id,
            .data = &shape,
            .body = &body,
            .shape = &shape,
            .level = &level,
            .frame = frame};
}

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
            offer(shapeItem(level, body, shape, nullptr));
    }
    for (const LevelJoint& joint : level.joints)
        offer({.id = joint.id, .name = joint.name, .data = &joint, .joint = &joint});
    for (const LevelMarker& marker : level.markers)
        offer({.id = marker.id, .name = marker.name, .data = &marker, .marker = &marker});
    for (const LevelInstance& instance : level.instances)
        offer({.id = instance.id, .name = instance.name, .data = &instance, .instance = &instance});
    return items;
}

std::optional<Item> firstOf(const std::vector<Item>& items) {
    return items.empty() ? std::nullopt : std::optional(items.front());
}

} // namespace

std::vector<Item> allItems(const Level& level) {
    return itemsWhere(level, [](const Item&) { return true; });
}

std::optional<Item> findItem(const Level& level, std::string_view id) {
    return firstOf(itemsWhere(level, [&](const Item& item) { return item.id == id; }));
}

std::vector<Item> itemsNamed(const Level& level, std::string_view name) {
    return itemsWhere(level, [&](const Item& item) { return item.name == name; });
}

std::vector<Item> itemsTagged(const Level& level, std::string_view tag) {
    std::vector<Item> items = itemsWhere(level, [&](const Item& item) { return item.data->hasTag(tag); });
    // A shape that has the tag only in some frames is given once, as the first of them has it.
    for (const LevelBody& body : level.bodies) {
        std::unordered_set<std::string_view> found;
        for (const LevelShape& shape : body.shapes)
            if (shape.hasTag(tag))
                found.insert(shape.id);
        forEachFrame(body, [&](const LevelFrame& frame) {
            for (const LevelShape& shape : frame.shapes)
                if (shape.hasTag(tag) && found.insert(shape.id).second)
                    items.push_back(shapeItem(level, body, shape, &frame));
        });
    }
    return items;
}

std::vector<Item> partsOfInstance(const Level& level, std::string_view instance) {
    const std::string prefix = std::string(instance) + '/';
    return itemsWhere(level, [&](const Item& item) { return !item.shape && item.id.starts_with(prefix); });
}

std::optional<Item> instanceOfPart(const Level& level, std::string_view part) {
    const std::size_t slash = part.rfind('/');
    return firstOf(itemsWhere(level, [&](const Item& item) {
        return item.instance && slash != std::string_view::npos && item.id == part.substr(0, slash);
    }));
}

std::optional<Item> findShapeOf(const Level& level, const LevelBody& body, std::string_view shape,
                                const LevelFrame* frame) {
    const Fixture* piece = nullptr;
    const auto search = [&](const auto& owner) {
        if (const auto found = std::ranges::find(owner.fixtures, shape, &Fixture::shape);
            found != owner.fixtures.end())
            piece = &*found;
    };
    search(body);
    if (!piece && frame)
        search(*frame);
    else if (!piece)
        forEachFrame(body, search);
    if (frame)
        if (const auto own = std::ranges::find(frame->shapes, shape, &LevelShape::id);
            own != frame->shapes.end())
            return shapeItem(level, body, *own, frame);
    // Terrain that was merged into its neighbor has an entry and no fixture.
    if (const auto entry = std::ranges::find(body.shapes, shape, &LevelShape::id);
        entry != body.shapes.end() && (piece || !frame))
        return shapeItem(level, body, *entry, nullptr);
    if (!piece)
        return std::nullopt;
    static const LevelShape blank;
    Item item = shapeItem(level, body, blank, nullptr);
    item.name = piece->shape;
    return item;
}

std::vector<std::string_view> shapeIdsOf(const LevelBody& body) {
    std::vector<std::string_view> ids;
    std::unordered_set<std::string_view> seen;
    const auto add = [&](std::string_view id) {
        if (seen.insert(id).second)
            ids.push_back(id);
    };
    const auto addAll = [&](const auto& owner) {
        for (const Fixture& fixture : owner.fixtures)
            add(fixture.shape);
    };
    addAll(body);
    forEachFrame(body, addAll);
    for (const LevelShape& shape : body.shapes)
        add(shape.id);
    return ids;
}

int layerBits(const Level& level, std::string_view layer) {
    for (const LevelCollisionLayer& known : level.collisionLayers)
        if (known.id == layer || (known.name == layer && !layer.empty()))
            return 1 << known.bit;
    return layer == "default" ? 1 : 0;
}

} // namespace boxwright
