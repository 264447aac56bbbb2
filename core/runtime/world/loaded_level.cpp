#include "core/runtime/world/runtime_state.h"

#include <boxwright/loaded_level.h>

namespace boxwright {

const Level& LoadedLevel::level() const {
    return m_copy->placedLevel();
}

int LoadedLevel::number() const {
    return m_copy->number;
}

std::string_view LoadedLevel::prefab() const {
    return m_copy->blueprint->prefab();
}

NativeBody LoadedLevel::body(std::string_view id) const {
    const LoadedBody* found = find(id);
    return found ? found->native() : NativeBody();
}

LoadedBody* LoadedLevel::find(std::string_view id) const {
    return m_copy->find(id);
}

BodyHandle LoadedLevel::handle(std::string_view id) const {
    const LoadedBody* found = find(id);
    return found ? found->handle() : BodyHandle();
}

Animator* LoadedLevel::animator(std::string_view id) const {
    const LoadedBody* found = find(id);
    return found ? &found->animator() : nullptr;
}

PathPlayer* LoadedLevel::path(std::string_view id) const {
    const LoadedBody* found = find(id);
    return found ? found->path() : nullptr;
}

PathPlayer* LoadedLevel::sequence(std::string_view id) const {
    PathClock* clock = m_copy->sequences.clockOf(id);
    return clock ? &clock->player() : nullptr;
}

Controller* LoadedLevel::controller(std::string_view id) const {
    const LoadedBody* found = find(id);
    return found ? found->controller() : nullptr;
}

std::span<const NativeBody> LoadedLevel::bodies() const {
    return m_copy->natives;
}

LoadedBody* LoadedLevel::at(std::size_t index) const {
    return index < m_copy->records.size() ? m_copy->records[index].get() : nullptr;
}

NativeJoint LoadedLevel::joint(std::string_view id) const {
    return m_copy->joints.find(id).native();
}

bool LoadedLevel::hasJoint(std::string_view id) const {
    return static_cast<bool>(m_copy->joints.find(id));
}

std::optional<JointMotor> LoadedLevel::motor(std::string_view joint) const {
    const engine::Joint found = m_copy->joints.find(joint);
    return found ? engine::motorOf(found) : std::nullopt;
}

bool LoadedLevel::setMotor(std::string_view joint, const JointMotor& next) const {
    if (engine::isLocked(*m_copy->runtime.world) || !motor(joint) ||
        !(std::abs(next.speed) <= greatestMotorSpeed) ||
        !(next.strength >= 0 && next.strength <= greatestMotorStrength))
        return false;
    engine::setMotor(m_copy->joints.find(joint), next);
    return true;
}

const LevelBody* LoadedLevel::player() const {
    for (std::size_t i = 0; i < m_copy->records.size(); ++i)
        if (m_copy->records[i] && takesButtons(*m_copy->records[i]->definition))
            return &level().bodies[i];
    return nullptr;
}

void LoadedLevel::teleport(std::string_view id, Vec2 position) const {
    if (LoadedBody* root = find(id))
        root->teleport(position);
}

} // namespace boxwright
