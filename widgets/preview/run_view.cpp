#include "widgets/preview/run_view.h"

namespace boxwright {

const LevelBody* findLevelBody(const Level& level, std::string_view id) {
    const auto found = std::ranges::lower_bound(level.bodies, id, {}, &LevelBody::id);
    return found != level.bodies.end() && found->id == id ? &*found : nullptr;
}

const PlayedBody* RunView::find(std::string_view id) const {
    const LevelBody* body = level ? findLevelBody(*level, id) : nullptr;
    const auto found =
        body ? bodies.find(static_cast<std::size_t>(body - level->bodies.data())) : bodies.end();
    return found == bodies.end() ? nullptr : &found->second;
}

RunView viewOf(const Playback& run, std::shared_ptr<const Level> level, bool withContacts) {
    RunView view;
    for (std::size_t i = 0; i < level->bodies.size(); ++i)
        if (level->bodies[i].type != BodyType::Static)
            view.bodies.emplace_hint(view.bodies.end(), i, run.details(i));
    const auto transformAt = [](const BodyState& state) { return Affine::pose(state.position, state.angle); };
    for (std::size_t i = 0; i < level->joints.size(); ++i)
        if (const auto ends = run.jointEnds(i))
            view.joints.push_back({i, transformAt(ends->front()), transformAt(ends->back())});
    if (withContacts)
        view.contacts = run.contacts();
    for (const Particle& particle : run.particles())
        view.particles.emplace_back(particle).effect =
            &level->effects[particle.effect - run.level().effects.data()];
    view.grip = run.grip();
    view.aim = run.cameraAim();
    view.hasJumped = run.hasJumped();
    view.level = std::move(level);
    return view;
}

} // namespace boxwright
