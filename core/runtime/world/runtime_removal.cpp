// Takes bodies and levels out of the world, and out of everything that points at them.
#include "core/runtime/joints/joint_set.h"
#include "core/runtime/world/runtime_state.h"

#include <utility>

namespace boxwright {

bool Runtime::destroyBody(LoadedLevel& loaded, std::string_view id) {
    if (m_state->world.IsLocked() || !m_state->holds(loaded) || !loaded.body(id))
        return false;
    m_state->destroyBody(loaded, loaded.m_indexById.at(id));
    return true;
}

bool Runtime::unload(LoadedLevel& loaded) {
    State& state = *m_state;
    if (state.world.IsLocked() || !state.holds(loaded))
        return false;
    for (std::size_t index = 0; index < loaded.m_bodies.size(); ++index)
        if (loaded.m_bodies[index])
            state.destroyBody(loaded, index);
    state.triggers.remove_if([&](const Triggers& triggers) { return triggers.belongTo(loaded); });
    state.retired.push_back(loaded.m_level);
    std::erase_if(state.levels, [address = &loaded](const auto& level) { return level.get() == address; });
    rereadMaterials();
    if (state.levels.empty()) {
        state.checkpoint.reset();
        if (b2Body* ground = std::exchange(state.ground, nullptr))
            state.world.DestroyBody(ground);
    }
    return true;
}

bool Runtime::State::holds(const LoadedLevel& loaded) const {
    return std::ranges::any_of(levels, [&](const auto& level) { return level.get() == &loaded; });
}

void Runtime::State::destroyBody(LoadedLevel& loaded, std::size_t index) {
    b2Body* body = std::exchange(loaded.m_bodies[index], nullptr);
    const std::string& id = loaded.level().bodies[index].id;
    loaded.m_joints->destroyThoseOf(*body);
    for (const b2ContactEdge* edge = body->GetContactList(); edge; edge = edge->next)
        edge->other->SetAwake(true);
    std::erase_if(controllers, [&](const auto& entry) { return entry.first == body; });
    loaded.m_controllers.erase(id);
    if (loaded.m_paths.erase(id) > 0) {
        const auto driver = std::ranges::find(paths, body, &PathDriver::body);
        driver->destroyCarrier();
        paths.erase(driver);
    }
    hills.remove_if([&](const HillBuilder& builder) { return builder.needs(*body); });
    const std::uint32_t serial = built.extract(body).mapped().serial;
    overlaps.forget(*body, serial);
    if (auto swapper = swappers.extract(serial))
        retired.push_back(std::make_shared<decltype(swapper)>(std::move(swapper)));
    // The index must still know the fixtures while Box2D ends their contacts.
    std::vector<const b2Fixture*> gone;
    for (const b2Fixture* fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext())
        gone.push_back(fixture);
    world.DestroyBody(body);
    for (const b2Fixture* fixture : gone)
        fixtures.remove(fixture);
}

} // namespace boxwright
