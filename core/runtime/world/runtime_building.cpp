// Builds a validated level into the world.
#include "core/runtime/controllers/character.h"
#include "core/runtime/controllers/vehicle.h"
#include "core/runtime/joints/joint_set.h"
#include "core/runtime/world/body_builder.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {

void Runtime::State::build(LoadedLevel& loaded) {
    std::erase_if(preparedFrames, [](const auto& entry) { return entry.second.expired(); });
    materials.add(loaded.level());
    loaded.m_animatorOf = [this, &loaded](std::size_t index) -> Animator& {
        return swapperOf(*loaded.bodies()[index], loaded.level().bodies[index]).animator();
    };
    loaded.m_indexById.reserve(loaded.level().bodies.size());
    for (const LevelBody& body : loaded.level().bodies) {
        loaded.m_indexById.emplace(body.id, loaded.m_bodies.size());
        loaded.m_bodies.push_back(buildBody(body));
    }
    loaded.m_joints =
        std::make_shared<JointSet>(loaded.level().joints, [&](const std::string& id) -> b2Body& {
            return id.empty() ? groundBody() : *loaded.body(id);
        });
    // After the joints, since a path that starts elsewhere takes along what hangs on its body.
    for (const LevelBody& body : loaded.level().bodies) {
        if (body.path)
            loaded.m_paths.emplace(
                body.id, &paths.emplace_back(*loaded.body(body.id), body, settings.stepRate).player());
        if (body.controller)
            addController(loaded, body);
        if (!body.endless.empty() && !body.mirrored)
            addEndlessHills(loaded, body);
        hasSoftPlatforms = hasSoftPlatforms || isSoftPlatform(body);
    }
    triggers.emplace_back(loaded);
}

b2Body* Runtime::State::buildBody(const LevelBody& definition) {
    b2Body* body = createBody(world, definition);
    const std::uint32_t bodySerial = fixtures.newSerial();
    built[body] = {bodySerial, &definition};
    std::map<std::string_view, std::uint32_t> shapeSerials;
    for (const Fixture& fixture : definition.fixtures) {
        const std::uint32_t shapeSerial =
            shapeSerials.try_emplace(fixture.shape, fixtures.newSerial()).first->second;
        fixtures.add(createFixture(*body, fixture), {&definition, &fixture, bodySerial, shapeSerial});
    }
    if (hasFixture(definition, &Fixture::oneWay))
        oneWay.enable();
    if (hasFixture(definition, [](const Fixture& fixture) { return fixture.surfaceSpeed != 0; }))
        materials.enableSurfaceSpeeds();
    applyMass(*body, definition);
    overlaps.watch(body, definition);
    if (!definition.animations.empty() || definition.mirrored)
        swapperOf(*body, definition).apply();
    return body;
}

void Runtime::State::addController(LoadedLevel& loaded, const LevelBody& definition) {
    b2Body& body = *loaded.body(definition.id);
    const auto idOf = [this](const b2Body* other) {
        return built.contains(other) ? std::string_view(built.at(other).definition->id) : std::string_view();
    };
    std::shared_ptr<Controller>& controller = loaded.m_controllers[definition.id];
    if (definition.controller->kind == ControllerKind::Vehicle)
        controller = std::make_shared<Vehicle>(body, definition);
    else
        controller = std::make_shared<Character>(body, definition, *loaded.animator(definition.id),
                                                 surroundings, stepSeconds, idOf);
    controllers.emplace_back(&body, controller.get());
}

void Runtime::State::addEndlessHills(const LoadedLevel& loaded, const LevelBody& definition) {
    b2Body& body = *loaded.body(definition.id);
    for (const EndlessHills& endless : definition.endless) {
        const b2Body* followed =
            loaded.body(endless.follows.empty() && loaded.player() ? loaded.player()->id : endless.follows);
        for (const b2Fixture* fixture = followed ? body.GetFixtureList() : nullptr; fixture;
             fixture = fixture->GetNext()) {
            const FixtureOrigin like = *fixtures.find(fixture);
            if (like.fixture->shape != endless.shape)
                continue;
            hills.emplace_back(body, endless, *followed, like, fixtures).update();
            break;
        }
    }
}

FixtureSwapper& Runtime::State::swapperOf(b2Body& body, const LevelBody& definition) {
    const std::uint32_t serial = built.at(&body).serial;
    if (const auto found = swappers.find(serial); found != swappers.end())
        return found->second;
    const void* identity = definition.animations.identity();
    std::shared_ptr<const PreparedPieces> frames = identity ? preparedFrames[identity].lock() : nullptr;
    if (!frames)
        frames = std::make_shared<const PreparedPieces>(definition.animations);
    if (identity)
        preparedFrames[identity] = frames;
    return swappers.try_emplace(serial, body, definition, frames, serial, fixtures, overlaps).first->second;
}

b2Body& Runtime::State::groundBody() {
    const b2BodyDef definition;
    return *(ground = ground ? ground : world.CreateBody(&definition));
}

} // namespace boxwright
