#include "core/runtime/world/blueprint.h"

#include "core/runtime/format/tables/level_fields.h"
#include "core/runtime/level/frame_timing.h"
#include "core/runtime/level/placement.h"

#include <boxwright/level_file.h>

namespace boxwright {
namespace {

const void* identityOfFrames(const LevelBody& body) {
    return body.animations.identity() ? body.animations.identity() : &body;
}

void addFeatures(Blueprint::Features& features, const std::vector<Fixture>& fixtures) {
    for (const Fixture& fixture : fixtures) {
        features.isOneWay = features.isOneWay || fixture.oneWay;
        features.hasSurfaceSpeed = features.hasSurfaceSpeed || fixture.surfaceSpeed != 0;
        features.hasRollingResistance = features.hasRollingResistance || fixture.rollingResistance > 0;
        features.build.add(fixture);
    }
}

} // namespace

Blueprint::Blueprint(std::shared_ptr<const Level> level, std::string prefab)
    : m_level(std::move(level)), m_prefab(std::move(prefab)) {
    m_indexById.reserve(m_level->bodies.size());
    for (const LevelBody& body : m_level->bodies)
        m_indexById.emplace(body.id, m_indexById.size());
}

std::optional<std::size_t> Blueprint::indexOf(std::string_view body) const {
    const auto found = m_indexById.find(body);
    return found == m_indexById.end() ? std::nullopt : std::optional(found->second);
}

std::shared_ptr<Blueprint> Blueprint::ofPrefab(std::string_view id) {
    if (const auto known = m_prefabs.find(id); known != m_prefabs.end())
        return known->second;
    const auto prefab = std::ranges::find(level().prefabs, id, &LevelPrefab::id);
    if (prefab == level().prefabs.end())
        return nullptr;
    // Without the pairs, which hold for it already.
    auto alone = std::make_shared<Level>(Level{*prefab,
                                               level().world,
                                               level().materials,
                                               {},
                                               {},
                                               level().collisionLayers,
                                               level().propertyDefinitions});
    for (LevelBody& body : alone->bodies)
        body.animations.share();
    return m_prefabs[prefab->id] = std::make_shared<Blueprint>(std::move(alone), prefab->id);
}

Problems Blueprint::problemsAt(const Placement& placement) {
    constexpr double plainAngle = 1000; // rad
    if (!m_reach) {
        double reach = 0;
        for (const LevelBody& body : level().bodies)
            reach = std::max(reach, length(body.position));
        for (const LevelJoint& joint : level().joints)
            reach = std::max({reach, length(joint.anchorA), length(joint.groundA), length(joint.groundB)});
        m_reach = reach;
    }
    if (length(placement.position) + *m_reach < maxWorldCoordinate / 2 &&
        std::abs(placement.angle) < plainAngle)
        return {};
    Level placed = level();
    place(placed, placement);
    return validate(placed);
}

Blueprint::Features Blueprint::featuresOf(const LevelBody& body) {
    Features features;
    if (!body.animations.empty()) {
        const auto [entry, isNew] = m_frameFeatures.try_emplace(identityOfFrames(body));
        for (const LevelAnimation& animation :
             isNew ? std::span(body.animations) : std::span<const LevelAnimation>())
            for (const LevelFrame& frame : animation.frames) {
                Features& all = entry->second;
                forEachForm(frame, [&](const auto& form) { addFeatures(all, form.fixtures); });
                all.hasRootMotion = all.hasRootMotion || frame.move != Vec2();
            }
        features = entry->second;
    }
    addFeatures(features, body.fixtures);
    return features;
}

const PreparedPieces& Blueprint::ownPiecesOf(const LevelBody& body) {
    return m_ownPieces.try_emplace(&body, body.fixtures).first->second;
}

const PreparedPieces& Blueprint::framePiecesOf(const LevelBody& body) {
    return m_framePieces
        .try_emplace(body.animations.empty() ? nullptr : identityOfFrames(body), body.animations)
        .first->second;
}

} // namespace boxwright
