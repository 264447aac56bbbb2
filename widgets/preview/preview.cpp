#include "widgets/preview/preview.h"

#include "widgets/canvas/annotations.h"
#include "widgets/commands/background_work.h"
#include "widgets/common/qt_types.h"

#include <QApplication>

#include <utility>

namespace boxwright {

namespace {

Buttons operator|(Buttons a, Buttons b) {
    return {a.left || b.left, a.right || b.right, a.up || b.up,
            a.down || b.down, a.jump || b.jump,   a.action || b.action};
}

constexpr double leastFollowingZoom = 32; ///< Pixels a meter.
constexpr double leastStillZoom = 16;

bool isTuning(const Input& input) {
    return std::holds_alternative<Input::Tuning>(input.what);
}

/// The nearest center for a view of `size` that shows nothing beyond `room`, or else has it in the middle.
Vec2 keptWithin(const Rect& room, Vec2 center, Vec2 size) {
    const auto between = [](double value, double a, double b) {
        return a < b ? std::clamp(value, a, b) : (a + b) / 2;
    };
    return {between(center.x, room.low.x + size.x / 2, room.high.x - size.x / 2),
            between(center.y, room.low.y + size.y / 2, room.high.y - size.y / 2)};
}

} // namespace

Preview::Preview(Editor& editor) : m_editor(editor) {
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(8);
    connect(&m_frameTimer, &QTimer::timeout, this, [this] {
        const double seconds = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
        m_clock.start();
        advance(seconds);
    });
    connect(&editor.session, &Session::changed, this, &Preview::follow);
    connect(&editor.bakes, &BakeService::baked, this, &Preview::tune);
}

void Preview::follow(const Changes& changes) {
    if (std::ranges::binary_search(changes.bodies.removed, BodyId{ownerOf(m_trailed.text)}))
        m_editor.trail.clear();
    if (!isRunning())
        return;
    const auto resizes = [](const auto& table) { return !table.added.empty() || !table.removed.empty(); };
    if (changes.affectsAllBodies || resizes(changes.bodies) || resizes(changes.joints))
        return stop();
    m_awaitsTuning = m_awaitsTuning || !changes.empty();
    showPoses(0);
}

void Preview::tune() {
    constexpr std::size_t maxTunedBodies = 500000; // Each tuning keeps a level, at about 500 bytes a body.
    if (!std::exchange(m_awaitsTuning, false) || !isRunning() || *m_editor.bakes.latest().level == *m_level)
        return;
    const Baked& baked = m_editor.bakes.latest();
    const auto tunings = static_cast<std::size_t>(std::ranges::count_if(inputs(), isTuning));
    if (baked.isPlayable() && tunings * m_level->bodies.size() < maxTunedBodies && give(baked.level)) {
        m_level = baked.level;
        return showPoses(0);
    }
    stop();
    emit m_editor.session.notice(
        tr("That change cannot be made while it runs. Replay plays the same inputs on the changed level."));
}

void Preview::play(bool paused, std::vector<Input> script) {
    if (isRunning())
        stop();
    emit m_editor.session.interrupting();
    m_editor.bakes.request(
        [this, paused, script = std::move(script)](const Baked& baked) { begin(baked, paused, script); });
}

void Preview::replay() {
    std::vector<Input> script = inputs();
    std::erase_if(script, isTuning);
    // So that it counts as a replay to its end, and lets go there.
    const std::int64_t end = std::max(m_log.length(), script.empty() ? 0 : script.back().step);
    script.insert(script.end(), {{end, Buttons()}, {end, Input::Release{}}});
    play(false, std::move(script));
}

void Preview::begin(const Baked& baked, bool paused, const std::vector<Input>& script) {

    if (!baked.isPlayable())
        return emit refused(baked.problems);
    Outcome<std::unique_ptr<Run>> started;
    if (!runInBackground(QApplication::activeWindow(), tr("Building the world"),
                         [&](const Progress&) { started = Run::start(baked.level, script); }))
        return;
    m_pace = 1;
    if (!started.value)
        return emit refused(started.problems);
    m_run = std::move(*started.value);
    m_level = baked.level;
    m_log = RunLog();
    m_log.add(m_run->simulation());
    m_shownStep = 0;
    m_stepsOwed = 0;
    m_held = m_tapped = {};
    m_awaitsTuning = false;
    m_cameraBefore = m_editor.camera;
    m_levelBounds =
        m_editor.scene.withEndlessHills().empty() ? m_editor.scene.bounds() : SceneContent::everywhere;
    m_isAllInView =
        m_editor.camera.zoom >= leastStillZoom && m_editor.camera.visible().contains(m_levelBounds);
    if (m_editor.options().followsPlayer && simulation()->loaded().player() && !m_isAllInView)
        m_editor.camera.zoom = std::max(m_editor.camera.zoom, leastFollowingZoom);
    m_editor.frames.setPlaying(false);
    m_editor.scene.setAlone(std::nullopt);
    m_editor.playhead.setSuspended(true);
    setPaused(paused);
    showPoses(0);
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
    if (stepOnce())
        showPoses(1);
}

void Preview::scrubTo(std::int64_t step) {
    if (!isRunning())
        return;
    if (!isPaused())
        setPaused(true);
    m_shownStep = step >= m_log.length() ? m_log.length() : m_log.keptStepAt(std::max<std::int64_t>(step, 0));
    showPoses(1);
}

const LevelBody* Preview::player() const {
    if (!m_run)
        return nullptr;
    const LoadedLevel& loaded = simulation()->loaded();
    for (const BodyId& id : m_editor.session.selection().bodies)
        for (const SceneBody* part : m_editor.scene.partsOrSelf(id))
            if (const std::string& name = part->body->id.text; loaded.controller(name))
                return &*std::ranges::find(loaded.level().bodies, name, &LevelBody::id);
    return loaded.player();
}

void Preview::stop() {
    m_frameTimer.stop();
    if (m_run) {
        const LevelBody* player = this->player();
        const std::set<BodyId>& selected = m_editor.session.selection().bodies;
        m_trailed = player ? BodyId{player->id} : selected.empty() ? BodyId() : *selected.begin();
        m_editor.trail = m_log.trailOf(m_trailed);
        m_lastInputs = m_run->inputs();
        std::erase_if(m_lastInputs, isTuning);
    }
    const bool wasRunning = m_run != nullptr;
    freeInBackground(std::move(m_run));
    m_editor.playhead.setSuspended(false);
    if (wasRunning && m_editor.camera.zoom == leastFollowingZoom)
        m_editor.camera.zoom = m_cameraBefore.zoom;
    // The view stays by the trail, unless that has left the level or the old view shows it too.
    if (wasRunning && (!m_editor.camera.visible().overlaps(m_editor.scene.bounds()) ||
                       m_cameraBefore.visible().contains(m_editor.scene.bounds())))
        std::tie(m_editor.camera.center, m_editor.camera.zoom) =
            std::tie(m_cameraBefore.center, m_cameraBefore.zoom);
    emit stateChanged();
}

void Preview::forget() {
    stop();
    m_log = RunLog();
    m_lastInputs.clear();
    m_editor.trail.clear();
    emit stateChanged();
}

void Preview::setSpeed(double speed) {
    m_speed = std::clamp(speed, 0.1, 4.0);
    emit stateChanged();
}

void Preview::setButtons(Buttons buttons) {
    m_held = buttons;
    m_tapped = isPaused() ? buttons : m_tapped | buttons;
}

Buttons Preview::shownButtons() const {
    Buttons buttons;
    for (const Input& input : inputs())
        if (input.step < m_shownStep && std::holds_alternative<Buttons>(input.what))
            buttons = std::get<Buttons>(input.what);
    return buttons;
}

void Preview::resume() {
    if (isScrubbed()) {
        // The views see no run while the worker has it. Canceling leaves it paused where it has got to.
        std::unique_ptr<Run> run = std::move(m_run);
        const bool hasArrived = runInBackground(
            QApplication::activeWindow(), tr("Playing up to that moment"),
            [&, target = m_shownStep](const Progress& progress) {
                if (target < run->stepCount())
                    run->seek(0);
                while (run->stepCount() < target &&
                       progress(static_cast<double>(run->stepCount()) / static_cast<double>(target)))
                    run->step();
            });
        m_run = std::move(run);
        m_shownStep = m_run->stepCount();
        if (!hasArrived)
            setPaused(true);
    }
    simulation()->setMakesParticles(m_editor.options().showParticles);
}

bool Preview::give(const decltype(Input::what)& what) {
    if (!isRunning())
        return false;
    resume();
    const bool isTuned = std::holds_alternative<Input::Tuning>(what);
    const bool dropsTunings = isReplaying() && std::ranges::any_of(inputs(), [this](const Input& input) {
                                  return isTuning(input) && input.step >= m_shownStep;
                              });
    if (!m_run->give(what))
        return false;
    if (dropsTunings && !isTuned)
        m_run->give(m_level);
    m_log.truncate(m_shownStep);
    return true;
}

bool Preview::stepOnce() {
    resume();
    if (const Buttons wanted = m_held | std::exchange(m_tapped, {});
        wanted != m_run->buttons() && (!isReplaying() || wanted != Buttons()))
        give(wanted);
    m_run->step();
    if (const Problem* failure = simulation()->runtime().failure()) {
        const Problem problem = *failure;
        stop();
        m_editor.session.select(subjectOf(problem, m_editor.session.document()));
        emit m_editor.session.notice(toQt(problem.cause + ' ' + problem.remedy));
        return false;
    }
    m_shownStep = m_run->stepCount();
    if (m_shownStep > m_log.length())
        m_log.add(m_run->simulation());
    return true;
}

void Preview::advance(double seconds) {
    // A level too heavy for real time slows down, rather than owing ever more steps.
    constexpr qint64 maxMilliseconds = 50;
    constexpr double maxSeconds = 0.25;
    constexpr double cameraLag = 0.2; // s
    if (!isRunning())
        return;
    m_stepsOwed += std::min(seconds, maxSeconds) * m_speed * m_level->world.stepRate;
    if (m_stepsOwed < 1)
        return;
    const std::int64_t before = m_shownStep;
    const double wanted =
        std::floor(m_stepsOwed + std::max(seconds - maxSeconds, 0.0) * m_speed * m_level->world.stepRate);
    QElapsedTimer spent;
    for (spent.start(); m_stepsOwed >= 1 && spent.elapsed() < maxMilliseconds; --m_stepsOwed)
        if (!stepOnce())
            return;
    m_stepsOwed -= std::floor(m_stepsOwed);
    m_pace =
        std::lerp(m_pace, std::min(static_cast<double>(m_shownStep - before) / std::max(wanted, 1.0), 1.0),
                  std::min(seconds * 2, 1.0));
    showPoses(1 - std::exp(static_cast<double>(before - m_shownStep) / m_level->world.stepRate / cameraLag));
}

void Preview::showPoses(double share) {
    m_editor.scene.setPoses(isScrubbed() ? m_log.posesAt(m_shownStep) : posesOf(*simulation()));
    const LevelBody* player = m_editor.options().followsPlayer ? this->player() : nullptr;
    const SceneBody* entry = player ? m_editor.scene.find({player->id}) : nullptr;
    m_isAllInView = m_isAllInView && (!entry || m_editor.camera.visible().contains(entry->bounds));
    if (entry && !m_isAllInView && length(entry->frame.origin) < 1e6) {
        // Within the middle of the view it may move freely.
        Camera& camera = m_editor.camera;
        const Vec2 free{camera.meters(camera.viewport.x / 20), camera.meters(camera.viewport.y / 6)};
        const Vec2 away = entry->frame.origin - camera.center;
        const Vec2 wanted = entry->frame.origin -
                            Vec2{std::clamp(away.x, -free.x, free.x), std::clamp(away.y, -free.y, free.y)};
        Rect room = m_levelBounds;
        room.include(entry->bounds.grown(2));
        camera.center =
            camera.center + (keptWithin(room, wanted, camera.visible().size()) - camera.center) * share;
    }
    emit advanced();
}

} // namespace boxwright
