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

double fingerprintOf(const SharedList<LevelMesh>& meshes) {
    double sum = 0;
    for (const LevelMesh& mesh : meshes)
        for (const Vec2 point : mesh.points)
            sum += point.x * 1.618 + point.y * point.y;
    return std::isfinite(sum) ? sum : 0;
}

/// One kind of list that bodies can share: where a body has it, where the file does, and the key between.
template <class Element>
struct Shareable {
    SharedList<Element> LevelBody::* list;
    SharedList<Element> SharedParts::* sharedList;
    std::string LevelBody::* reference;
    const char* key;
    const char* noun;
};

const Shareable<LevelAnimation> shareableAnimations{&LevelBody::animations, &SharedParts::animations,
                                                    &LevelBody::shares, "shares", "animations"};
const Shareable<LevelMesh> shareableMeshes{&LevelBody::meshes, &SharedParts::meshes, &LevelBody::sharesMeshes,
                                           "sharesMeshes", "meshes"};

/// With `ofPrefabsOnly`, a body that was drawn by itself keeps its list, so that a game finds it in place.
template <class Element>
void shareLists(Level& level, const Shareable<Element>& kind, bool ofPrefabsOnly) {
    struct Group {
        std::string name;
        std::vector<LevelBody*> bodies;
    };

    std::vector<Group> groups;
    std::unordered_map<const void*, std::size_t> byIdentity;
    std::multimap<double, std::size_t> byFingerprint;
    forEachLevelBody(level, [&](LevelBody& body, const std::string& name) {
        SharedList<Element>& list = body.*kind.list;
        if (list.empty() || (ofPrefabsOnly && name.find('/') == std::string::npos))
            return;
        list.share();
        const auto [known, isNew] = byIdentity.try_emplace(list.identity(), groups.size());
        if (isNew) {
            const double fingerprint = fingerprintOf(list);
            auto [alike, end] = byFingerprint.equal_range(fingerprint);
            while (alike != end && groups[alike->second].bodies.front()->*kind.list != list)
                ++alike;
            known->second =
                alike != end ? alike->second : byFingerprint.emplace(fingerprint, groups.size())->second;
            if (known->second == groups.size())
                groups.push_back({name, {}});
        }
        groups[known->second].bodies.push_back(&body);
    });
    std::set<std::string> names;
    for (const SharedParts& parts : level.shared)
        names.insert(parts.id);
    for (Group& group : groups) {
        if (group.bodies.size() == 1)
            continue;
        while (!names.insert(group.name).second)
            group.name += '+';
        level.shared.emplace_back(SharedParts{group.name}).*kind.sharedList =
            group.bodies.front()->*kind.list;
        for (LevelBody* body : group.bodies) {
            (body->*kind.list).clear();
            body->*kind.reference = group.name;
        }
    }
}

template <class Element>
void resolveLists(Level& level, const Shareable<Element>& kind, Problems& problems) {
    std::unordered_map<std::string, SharedList<Element>> lists;
    for (SharedParts& parts : level.shared) {
        (parts.*kind.sharedList).share();
        lists[parts.id] = parts.*kind.sharedList;
    }
    forEachLevelBody(level, [&](LevelBody& body, const std::string&) {
        const std::string id = std::exchange(body.*kind.reference, {});
        if (id.empty())
            return (body.*kind.list).share();
        if (lists.contains(id) && (body.*kind.list).empty())
            body.*kind.list = lists[id];
        else
            problems.push_back({Severity::Error,
                                {{{"body", body.id}}, kind.key},
                                lists.contains(id)
                                    ? "The body has " + std::string(kind.noun) + " of its own too."
                                    : "There are no shared parts " + json::inQuotes(id) + '.',
                                {}});
    });
}

} // namespace

Level withSharedParts(Level level) {
    shareLists(level, shareableAnimations, false);
    shareLists(level, shareableMeshes, true);
    return level;
}

Problems resolveSharedParts(Level& level) {
    Problems problems;
    resolveLists(level, shareableAnimations, problems);
    resolveLists(level, shareableMeshes, problems);
    level.shared.clear();
    return problems;
}

} // namespace boxwright
