#include "core/document/bake/unchanged_bodies.h"

namespace boxwright {
namespace {

/// Whether its bake depends on nothing but itself and the definitions: on no other body, file or level-wide
/// limit.
bool standsAlone(const Body& body) {
    const auto isPlain = [](const Shape& shape) {
        return shape.properties.empty() && shape.onEnter.empty() && shape.onExit.empty() &&
               !std::holds_alternative<Hills>(shape.geometry);
    };
    return body.kind == BodyKind::Body && !isTerrain(body) && body.images.empty() &&
           body.animations.empty() && body.properties.empty() && std::ranges::all_of(body.shapes, isPlain);
}

} // namespace

UnchangedBodies::UnchangedBodies(const BakeCache* cache, const Document& document) {
    const Document* old = cache && cache->last ? &cache->last->document : nullptr;
    if (!old || old->world != document.world || old->materials != document.materials ||
        old->collisionLayers != document.collisionLayers || old->layers != document.layers ||
        old->linked.value != document.linked.value)
        return;
    m_last = &*cache->last;
    m_old = old->bodies.begin();
}

const LevelBody* UnchangedBodies::find(const Body& body) {
    if (!m_last)
        return nullptr;
    const auto end = m_last->document.bodies.end();
    while (*m_old != end && &**m_old != &body && (**m_old).id < body.id)
        ++*m_old;
    if (*m_old == end || (&**m_old != &body && **m_old != body) || !standsAlone(body) ||
        m_last->warned.contains(body.id))
        return nullptr;
    const std::vector<LevelBody>& baked = m_last->level->bodies;
    while (baked[m_baked].id != body.id.text)
        ++m_baked;
    return &baked[m_baked];
}

void remember(BakeCache& cache, const Document& document, const Baked& baked) {
    cache.last = {document, baked.level, {}};
    for (const Problem& problem : baked.problems)
        cache.last->warned.insert({std::string(problem.place.idOf("body"))});
}

Level withoutBodies(const Level& level, const std::vector<std::size_t>& indices) {
    Level rest{{{}, level.joints, level.markers},
               level.world,
               level.materials,
               level.materialPairs,
               level.effects,
               level.collisionLayers,
               level.propertyDefinitions,
               level.prefabs};
    std::unordered_set<std::string_view> held;
    for (const LevelJoint& joint : level.joints)
        held.insert({joint.bodyA, joint.bodyB});
    auto skipped = indices.begin();
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        const bool isSkipped = skipped != indices.end() && *skipped == i;
        skipped += isSkipped ? 1 : 0;
        if (!isSkipped || held.contains(level.bodies[i].id))
            rest.bodies.push_back(level.bodies[i]);
    }
    return rest;
}

} // namespace boxwright
