#include "widgets/preview/preview.h"

#include "core/engines/engines.h"
#include "widgets/canvas/overlays/annotations.h"
#include "widgets/common/qt_types.h"

#include <utility>

namespace boxwright {

namespace {

constexpr double leastFollowingZoom = 32; ///< Pixels a meter.
constexpr double leastStillZoom = 16;

QString cannotTuneNotice() {
    return Preview::tr("Stopped, since that change cannot be made while it runs. Replay plays the same "
                       "inputs on the changed level.");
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
    connect(&editor.sounds, &SoundPlayer::failed, &editor.session, &Session::notice);
    connect(this, &Preview::stateChanged, this, [this] {
        if (!m_frameTimer.isActive())
            m_editor.sounds.endLoops();
    });
}

void Preview::follow(const Changes& changes) {
    if (std::ranges::binary_search(changes.items.removed, ItemId{ownerOf(m_trailed.text)}))
        m_editor.trail.clear();
    if (!isRunning())
        return;
    const auto resizes = [](const auto& table) { return !table.added.empty() || !table.removed.empty(); };
    if (changes.affectsAllItems || resizes(changes.items) || resizes(changes.joints))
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
    if (baked.isPlayable() && tunings * m_level->bodies.size() < maxTunedBodies)
        return give(m_level = baked.level);
    stop();
    emit m_editor.session.notice(cannotTuneNotice());
}

void Preview::play(bool paused, std::vector<Input> script, const std::optional<SavedRun>& judged) {
    start(paused, std::move(script), judged, {});
}

void Preview::show(std::vector<Input> script, const Showing& showing) {
    start(showing.upTo > 0, std::move(script), std::nullopt, showing);
}

void Preview::start(bool paused, std::vector<Input> script, const std::optional<SavedRun>& judged,
                    const Showing& showing) {
    if (isRunning())
        stop();
    emit m_editor.session.interrupting();
    if (const Box2dVersion wanted = m_editor.session.document().world.engine;
        !findEngine(wanted) && !m_mayUseOtherEngine) {
        m_mayUseOtherEngine =
            askToUseOtherEngine && askToUseOtherEngine(wanted, nearestEngine(wanted).version);
        if (!m_mayUseOtherEngine)
            return emit stateChanged();
    }
    m_editor.bakes.request([this, paused, script = std::move(script), judged, showing](const Baked& baked) {
        m_showing = showing;
        begin(baked, paused, script, judged);
    });
}

void Preview::playSaved(const SavedRun& saved) {
    std::vector<Input> script = scriptOf(saved);
    const std::int64_t end = std::llround(saved.seconds * m_editor.session.document().world.stepRate);
    script.push_back({std::max(end, script.empty() ? 0 : script.back().step), Buttons()});
    play(false, std::move(script), saved);
}

void Preview::replay() {
    std::vector<Input> script = inputs();
    std::erase_if(script, isTuning);
    // Two last inputs make the replay last until the old run's end, and release the buttons and any drag
    // there.
    const std::int64_t end = std::max(m_log.lastStep(), script.empty() ? 0 : script.back().step);
    script.insert(script.end(), {{end, Buttons()}, {end, Input::Release{}}});
    play(false, std::move(script));
}

void Preview::begin(const Baked& baked, bool paused, const std::vector<Input>& script,
                    const std::optional<SavedRun>& judged) {
    if (!baked.isPlayable())
        return emit refused(baked.problems);
    const PlaybackEngine& engine = nearestEngine(baked.level->world.engine);
    m_engine = engine.version;
    m_worker = std::make_shared<RunWorker>(engine, baked.level, script, judged);
    m_verdict.reset();
    m_mayLeadOn = !judged && m_showing.caption.isEmpty();
    m_level = baked.level;
    m_inputs = script;
    m_hasInputsAhead = !script.empty();
    m_log = RunLog();
    m_pace = 1;
    m_shownStep = m_runStep = 0;
    m_held = m_heldOnPads = m_tapped = {};
    m_awaitsTuning = false;
    m_cameraBefore = m_editor.camera;
    m_levelBounds =
        m_editor.scene.withEndlessHills().empty() ? m_editor.scene.bounds() : SceneContent::everywhere;
    m_isAllInView =
        m_editor.camera.zoom >= leastStillZoom && m_editor.camera.visible().contains(m_levelBounds);
    if (m_editor.options().followsPlayer && player() && !m_isAllInView)
        m_editor.camera.zoom = std::max(m_editor.camera.zoom, leastFollowingZoom);
    m_editor.frames.setPlaying(false);
    m_editor.scene.setAlone(std::nullopt);
    m_editor.playhead.setSuspended(true);
    setPaused(paused);
    // The Run panel has now taken its share of the canvas.
    if (m_isAllInView && !m_editor.camera.visible().contains(m_levelBounds))
        m_editor.camera.fit(m_levelBounds);
    sendRequest();
}

void Preview::setPaused(bool paused) {
    m_stepsOwed = 0;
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
    ++m_singleSteps;
    sendRequest();
}

void Preview::scrubTo(std::int64_t step) {
    if (!isRunning() || m_log.empty())
        return;
    m_showing.upTo = 0;
    m_isScrubbedSinceRequest = true;
    if (!isPaused())
        setPaused(true);
    m_shownStep =
        step >= m_log.lastStep() ? m_log.lastStep() : m_log.keptStepAt(std::max<std::int64_t>(step, 0));
    showPoses(1);
}

const LevelBody* Preview::player() const {
    if (!isRunning())
        return nullptr;
    for (const ItemId& id : m_editor.session.selection().items)
        for (const SceneItem* part : m_editor.scene.partsOrSelf(id))
            if (const LevelBody* body = findLevelBody(*m_level, part->item->id().text);
                body && body->controller)
                return body;
    const auto first =
        std::ranges::find_if(m_level->bodies, [](const LevelBody& body) { return takesButtons(body); });
    return first == m_level->bodies.end() ? nullptr : &*first;
}

void Preview::stop() {
    m_frameTimer.stop();
    if (isRunning()) {
        const LevelBody* player = this->player();
        const std::set<ItemId>& selected = m_editor.session.selection().items;
        m_trailed = player ? ItemId{player->id} : selected.empty() ? ItemId() : *selected.begin();
        m_editor.trail = m_log.trailOf(m_trailed);
        std::erase_if(m_inputs, isTuning);
    }
    // A worker in the middle of a step keeps the simulation until it notices, and then frees it.
    const bool wasRunning = std::exchange(m_worker, nullptr) != nullptr;
    m_job.cancel();
    m_view = {};
    m_showing = {};
    m_verdict.reset();
    m_actions.clear();
    m_singleSteps = 0;
    m_editor.playhead.setSuspended(false);
    if (wasRunning)
        std::tie(m_editor.camera.center, m_editor.camera.zoom) =
            std::tie(m_cameraBefore.center, m_cameraBefore.zoom);
    emit stateChanged();
}

void Preview::forget() {
    stop();
    m_log = RunLog();
    m_inputs.clear();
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

void Preview::give(RunAction action) {
    if (!isRunning())
        return;
    m_actions.push_back(std::move(action));
    sendRequest();
}

void Preview::advance(double seconds) {
    // A level too heavy for real time slows down, rather than owing ever more steps.
    constexpr double maxSecondsOwed = 0.25;
    if (!isRunning() || m_log.empty())
        return;
    m_heldOnPads = m_gamepads.read();
    m_tapped = m_tapped | m_heldOnPads;
    const double stepsPerSecond = m_speed * m_level->world.stepRate;
    m_stepsOwed =
        std::min(m_stepsOwed + seconds * stepsPerSecond, std::max(maxSecondsOwed * stepsPerSecond, 1.0));
    if (m_stepsOwed >= 1)
        sendRequest();
    else
        emit ticked();
}

void Preview::sendRequest() {
    // Most batches take far less. Waiting for them shows a key's effect one frame sooner.
    constexpr std::chrono::milliseconds shortWait(4);
    if (m_job.isRunning())
        return;
    const int owed = static_cast<int>(m_stepsOwed);
    const int hurried = static_cast<int>(std::max<std::int64_t>(m_showing.upTo - m_shownStep, 0));
    const int steps = hurried > 0 ? hurried : owed > 0 ? owed : std::min(m_singleSteps, 1);
    m_stepsOwed -= owed;
    m_singleSteps -= hurried + owed > 0 ? 0 : steps;
    m_isScrubbedSinceRequest = false;
    const Options& options = m_editor.options();
    RunRequest request{m_shownStep,
                       std::exchange(m_actions, {}),
                       steps,
                       hurried > 0 ? Buttons() : m_held | m_heldOnPads,
                       steps > hurried ? std::exchange(m_tapped, {}) : Buttons(),
                       m_log.sequel(),
                       options.showParticles,
                       options.showContacts || isPaused()};
    m_job.start(m_log.empty()  ? tr("Building the world")
                : isScrubbed() ? tr("Playing up to that moment")
                               : tr("Simulating"),
                [this, worker = m_worker, request = std::move(request)](const Job::Progress& progress) {
                    return [this, report = worker->serve(request, progress),
                            steps = request.steps]() mutable { takeReport(report, steps); };
                });
    m_job.finishWithin(shortWait);
}

void Preview::takeReport(RunReport& report, int stepsWanted) {
    constexpr double cameraLag = 0.2; // s
    if (!report.refusal.empty()) {
        stop();
        return emit refused(report.refusal);
    }
    m_log.append(std::move(report.sequel));
    if (report.wasTakenOver)
        m_showing = {};
    m_inputs = std::move(report.inputs);
    if (report.failure || report.isTuningRefused) {
        stop();
        if (report.failure)
            m_editor.session.select(subjectOf(*report.failure, m_editor.session.state()));
        return emit m_editor.session.notice(
            report.failure ? toQt(report.failure->cause + ' ' + report.failure->remedy) : cannotTuneNotice());
    }
    m_view = std::move(report.view);
    m_hasInputsAhead = report.hasInputsAhead;
    m_runStep = report.step;
    m_shownStep = m_isScrubbedSinceRequest ? std::min(m_shownStep, m_log.lastStep()) : m_runStep;
    const double secondsPlayed = static_cast<double>(report.stepsTaken) / m_level->world.stepRate;
    std::erase_if(report.sounds, [this](const HeardSound& sound) {
        return !m_editor.options().playsSound || m_showing.upTo > 0 || (sound.loops && isPaused());
    });
    m_editor.sounds.play(report.sounds, secondsPlayed);
    if (stepsWanted > 0 && !isPaused())
        m_pace = std::lerp(m_pace, static_cast<double>(report.stepsTaken) / stepsWanted,
                           std::min(2.0 * stepsWanted / m_level->world.stepRate / m_speed, 1.0));
    showPoses(isPaused() && report.stepsTaken > 0 ? 1 : 1 - std::exp(-secondsPlayed / cameraLag));
    for (const Problem& runaway : report.runaways)
        emit m_editor.session.notice(toQt(runaway.cause + ' ' + runaway.remedy));
    if (report.verdict) {
        m_verdict = std::move(report.verdict);
        setPaused(true);
    }
    if (m_showing.upTo > 0 && m_runStep >= m_showing.upTo) {
        m_showing.upTo = 0;
        m_showing.playsOn ? setPaused(false) : scrubTo(m_showing.stopsAt);
    }
    if (report.stepsTaken > 0)
        leadOnAfterFinish();
    if (!m_actions.empty() || m_singleSteps > 0 || m_showing.upTo > 0)
        sendRequest();
}

void Preview::leadOnAfterFinish() {
    constexpr double pause = 1.5; // s
    const Score& score = m_view.score;
    if (!score.isFinished || score.nextLevel.empty() || seconds() < score.seconds + pause || isReplaying() ||
        !std::exchange(m_mayLeadOn, false))
        return;
    std::vector<Input> counters;
    for (const auto& [name, value] : score.counters)
        if (value != 0)
            counters.emplace_back().what = Input::SetCounter{name, value};
    emit nextLevelDue(toQt(score.nextLevel), counters);
}

void Preview::showPoses(double share) {
    m_editor.scene.setPoses(isScrubbed() ? m_log.posesAt(m_shownStep) : m_view.poses);
    m_scrubbedParticles = isScrubbed() && m_view.level ? m_log.particlesAt(m_shownStep, *m_view.level)
                                                       : std::vector<Particle>();
    const LevelBody* player = m_editor.options().followsPlayer ? this->player() : nullptr;
    const SceneItem* entry = player ? m_editor.scene.find({player->id}) : nullptr;
    m_isAllInView = m_isAllInView && (!entry || m_editor.camera.visible().contains(entry->bounds));
    if (entry && !m_isAllInView && length(entry->transform.origin) < 1e6) {
        // Within the middle of the view it may move freely.
        Camera& camera = m_editor.camera;
        const Vec2 free{camera.meters(camera.viewport.x / 20), camera.meters(camera.viewport.y / 6)};
        const Vec2 away = entry->transform.origin - camera.center;
        const Vec2 wanted = entry->transform.origin -
                            Vec2{std::clamp(away.x, -free.x, free.x), std::clamp(away.y, -free.y, free.y)};
        Rect room = m_levelBounds;
        room.include(entry->bounds.grown(2));
        camera.center =
            camera.center + (keptWithin(room, wanted, camera.visible().size()) - camera.center) * share;
    }
    emit advanced();
}

} // namespace boxwright

#include "moc_preview.cpp"
