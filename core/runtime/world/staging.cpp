#include "core/runtime/world/staging.h"

#include "core/runtime/world/runtime_state.h"

#include <utility>

namespace boxwright {
namespace {

Placement livePoseOf(const BodyRecord& body) {
    return {engine::transformOf(body.body).position(), engine::angleOf(body.body),
            body.swapper ? body.swapper->animator().isMirrored() : body.start().mirrored};
}

Appearance appearanceOf(const void* owner) {
    const BodyRecord& body = *static_cast<const BodyRecord*>(owner);
    Appearance appearance{.isShown = engine::isEnabled(body.body), .tint = body.tint()};
    if (body.swapper) {
        appearance.frame = body.swapper->frame();
        appearance.inBetween = body.swapper->animator().inBetweenNumber();
        appearance.shapesOff = body.swapper->animator().shapesOff();
    }
    return appearance;
}

} // namespace

void Staging::enter(BodyRecord& body) {
    if (!m_stage)
        return;
    const LevelCopy& copy = body.levelCopy;
    body.actor =
        m_stage->add(copy.root->level(), *body.definition, livePoseOf(body), copy.isSpawned(), &body);
    if (body.definition->type != BodyType::Static || body.swapper)
        watch(body);
}

void Staging::leave(BodyRecord& body) {
    if (m_stage)
        m_stage->remove(body.actor);
    m_lively.erase(body.serial);
}

void Staging::watch(BodyRecord& body) {
    if (m_stage)
        m_lively.emplace(body.serial, &body);
}

void Staging::jump(BodyRecord& body) {
    if (m_stage)
        m_stage->move(body.actor, livePoseOf(body), livePoseOf(body));
}

void Staging::beforeSolving() {
    for (const auto& [serial, body] : m_lively)
        body->poseBeforeSolving = livePoseOf(*body);
}

void Staging::afterSolving() {
    for (const auto& [serial, body] : m_lively)
        m_stage->move(body->actor, body->poseBeforeSolving, livePoseOf(*body));
    if (m_stage)
        m_stage->prepareHills(m_runtime.camera.aim().focus, 4 * m_runtime.settings.camera.height);
}

void Staging::reset() {
    m_stage.reset();
    m_lively.clear();
}

void Staging::setPictureSize(const std::string& file, Vec2 size) {
    const bool isSound = size.x > 0 && size.y > 0 && length(size) < 1e6;
    m_givenSizes[file] = isSound ? size : Vec2();
    if (std::exchange(m_pictures[file].size, m_givenSizes[file]) != m_givenSizes[file])
        reset();
}

void Staging::learnSizes(const Level& level) {
    for (const LevelTexture& texture : level.textures)
        if (!m_givenSizes.contains(texture.file))
            m_pictures[texture.file].size = texture.size;
}

void Staging::draw(const CameraView& view, double share, std::span<const Particle> particles,
                   DrawList& list) {
    if (!m_stage) {
        m_stage.emplace(m_pictures);
        const Blueprint* learned = nullptr;
        for (const auto& [serial, copy] : m_runtime.copies) {
            if (std::exchange(learned, copy->root.get()) != copy->root.get())
                learnSizes(copy->root->level());
            for (const std::unique_ptr<BodyRecord>& record : copy->records)
                if (record)
                    enter(*record);
        }
    }
    m_stage->draw(
        {view, share, m_runtime.settings.background, particles, m_runtime.stepSeconds(), m_runtime.stepCount},
        [](const void* owner) { return appearanceOf(owner); }, list);
}

} // namespace boxwright
