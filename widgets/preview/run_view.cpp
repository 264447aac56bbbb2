#include "widgets/preview/run_view.h"

#include <box2d/box2d.h>

namespace boxwright {
namespace {

Vec2 vectorOf(b2Vec2 vector) {
    return {vector.x, vector.y};
}

Affine transformOf(const b2Body& body) {
    return Affine::pose(vectorOf(body.GetPosition()), body.GetAngle());
}

std::vector<LiveContact> contactsOf(const b2World& world) {
    std::vector<LiveContact> contacts;
    for (const b2Contact* contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        b2WorldManifold manifold;
        contact->GetWorldManifold(&manifold);
        for (const b2Vec2 point :
             std::span(manifold.points, contact->IsEnabled() ? contact->GetManifold()->pointCount : 0))
            contacts.push_back({vectorOf(point), vectorOf(manifold.normal)});
    }
    return contacts;
}

} // namespace

const LevelBody* findLevelBody(const Level& level, std::string_view id) {
    const auto found = std::ranges::lower_bound(level.bodies, id, {}, &LevelBody::id);
    return found != level.bodies.end() && found->id == id ? &*found : nullptr;
}

const LiveBody* RunView::find(std::string_view id) const {
    const LevelBody* body = level ? findLevelBody(*level, id) : nullptr;
    const auto found =
        body ? bodies.find(static_cast<std::size_t>(body - level->bodies.data())) : bodies.end();
    return found == bodies.end() ? nullptr : &found->second;
}

RunView viewOf(const Simulation& simulation, std::shared_ptr<const Level> level, bool withContacts) {
    const LoadedLevel& loaded = simulation.loaded();
    RunView view;
    for (std::size_t i = 0; i < level->bodies.size(); ++i) {
        const b2Body& body = *loaded.bodies()[i];
        if (body.GetType() == b2_staticBody)
            continue;
        const Controller* controller =
            level->bodies[i].controller ? loaded.controller(level->bodies[i].id) : nullptr;
        view.bodies.emplace_hint(
            view.bodies.end(), i,
            LiveBody{simulation.state(i), vectorOf(body.GetWorldCenter()), body.GetAngularVelocity(),
                     body.IsAwake(), controller ? std::optional(controller->isGrounded()) : std::nullopt});
    }
    for (std::size_t i = 0; i < level->joints.size(); ++i)
        if (b2Joint* joint = loaded.joint(level->joints[i].id); joint && joint->IsEnabled())
            view.joints.push_back({i, transformOf(*joint->GetBodyA()), transformOf(*joint->GetBodyB())});
    if (withContacts)
        view.contacts = contactsOf(simulation.runtime().world());
    for (const Particle& particle : simulation.particles())
        view.particles.emplace_back(particle).effect =
            &level->effects[particle.effect - simulation.level().effects.data()];
    view.grip = simulation.grip();
    view.level = std::move(level);
    return view;
}

} // namespace boxwright
