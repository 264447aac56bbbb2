#include "core/document/level_names.h"

#include <algorithm>

namespace boxwright {

const LevelBody* findLevelBody(const Level& level, std::string_view id) {
    const auto found = std::ranges::lower_bound(level.bodies, id, {}, &LevelBody::id);
    return found != level.bodies.end() && found->id == id ? &*found : nullptr;
}

std::string nameIn(const Level& level, std::string_view id) {
    const auto nameOrOwnId = [](const auto& record) {
        return record.name.empty() ? record.id.substr(record.id.rfind('/') + 1) : record.name;
    };
    const LevelBody* body = findLevelBody(level, id);
    if (!body) {
        for (const LevelPrefab& prefab : level.prefabs)
            if (const auto part = std::ranges::find(prefab.bodies, id, &LevelBody::id);
                part != prefab.bodies.end())
                return nameOrOwnId(*part);
        return std::string(id);
    }
    const std::size_t slash = id.find('/');
    const auto instance = slash == std::string_view::npos
                              ? level.instances.end()
                              : std::ranges::find(level.instances, id.substr(0, slash), &LevelInstance::id);
    if (instance == level.instances.end())
        return nameOrOwnId(*body);
    const auto isSibling = [&](const LevelBody& other) {
        return other.id.starts_with(id.substr(0, slash + 1));
    };
    const bool hasSiblings = (body != &level.bodies.front() && isSibling(body[-1])) ||
                             (body != &level.bodies.back() && isSibling(body[1]));
    return nameOrOwnId(*instance) + (hasSiblings ? ": " + nameOrOwnId(*body) : "");
}

} // namespace boxwright
