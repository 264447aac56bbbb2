#include "widgets/preview/preview.h"

namespace boxwright {

Preview::Preview(Editor& editor) : m_editor(editor) {
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(8);
    connect(&m_frameTimer, &QTimer::timeout, this, [this] {
        const double seconds = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
        m_clock.start();
        advance(seconds);
    });
    connect(&editor, &Editor::optionsChanged, this, [this] {
        if (isRunning())
            m_simulation->setMakesParticles(m_editor.options().showParticles);
    });
    connect(&editor.session, &Session::changed, this, [this](const Changes& changes) {
        if (isRunning() && !changes.empty())
            stop();
    });
}

double Preview::seconds() const {
    return isRunning() ? static_cast<double>(m_simulation->runtime().stepCount()) /
                             m_simulation->level().world.stepRate
                       : 0;
}

void Preview::play(bool paused) {
    emit m_editor.session.interrupting();
    m_editor.bakes.request([this, paused](const Baked& baked) { begin(baked, paused); });
}

void Preview::begin(const Baked& baked, bool paused) {
    if (!baked.isPlayable())
        return emit refused(baked.problems);
    auto started = Simulation::start(baked.level);
    if (!started.value)
        return emit refused(started.problems);
    m_simulation = std::move(*started.value);
    m_simulation->setMakesParticles(m_editor.options().showParticles);
    m_editor.frames.setPlaying(false);
    m_editor.scene.setAlone(std::nullopt);
    m_editor.playhead.setSuspended(true);
    m_stepsOwed = 0;
    setPaused(paused);
    showPoses();
}

void Preview::setPaused(bool paused) {
    if (paused || !isRunning())
        m_frameTimer.stop();
    else
        m_frameTimer.start();
    m_clock.start();
    emit stateChanged();
}

void Preview::step() {
    if (!isRunning())
        return play(true);
    if (!isPaused())
        setPaused(true);
    m_simulation->step();
    showPoses();
}

void Preview::stop() {
    m_frameTimer.stop();
    m_simulation.reset();
    m_editor.playhead.setSuspended(false);
    emit stateChanged();
}

void Preview::advance(double seconds) {
    // A level too heavy for real time slows down, rather than owing ever more steps.
    constexpr qint64 maxMilliseconds = 50;
    constexpr double maxSeconds = 0.25;
    if (!isRunning())
        return;
    m_stepsOwed += std::min(seconds, maxSeconds) * m_simulation->level().world.stepRate;
    if (m_stepsOwed < 1)
        return;
    QElapsedTimer spent;
    for (spent.start(); m_stepsOwed >= 1 && spent.elapsed() < maxMilliseconds; --m_stepsOwed)
        m_simulation->step();
    m_stepsOwed -= std::floor(m_stepsOwed);
    showPoses();
}

void Preview::showPoses() {
    m_editor.scene.setPoses(posesOf(*m_simulation));
    emit advanced();
}

Scene::Poses posesOf(const Simulation& simulation) {
    const std::vector<LevelBody>& bodies = simulation.level().bodies;
    Scene::Poses poses;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const LevelBody& body = bodies[i];
        if (body.type == BodyType::Static && body.animations.empty())
            continue;
        const BodyState state = simulation.state(i);
        const Animator* animator = body.animations.empty() ? nullptr : simulation.loaded().animator(body.id);
        poses.push_back(
            {{body.id},
             frameOf(state.position, state.angle, animator ? animator->isMirrored() : body.mirrored)});
        if (animator)
            poses.back().playing = {animator->animation() - body.animations.data(), animator->frame()};
    }
    return poses;
}

} // namespace boxwright
