#include "widgets/preview/run_log.h"

#include "core/document/level_names.h"
#include "core/document/runs/referee.h"
#include "core/runtime/level/all_actions.h"
#include "core/runtime/level/float32.h"
#include "widgets/common/qt_types.h"

namespace boxwright {

namespace {

constexpr std::size_t maxLoggedEvents = 10000;
constexpr std::size_t maxLoggedParticles = 1000;

QString describe(const Event& event, const Level& level) {
    const QString body = toQt(nameIn(level, event.body));
    const QString other = toQt(nameIn(level, event.other));
    switch (event.type) {
    case EventType::Enter: return tr("%1 enters %2").arg(other, body);
    case EventType::Exit: return tr("%1 leaves %2").arg(other, body);
    case EventType::Hit:
        return tr("%1 hits %2 with %3, damage %4")
            .arg(body, other, toQt(event.shape), QString::number(event.blow.damage));
    case EventType::Crush: return tr("%1 crushes %2").arg(other, body);
    case EventType::Respawn: return tr("%1 respawns").arg(body);
    case EventType::Break: return tr("A joint of %1 breaks").arg(body);
    case EventType::Contact:
        return tr("%1 bumps into %2 with %3 N·s")
            .arg(body, other, QString::number(event.contact.impulse, 'g', 3));
    case EventType::Cue: return tr("Cue: %1").arg(toQt(event.name));
    case EventType::Counter:
        return tr("%1 is %2, by %3").arg(toQt(event.name), QString::number(event.value, 'g', 10), body);
    case EventType::Finish: return tr("%1 finishes the level").arg(body);
    case EventType::Remove: return tr("%1 is removed").arg(body);
    case EventType::Spawn: return tr("%1 spawns %2").arg(body, toQt(event.name));
    case EventType::Runaway: return toQt(runawayProblem(event, level).cause);
    default: return body + ": " + toQt(event.name);
    }
}

/// What triggers and tracks can do to the bodies, beyond moving them.
struct RuleReach {
    std::set<std::string_view> switched; ///< On or off, or removed.
    std::set<std::string_view> changed;  ///< In any other way.
    bool changesVisitors = false;
};

RuleReach reachOfRules(const Level& level) {
    RuleReach reach;
    const auto lookAt = [&](const LevelContent& content) {
        for (const LevelBody& body : content.bodies)
            forEachActionOf(body, [&](const LevelShape&, const Action& action) {
                const bool switches =
                    action.kind == ActionKind::SwitchBody || action.kind == ActionKind::RemoveBody;
                if (!switches && action.kind != ActionKind::SwitchShape)
                    return;
                reach.changesVisitors = reach.changesVisitors || action.onVisitor;
                if (&content == &level)
                    (switches ? reach.switched : reach.changed).insert(action.target);
            });
    };
    lookAt(level);
    std::ranges::for_each(level.prefabs, lookAt);
    for (const LevelSequence& sequence : level.sequences)
        for (const LevelTrack& track : sequence.tracks)
            reach.changed.insert(track.body);
    return reach;
}

Scene::Pose changingPoseOf(const Playback& run, std::size_t index) {
    const LevelBody& body = run.level().bodies[index];
    if (run.isRemoved(index))
        return {.id = {body.id}, .transform = transformOf(body), .isEnabled = false};
    const PlayedBody played = run.details(index);
    const BodyState& state = played.state;
    const Animator* animator = &run.animator(index);
    Scene::Pose pose{{body.id}, transformOf(state.position, state.angle, animator->isMirrored())};
    if (animator->animation())
        pose.playing = {animator->animation() - body.animations.data(), animator->frame()};
    pose.inBetween = animator->inBetweenNumber();
    if (played.isEnabled != body.enabled)
        pose.isEnabled = played.isEnabled;
    pose.shapesOff = animator->shapesOff();
    pose.tint = played.tint;
    return pose;
}

} // namespace

std::size_t RunLog::Moment::bytes() const {
    constexpr std::size_t ofMapNode = 48;
    return ofMapNode + sizeof(Moment) + places.capacity() * sizeof(places[0]) +
           changers.capacity() * sizeof(Scene::Pose) + particles.capacity() * sizeof(Speck) +
           areOn.capacity() / 8 + spawned.capacity() * sizeof(SpawnedBody);
}

Scene::Poses RunLog::posesIn(const Moment& moment) const {
    Scene::Poses poses = moment.changers;
    poses.reserve(poses.size() + moment.places.size());
    for (std::size_t i = 0; i < moment.places.size(); ++i) {
        const auto [x, y, angle] = moment.places[i];
        poses.push_back({m_cast->movers[i].id,
                         transformOf({std::isnan(x) ? 0 : x, y}, angle, m_cast->movers[i].isMirrored)});
        if (std::isnan(x))
            poses.back().isEnabled = false;
    }
    for (std::size_t i = 0; i < moment.areOn.size(); ++i)
        poses.emplace_back(m_cast->vanishers[i].second).isEnabled = moment.areOn[i];
    return poses;
}

Scene::Poses RunLog::posesAt(std::int64_t step) const {
    return posesIn(m_moments.at(keptStepAt(step)));
}

std::vector<Particle> RunLog::particlesAt(std::int64_t step, const Level& level) const {
    std::vector<Particle> particles;
    for (const Speck& speck : m_moments.at(keptStepAt(step)).particles) {
        const auto [x, y, speedX, speedY, age, life, scale, chance] = speck.values;
        particles.push_back(
            {&level.effects[speck.effect], {x, y}, {speedX, speedY}, age, life, scale, chance});
    }
    return particles;
}

Scene::Poses RunLog::posesOf(const Playback& run) const {
    return posesIn(momentOf(run));
}

RunLog::Moment RunLog::momentOf(const Playback& run) const {
    Moment moment{.aim = run.cameraAim()};
    moment.places.reserve(m_cast->movers.size());
    for (const Mover& mover : m_cast->movers) {
        const BodyState body = run.state(mover.index);
        moment.places.push_back({static_cast<float>(body.position.x), static_cast<float>(body.position.y),
                                 static_cast<float>(body.angle)});
        if (body.position == Vec2() && run.isRemoved(mover.index))
            moment.places.back()[0] = NAN;
    }
    for (const auto& [index, pose] : m_cast->vanishers)
        moment.areOn.push_back(run.isEnabled(index));
    for (const std::size_t index : m_cast->changers)
        moment.changers.push_back(changingPoseOf(run, index));
    return moment;
}

void RunLog::add(const Playback& run) {
    const Level& level = run.level();
    m_lastStep = run.stepCount();
    for (const Event& event : run.events())
        if (event.type != EventType::Effect && event.type != EventType::Sound &&
            m_events.size() < maxLoggedEvents)
            m_events.push_back({m_lastStep, event.type, std::string(event.body), std::string(event.other),
                                describe(event, level), event.blow, std::string(event.name), event.value});
    if (!m_cast) {
        Cast cast;
        const RuleReach reach = reachOfRules(level);
        for (std::size_t i = 0; i < level.bodies.size(); ++i) {
            const LevelBody& body = level.bodies[i];
            const bool isStatic = body.type == BodyType::Static;
            const bool isSwitched = reach.switched.contains(body.id);
            if (!body.animations.empty() || body.controller || (body.path && body.path->mirrors) ||
                reach.changed.contains(body.id) || (!isStatic && (isSwitched || reach.changesVisitors)))
                cast.changers.push_back(i);
            else if (!isStatic)
                cast.movers.push_back({i, {body.id}, body.mirrored});
            else if (isSwitched || reach.changesVisitors)
                cast.vanishers.emplace_back(i, Scene::Pose{{body.id}, transformOf(body)});
        }
        m_cast = std::make_shared<const Cast>(std::move(cast));
    }
    if (m_lastStep % m_stride == 0) {
        Moment& moment = m_moments[m_lastStep] = momentOf(run);
        const std::span<const Particle> particles =
            run.particles().last(std::min(run.particles().size(), maxLoggedParticles));
        if (!m_lastScore || *m_lastScore != run.score())
            m_lastScore = std::make_shared<const Score>(run.score());
        moment.score = m_lastScore;
        moment.spawned = run.spawnedBodies();
        moment.particles.reserve(particles.size());
        for (const Particle& one : particles)
            moment.particles.push_back({static_cast<std::uint32_t>(one.effect - level.effects.data()),
                                        {toFloat(one.position.x), toFloat(one.position.y),
                                         toFloat(one.velocity.x), toFloat(one.velocity.y), toFloat(one.age),
                                         toFloat(one.life), toFloat(one.scale), toFloat(one.chance)}});
        m_bytes += moment.bytes();
    }
    keepWithinBudget();
}

RunLog RunLog::sequel() const {
    RunLog next(std::numeric_limits<std::size_t>::max());
    next.m_stride = m_stride;
    next.m_lastStep = next.m_shortestLength = m_lastStep;
    next.m_cast = m_cast;
    next.m_lastScore = m_lastScore;
    return next;
}

void RunLog::append(RunLog sequel) {
    truncate(sequel.m_shortestLength);
    m_lastStep = sequel.m_lastStep;
    m_cast = sequel.m_cast;
    m_lastScore = sequel.m_lastScore;
    m_bytes += sequel.m_bytes;
    m_moments.merge(sequel.m_moments);
    sequel.m_events.resize(std::min(sequel.m_events.size(), maxLoggedEvents - m_events.size()));
    std::ranges::move(sequel.m_events, std::back_inserter(m_events));
    keepWithinBudget();
}

void RunLog::keepWithinBudget() {
    if (m_bytes <= m_maxBytes || m_moments.size() < 2)
        return;
    m_stride *= 2;
    dropPoses([this](std::int64_t step) { return step % m_stride != 0; });
}

void RunLog::dropPoses(const std::function<bool(std::int64_t)>& test) {
    std::erase_if(m_moments, [&](const auto& entry) {
        m_bytes -= test(entry.first) ? entry.second.bytes() : 0;
        return test(entry.first);
    });
}

void RunLog::truncate(std::int64_t step) {
    if (step >= m_lastStep)
        return;
    m_lastStep = step;
    m_shortestLength = std::min(m_shortestLength, step);
    dropPoses([step](std::int64_t other) { return other > step; });
    std::erase_if(m_events, [step](const Entry& entry) { return entry.step > step; });
}

std::vector<Ring> RunLog::trailOf(const ItemId& body) const {
    constexpr double longestStep = 2; // m; Box2D moves nothing farther.
    std::vector<Ring> trail;
    if (!m_cast)
        return trail;
    const std::vector<Mover>& movers = m_cast->movers;
    const auto mover = std::ranges::find(movers, body, &Mover::id);
    for (const auto& [step, moment] : m_moments) {
        Vec2 position;
        if (mover != movers.end()) {
            const auto& place = moment.places[mover - movers.begin()];
            if (std::isnan(place[0]))
                continue;
            position = {place[0], place[1]};
        } else if (const auto pose = std::ranges::find(moment.changers, body, &Scene::Pose::id);
                   pose != moment.changers.end())
            position = pose->transform.origin;
        else
            break;
        const double moved = trail.empty() ? INFINITY : distance(trail.back().back(), position);
        if (moved > longestStep * static_cast<double>(m_stride))
            trail.emplace_back();
        if (moved > 0.02)
            trail.back().push_back(position);
    }
    return trail;
}

} // namespace boxwright
