#include "widgets/editor/playhead.h"

namespace boxwright {
namespace {

Affine transformAt(const Body& body, const PathCurve& curve, double seconds) {
    const PathPose pose = curve.poseAt(seconds);
    return transformOf(
        body.position + pose.offset, body.angle + pose.angle,
        (curve.path().mirrors ? curve.isHeadingLeft(seconds) : std::nullopt).value_or(body.mirrored));
}

} // namespace

Playhead::Playhead(Session& session, Scene& scene) : m_session(session), m_scene(scene) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_seconds =
            std::round((m_playedFrom + static_cast<double>(m_clock.elapsed()) / 1000) / stepSeconds()) *
            stepSeconds();
        showPoses();
    });
    connect(&session, &Session::changed, this, &Playhead::apply);
    connect(&session, &Session::selectionChanged, this, &Playhead::showPoses);
    connect(&scene, &Scene::aloneChanged, this, &Playhead::showPoses);
}

double Playhead::stepSeconds() const {
    return 1.0 / std::max(m_session.document().world.stepRate, 1);
}

void Playhead::setSeconds(double seconds) {
    m_playedFrom = m_seconds =
        std::round(std::clamp(seconds, 0.0, greatestPathTime) / stepSeconds()) * stepSeconds();
    m_clock.start();
    showPoses();
}

void Playhead::setPlaying(bool isPlaying) {
    if (isPlaying)
        m_timer.start();
    else
        m_timer.stop();
    setSeconds(m_seconds);
}

void Playhead::setAutoKeying(bool isOn) {
    m_isAutoKeying = isOn;
    emit changed();
}

void Playhead::setSuspended(bool isSuspended) {
    m_isSuspended = isSuspended;
    setPlaying(false);
}

const PathCurve* Playhead::curveOf(const ItemId& id) const {
    const auto found = m_curves.find(id);
    return found != m_curves.end() && found->second ? &*found->second : nullptr;
}

void Playhead::apply(const Changes& changes) {
    for (const auto* ids : {&changes.items.removed, &changes.items.changed, &changes.items.added})
        for (const ItemId& id : *ids) {
            const Body* body = findBody(m_session.document(), id);
            if (body && body->path)
                m_curves[id] = boxwright::curveOf(*body->path);
            else
                m_curves.erase(id);
        }
    showPoses();
}

void Playhead::showPoses() {
    const Selection& selection = m_session.selection();
    Scene::Poses poses;
    for (const auto& [id, curve] : m_curves)
        // Shapes are edited where the body rests.
        if (curve && !(selection.hasParts() && selection.items.contains(id)) && m_scene.alone() != id)
            poses.push_back({id, transformAt(*findBody(m_session.document(), id), *curve, m_seconds)});
    for (const auto& [id, curve] : m_scene.partCurves())
        poses.push_back({id, transformAt(*m_scene.find(id)->body(), curve, m_seconds)});
    if (!m_isSuspended)
        m_scene.setPoses(poses);
    emit changed();
}

} // namespace boxwright

#include "moc_playhead.cpp"
