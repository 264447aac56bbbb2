#include "core/runtime/format/level_sharing.h"

#include "core/runtime/format/json.h"

#include <map>
#include <set>
#include <unordered_map>
#include <utility>

namespace boxwright {
namespace {

template <class Visit>
void forEachLevelBody(Level& level, Visit visit) {
    for (LevelPrefab& prefab : level.prefabs)
        for (LevelBody& body : prefab.bodies)
            visit(body, prefab.id + '/' + body.id);
    for (LevelBody& body : level.bodies)
        visit(body, body.id);
}

/// Equal for equal animations, and mostly different for others.
double fingerprintOf(const SharedList<LevelAnimation>& animations) {
    double sum = 0;
    for (const LevelAnimation& animation : animations)
        for (const LevelFrame& frame : animation.frames) {
            sum += frame.steps;
            for (const Fixture& fixture : frame.fixtures)
                if (const auto* polygon = std::get_if<PolygonPiece>(&fixture.piece);
                    polygon && !polygon->points.empty())
                    sum += polygon->points.front().x;
            for (const LevelImage& image : frame.images)
                sum += image.corner.x + image.corner.y;
        }
    return std::isfinite(sum) ? sum : 0;
}

} // namespace

Level withSharedParts(Level level) {
    struct Group {
        std::string name;
        std::vector<LevelBody*> bodies;
    };

    std::vector<Group> groups;
    std::unordered_map<const void*, std::size_t> byIdentity;
    std::multimap<double, std::size_t> byFingerprint;
    forEachLevelBody(level, [&](LevelBody& body, const std::string& name) {
        if (body.animations.empty())
            return;
        body.animations.share();
        const auto [known, isNew] = byIdentity.try_emplace(body.animations.identity(), groups.size());
        if (isNew) {
            const double fingerprint = fingerprintOf(body.animations);
            auto [alike, end] = byFingerprint.equal_range(fingerprint);
            while (alike != end && groups[alike->second].bodies.front()->animations != body.animations)
                ++alike;
            known->second =
                alike != end ? alike->second : byFingerprint.emplace(fingerprint, groups.size())->second;
            if (known->second == groups.size())
                groups.push_back({name, {}});
        }
        groups[known->second].bodies.push_back(&body);
    });
    std::set<std::string> names;
    for (Group& group : groups) {
        if (group.bodies.size() == 1)
            continue;
        while (!names.insert(group.name).second)
            group.name += '+';
        level.shared.push_back({group.name, group.bodies.front()->animations});
        for (LevelBody* body : group.bodies) {
            body->animations.clear();
            body->shares = group.name;
        }
    }
    return level;
}

Problems resolveSharedParts(Level& level) {
    std::unordered_map<std::string, SharedList<LevelAnimation>> animations;
    for (SharedParts& parts : std::exchange(level.shared, {})) {
        parts.animations.share();
        animations[parts.id] = std::move(parts.animations);
    }
    Problems problems;
    forEachLevelBody(level, [&](LevelBody& body, const std::string&) {
        const std::string id = std::exchange(body.shares, {});
        if (id.empty())
            return body.animations.share();
        if (animations.contains(id) && body.animations.empty())
            body.animations = animations[id];
        else
            problems.push_back({Severity::Error,
                                {{{"body", body.id}}, "shares"},
                                animations.contains(id)
                                    ? "The body has animations of its own too."
                                    : "There are no shared parts " + json::inQuotes(id) + '.',
                                {}});
    });
    return problems;
}

} // namespace boxwright
