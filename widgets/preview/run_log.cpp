#include "widgets/preview/run_log.h"

#include "widgets/common/qt_types.h"

#include <box2d/box2d.h>

namespace boxwright {

namespace {

QString tr(const char* text) {
    return QCoreApplication::translate("Preview", text);
}

std::size_t bytesOf(const Scene::Poses& poses) {
    return 80 + poses.capacity() * sizeof(Scene::Pose);
}

QString describe(const Event& event, const Level& level) {
    const auto nameFor = [&](std::string_view id) {
        const auto body = std::ranges::lower_bound(level.bodies, id, {}, &LevelBody::id);
        return toQt(body != level.bodies.end() && body->id == id && !body->name.empty() ? body->name : id);
    };
    const QString body = nameFor(event.body);
    const QString other = nameFor(event.other);
    switch (event.type) {
    case EventType::Enter: return tr("%1 enters %2").arg(other, body);
    case EventType::Exit: return tr("%1 leaves %2").arg(other, body);
    case EventType::Hit: return tr("%1 hits %2").arg(body, other);
    case EventType::Crush: return tr("%1 crushes %2").arg(other, body);
    case EventType::Respawn: return tr("%1 respawns").arg(body);
    case EventType::Break: return tr("A joint of %1 breaks").arg(body);
    default: return body + ": " + toQt(event.name);
    }
}

/// Static bodies that a trigger can change.
std::set<std::string_view> switchedIn(const Level& level) {
    std::set<std::string_view> ids;
    for (const LevelBody& body : level.bodies)
        for (const LevelShape& shape : body.shapes)
            for (const auto* actions : {&shape.onEnter, &shape.onExit})
                for (const Action& action : *actions)
                    ids.insert(action.target);
    return ids;
}

} // namespace

Scene::Poses posesOf(const Simulation& simulation) {
    const std::vector<LevelBody>& bodies = simulation.level().bodies;
    const std::set<std::string_view> switched = switchedIn(simulation.level());
    Scene::Poses poses;
    poses.reserve(static_cast<std::size_t>(
        std::ranges::count_if(bodies, [](const LevelBody& body) { return body.type != BodyType::Static; })));
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const LevelBody& body = bodies[i];
        const bool changes = !body.animations.empty() || body.controller || switched.contains(body.id);
        if (body.type == BodyType::Static && !changes)
            continue;
        const BodyState state = simulation.state(i);

        const Animator* animator = changes ? simulation.loaded().animator(body.id) : nullptr;
        Scene::Pose& pose = poses.emplace_back(Scene::Pose{
            {body.id},
            frameOf(state.position, state.angle, animator ? animator->isMirrored() : body.mirrored)});
        if (!animator)
            continue;
        if (animator->animation())
            pose.playing = {animator->animation() - body.animations.data(), animator->frame()};
        if (const bool isEnabled = simulation.loaded().bodies()[i]->IsEnabled(); isEnabled != body.enabled)
            pose.isEnabled = isEnabled;
        pose.shapesOff = animator->shapesOff();
    }
    return poses;
}

void RunLog::add(const Simulation& simulation) {
    constexpr std::size_t maxEvents = 10000;
    m_length = simulation.runtime().stepCount();
    for (const Event& event : simulation.runtime().events())
        if (event.type != EventType::Effect && m_events.size() < maxEvents)
            m_events.push_back({m_length, event.type, std::string(event.body), std::string(event.other),
                                describe(event, simulation.level())});
    if (m_length % m_stride == 0)
        m_bytes += bytesOf(m_poses[m_length] = posesOf(simulation));
    if (m_bytes <= m_maxBytes || m_poses.size() < 2)
        return;
    m_stride *= 2;
    dropPoses([this](std::int64_t step) { return step % m_stride != 0; });
}

void RunLog::dropPoses(const std::function<bool(std::int64_t)>& test) {
    std::erase_if(m_poses, [&](const auto& entry) {
        m_bytes -= test(entry.first) ? bytesOf(entry.second) : 0;
        return test(entry.first);
    });
}

void RunLog::truncate(std::int64_t step) {
    if (step >= m_length)
        return;
    m_length = step;
    dropPoses([step](std::int64_t other) { return other > step; });
    std::erase_if(m_events, [step](const Entry& entry) { return entry.step > step; });
}

std::vector<Ring> RunLog::trailOf(const BodyId& body) const {
    constexpr double longestStep = 2; // m; Box2D moves nothing farther.
    std::vector<Ring> trail;
    for (const auto& [step, poses] : m_poses) {
        const auto pose = std::ranges::find(poses, body, &Scene::Pose::id);
        if (pose == poses.end())
            continue;
        const double moved = trail.empty() ? INFINITY : distance(trail.back().back(), pose->frame.origin);
        if (moved > longestStep * static_cast<double>(m_stride))
            trail.emplace_back();
        if (moved > 0.02)
            trail.back().push_back(pose->frame.origin);
    }
    return trail;
}

} // namespace boxwright
