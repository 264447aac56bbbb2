// The C interface to levels and their items.
#include "core/runtime/c/registry.h"
#include "core/runtime/format/record_file.h"

#include <boxwright/level_file.h>

namespace boxwright::c {
namespace {

BwStatus addLevel(Outcome<Level> read, std::string_view source, BwLevel* level) {
    if (read.value)
        *level =
            levels().add(std::make_shared<LevelEntry>(std::make_shared<const Level>(std::move(*read.value))));
    return tell(read.problems, source);
}

template <class Work>
BwStatus withItem(BwLevel level, std::int32_t item, Required pointers, Work work) {
    return withLevel(level, pointers, [&](LevelEntry& entry) -> BwStatus {
        return item >= 0 && item < std::ssize(entry.items())
                   ? work(entry.items()[item])
                   : notFound("item with the index", std::to_string(item));
    });
}

BwStatus giveItems(LevelEntry& entry, const std::vector<Item>& found, std::vector<std::int32_t>& list,
                   const std::int32_t** items, std::int32_t* count) {
    list.clear();
    for (const Item& item : found)
        if (const auto index = entry.indexOf(item.id, item.shape ? std::optional(item.name) : std::nullopt))
            list.push_back(*index);
    return giveList(items, count, list);
}

BwProperty propertyToC(const Property& property) {
    BwProperty made{toC(property.id), "", 0, {}, 0, static_cast<std::int32_t>(property.kind())};
    std::visit(
        [&]<PropertyKind kind, class Value>(const PropertyOfKind<kind, Value>& content) {
            const Value& value = content.value;
            if constexpr (std::is_same_v<Value, std::string>)
                made.text = toC(value);
            else if constexpr (std::is_same_v<Value, Vec2>)
                made.vector = toC(value);
            else if constexpr (std::is_same_v<Value, Color>)
                made.color =
                    std::uint32_t{value.red} << 24 | value.green << 16 | value.blue << 8 | value.alpha;
            else
                made.number = value;
        },
        property.content);
    return made;
}

BwItem itemToC(const Item& item) {
    BwItem made{toC(item.id), toC(item.name), ""};
    made.kind = item.shape      ? BwItemShape
                : item.body     ? BwItemBody
                : item.joint    ? BwItemJoint
                : item.marker   ? BwItemMarker
                : item.instance ? BwItemInstance
                                : BwItemWorld;
    made.tagCount = static_cast<std::int32_t>(item.data->tags.size());
    made.propertyCount = static_cast<std::int32_t>(item.data->properties.size());
    const auto takePose = [&](const auto* placed) {
        if (placed)
            std::tie(made.position, made.angle) = std::tuple(toC(placed->position), placed->angle);
    };
    takePose(item.body);
    takePose(item.marker);
    takePose(item.instance);
    if (item.instance)
        made.prefab = toC(item.instance->prefab);
    if (item.marker) {
        made.outline = pointsToC(item.marker->outline.data());
        made.outlineCount = static_cast<std::int32_t>(item.marker->outline.size());
    }
    return made;
}

} // namespace

const std::vector<Item>& LevelEntry::items() {
    std::call_once(m_listing, [this] {
        m_items.push_back({.data = &level->world, .level = level.get()});
        const auto add = [this](const Item& item) {
            m_indices.try_emplace({item.id, item.shape ? std::optional(item.name) : std::nullopt},
                                  static_cast<std::int32_t>(m_items.size()));
            m_items.push_back(item);
        };
        for (const Item& item : allItems(*level)) {
            if (item.shape)
                continue;
            add(item);
            for (const std::string_view shape :
                 item.body ? shapeIdsOf(*item.body) : std::vector<std::string_view>())
                add(*findShapeOf(*level, *item.body, shape));
        }
    });
    return m_items;
}

std::optional<std::int32_t> LevelEntry::indexOf(std::string_view id, std::optional<std::string_view> shape) {
    items();
    const auto found = m_indices.find({id, shape});
    return found == m_indices.end() ? std::nullopt : std::optional(found->second);
}

BwStatus giveProperty(const Item& item, std::string_view key, BwProperty* property) {
    const Properties& own = item.data->properties;
    const std::vector<PropertyDefinition>& defined = item.level->propertyDefinitions;
    if (const auto found = std::ranges::find(own, key, &Property::id); found != own.end())
        return give(property, propertyToC(*found));
    const auto found = std::ranges::find(defined, key, &Property::id);
    return found != defined.end() ? give(property, propertyToC(*found)) : notFound("property", key);
}

extern "C" {

BwStatus bwReadLevelFile(const char* path, BwLevel* level) {
    if (const BwStatus status = checkPointers({path, level}))
        return status;
    return addLevel(readLevelFile(pathFromUtf8(path)), path, level);
}

BwStatus bwReadLevel(const char* json, uint64_t size, const char* folder, BwLevel* level) {
    if (const BwStatus status = checkPointers({json, level}))
        return status;
    return addLevel(readLevel({json, static_cast<std::size_t>(size)}, pathFromUtf8(folder ? folder : "")),
                    "level", level);
}

BwStatus bwReleaseLevel(BwLevel level) {
    return withLevel(level, {}, [&](LevelEntry&) -> BwStatus {
        levels().remove(level);
        return BwOk;
    });
}

BwStatus bwGetLevelInfo(BwLevel level, BwLevelInfo* info) {
    return withLevel(level, {info}, [&](LevelEntry& entry) {
        const WorldSettings& world = entry.level->world;
        return give(info, {toC(world.gravity), world.pixelsPerMeter, world.stepRate,
                           static_cast<std::int32_t>(entry.items().size())});
    });
}

BwStatus bwGetLayerBits(BwLevel level, const char* layer, int32_t* bits) {
    return withLevel(level, {layer, bits}, [&](LevelEntry& entry) {
        const int found = layerBits(*entry.level, layer);
        return found != 0 ? give(bits, found) : notFound("collision layer", layer);
    });
}

BwStatus bwFindItem(BwLevel level, const char* id, const char* shape, int32_t* item) {
    return withLevel(level, {id, item}, [&](LevelEntry& entry) {
        const auto index = entry.indexOf(id, shape ? std::optional<std::string_view>(shape) : std::nullopt);
        return index                            ? give(item, *index)
               : shape && entry.indexOf(id, {}) ? notFound("shape", shape)
                                                : notFound("item", id);
    });
}

BwStatus bwFindNamed(BwLevel level, const char* name, const int32_t** items, int32_t* count) {
    return withLevel(level, {name, items, count}, [&](LevelEntry& entry) {
        return giveItems(entry, itemsNamed(*entry.level, name), entry.named, items, count);
    });
}

BwStatus bwFindTagged(BwLevel level, const char* tag, const int32_t** items, int32_t* count) {
    return withLevel(level, {tag, items, count}, [&](LevelEntry& entry) {
        return giveItems(entry, itemsTagged(*entry.level, tag), entry.tagged, items, count);
    });
}

BwStatus bwGetItem(BwLevel level, int32_t item, BwItem* info) {
    return withItem(level, item, {info}, [&](const Item& found) { return give(info, itemToC(found)); });
}

BwStatus bwGetTag(BwLevel level, int32_t item, int32_t index, const char** tag) {
    return withItem(level, item, {tag}, [&](const Item& found) {
        return index >= 0 && index < std::ssize(found.data->tags)
                   ? give(tag, toC(found.data->tags[index]))
                   : notFound("tag with the index", std::to_string(index));
    });
}

BwStatus bwGetProperty(BwLevel level, int32_t item, const char* key, BwProperty* property) {
    return withItem(level, item, {key, property},
                    [&](const Item& found) { return giveProperty(found, key, property); });
}

BwStatus bwGetPropertyAt(BwLevel level, int32_t item, int32_t index, BwProperty* property) {
    return withItem(level, item, {property}, [&](const Item& found) {
        const Properties& own = found.data->properties;
        return index >= 0 && index < std::ssize(own)
                   ? give(property, propertyToC(own[index]))
                   : notFound("property with the index", std::to_string(index));
    });
}

} // extern "C"
} // namespace boxwright::c
