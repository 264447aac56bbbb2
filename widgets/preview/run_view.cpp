#include "widgets/preview/run_view.h"

namespace boxwright {

const PlayedBody* RunView::find(std::string_view id) const {
    const LevelBody* body = level ? findLevelBody(*level, id) : nullptr;
    const auto found =
        body ? bodies.find(static_cast<std::size_t>(body - level->bodies.data())) : bodies.end();
    return found == bodies.end() ? nullptr : &found->second;
}

const LevelFrame* frameOf(const LevelBody& body, std::optional<std::pair<std::size_t, std::size_t>> playing) {
    return playing && playing->first < body.animations.size() &&
                   playing->second < body.animations[playing->first].frames.size()
               ? &body.animations[playing->first].frames[playing->second]
               : nullptr;
}

RunView viewOf(const Playback& run, std::shared_ptr<const Level> level, bool withContacts) {
    RunView view;
    for (std::size_t i = 0; i < level->bodies.size(); ++i)
        if (level->bodies[i].type != BodyType::Static && !run.isRemoved(i))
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
    view.spawned = run.spawnedBodies();
    view.score = run.score();
    view.grip = run.grip();
    view.aim = run.cameraAim();
    view.hasJumped = run.hasJumped();
    view.level = std::move(level);
    return view;
}

} // namespace boxwright
