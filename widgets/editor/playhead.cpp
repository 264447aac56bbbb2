#include "widgets/editor/playhead.h"

#include <utility>

namespace boxwright {

Playhead::Playhead(Session& session, Scene& scene) : m_session(session), m_scene(scene) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        double seconds = m_playedFrom + static_cast<double>(m_clock.elapsed()) / 1000;
        if (m_loop && seconds >= m_loop->y)
            seconds = m_loop->x + std::fmod(seconds - m_loop->x, m_loop->y - m_loop->x);
        m_seconds = std::round(seconds / stepSeconds()) * stepSeconds();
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
    m_showsFocusedFrame = false;
    m_clock.start();
    showPoses();
}

void Playhead::setPlaying(bool isPlaying) {
    if (isPlaying)
        m_timer.start();
    else
        m_timer.stop();
    setSeconds(isPlaying && m_loop && (m_seconds < m_loop->x || m_seconds >= m_loop->y) ? m_loop->x
                                                                                        : m_seconds);
}

void Playhead::setLoop(std::optional<Vec2> range) {
    m_loop = range && range->y - range->x >= stepSeconds() ? range : std::nullopt;
    setPlaying(isPlaying());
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
    bool needsCast =
        changes.definitions || changes.sequences || !changes.joints.empty() || !changes.items.added.empty();
    for (const auto* ids : {&changes.items.removed, &changes.items.changed, &changes.items.added})
        for (const ItemId& id : *ids) {
            const Body* body = findBody(m_session.document(), id);
            if (body && body->path)
                m_curves[id] = boxwright::curveOf(*body->path);
            else
                m_curves.erase(id);
            needsCast = needsCast || m_scrubber.involves(id) || m_scene.lively().contains(id) ||
                        (!body && findInstance(m_session.document(), id));
        }
    if (needsCast)
        m_scrubber = Scrubber(cast(), m_scrubber);
    const Focus before = std::exchange(m_focus, m_session.focus());
    if (before.body == m_focus.body &&
        (before.animation != m_focus.animation || before.frame != m_focus.frame))
        m_showsFocusedFrame = true;
    showPoses();
}

TimelineCast Playhead::cast() const {
    const Document& document = m_session.document();
    TimelineCast cast{.stepRate = document.world.stepRate};
    cast.find = [this](const std::string& id) {
        const SceneItem* entry = m_scene.find({id});
        return entry ? entry->source : nullptr;
    };
    const auto addFrom = [&](const auto& holder) {
        for (const Sequence& sequence : holder.sequences)
            cast.sequences.push_back(&sequence);
        for (const Joint& joint : holder.joints)
            cast.joints.push_back(&joint);
    };
    addFrom(document);
    for (const auto& [id, entry] : m_scene.lively())
        if (entry->body())
            cast.lively.push_back(entry->source);
        else
            addFrom(*entry);
    return cast;
}

void Playhead::showPoses() {
    const Selection& selection = m_session.selection();
    Scene::Poses poses = m_isSuspended ? Scene::Poses()
                                       : m_scrubber.posesAt(std::llround(m_seconds / stepSeconds()),
                                                            m_session.state().currentSequence);
    for (BodyPose& pose : poses) {
        const bool isSelected = selection.items.contains(pose.id);
        const bool isWorkedOn = (isSelected && selection.hasParts()) || m_scene.alone() == pose.id;
        // Shapes are edited where the body rests, and so is a body that only hangs on another.
        if (isWorkedOn || (isSelected && m_scrubber.isFollower(pose.id)))
            pose.transform = transformOf(*m_scene.find(pose.id)->source);
        if (isWorkedOn || (m_showsFocusedFrame && pose.id == m_session.focus().body))
            std::tie(pose.playing, pose.inBetween) = std::pair(std::nullopt, 0);
    }
    if (!m_isSuspended)
        m_scene.setPoses(poses, false);
    emit changed();
}

} // namespace boxwright

#include "moc_playhead.cpp"
