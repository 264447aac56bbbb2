#include "core/runtime/format/level_sharing.h"
#include "core/runtime/format/level_writing.h"
#include "core/runtime/format/tables/level_fields.h"

#include <boxwright/level_file.h>

namespace boxwright {

namespace {

/// The first whose tags, properties or name a game would miss. The others are all there in their parts.
const LevelInstance* instanceWithData(const Level& level, std::string_view inPrefab) {
    const auto prefabOf = [&](std::string_view id) {
        return std::ranges::find(level.prefabs, id, &LevelPrefab::id);
    };
    const LevelContent& content =
        inPrefab.empty() ? static_cast<const LevelContent&>(level) : *prefabOf(inPrefab);
    for (const LevelInstance& instance : content.instances) {
        const auto prefab = prefabOf(instance.prefab);
        const bool isNamed = !instance.name.empty() && instance.name != instance.prefab &&
                             (prefab == level.prefabs.end() || instance.name != prefab->name);
        if (isNamed || !instance.tags.empty() || !instance.properties.empty())
            return &instance;
    }
    return nullptr;
}

} // namespace

bool LevelBody::operator==(const LevelBody&) const = default;
bool Level::operator==(const Level&) const = default;

Outcome<Level> readLevel(std::string_view json, const std::filesystem::path& folder) {
    auto tree = json::Tree::parse(json);
    if (!tree.value)
        return {std::nullopt, std::move(tree.problems)};
    Level level;
    Problems problems = readRecord(*tree.value, levelFormat, fieldsOf(Tag<Level>{}), &level, folder);
    if (!hasErrors(problems)) {
        level.version = versionOf(*tree.value);
        const Problems unresolved = resolveSharedParts(level);
        std::ranges::copy(unresolved.empty() ? validate(level) : unresolved, std::back_inserter(problems));
    }
    if (hasErrors(problems))
        return {std::nullopt, std::move(problems)};
    return {std::move(level), std::move(problems)};
}

Outcome<Level> readLevelFile(const std::filesystem::path& file) {
    auto bytes = readWholeFile(file);
    if (!bytes.value)
        return {std::nullopt, std::move(bytes.problems)};
    return readLevel(*bytes.value, folderOf(file));
}

std::string writeLevel(const Level& level, const std::filesystem::path& folder) {
    Problems losses;
    return writeLevel(level, folder, losses);
}

std::string writeLevel(const Level& level, const std::filesystem::path& folder, Problems& losses) {
    return writeLevelFile(level, folder, losses, {}).text.joined();
}

WrittenFile writeLevelFile(const Level& level, const std::filesystem::path& folder, Problems& losses,
                           const Spread& spread) {
    const int version = std::clamp(level.version, 1, levelFormat.version);
    const std::optional<Level> sharing = version > 1 ? std::optional(withSharedParts(level)) : std::nullopt;
    WrittenFile file = writeRecord({levelFormat.name, version}, fieldsOf(Tag<Level>{}),
                                   sharing ? &*sharing : &level, folder, {}, spread);
    for (Place& place : file.tooNew) {
        std::string_view lost = "this";
        // These follow from the version's shapes and materials, which warn for themselves.
        if (place.key == "meshes" || place.key == "textures" || place.key == "layer" || place.key == "look")
            continue;
        if (place.key == "layers") {
            const auto special =
                std::ranges::find_if(level.layers, [](const LayerLook& look) { return look != LayerLook(); });
            if (special == level.layers.end())
                continue;
            place = {{{"layer", special->id}}};
            lost = "a layer's parallax, repeat, tint and opacity";
        } else if (place.key == "instances") {
            const LevelInstance* instance = instanceWithData(level, place.idOf("prefab"));
            if (!instance)
                continue;
            place.items.push_back({"body", instance->id});
            place.key.clear();
            lost = "the names, tags and properties of instances";
        } else if (place.key == "shapes") {
            // Once for a body is enough.
            if (!losses.empty() && losses.back().place.key == place.key &&
                losses.back().place.idOf("body") == place.idOf("body"))
                continue;
            lost = "a shape's data where it differs from frame to frame";
        }
        losses.push_back(
            {Severity::Warning, std::move(place),
             "A level of version " + std::to_string(version) + " cannot carry " + std::string(lost) + '.',
             "Upgrade the level's version, in the editor or with `boxwright format --upgrade`."});
    }
    return file;
}

} // namespace boxwright
