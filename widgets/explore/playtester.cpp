#include "widgets/explore/playtester.h"

#include "core/document/prefabs/open_prefab.h"
#include "core/document/runs/runs.h"
#include "core/engines/engines.h"
#include "widgets/common/qt_types.h"

#include <mutex>

namespace boxwright {

/// The worker leaves its latest findings here.
struct Playtester::Mailbox {
    std::mutex mutex;
    std::shared_ptr<const Exploration> latest;

    std::shared_ptr<const Exploration> exchange(std::shared_ptr<const Exploration> next) {
        const std::scoped_lock lock(mutex);
        return std::exchange(latest, std::move(next));
    }
};

Playtester::Playtester(Editor& editor, Preview& preview) : m_editor(editor), m_preview(preview) {
    m_poll.setInterval(100);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (std::shared_ptr<const Exploration> latest = m_mailbox->exchange(nullptr))
            take(std::move(latest));
        // The status bar can cancel the job too.
        if (!m_job.isRunning())
            endSearch();
    });
    connect(&editor.bakes, &BakeService::baked, this, [this] {
        if (m_level)
            followBake();
    });
    connect(&editor, &Editor::watchRequested, this, &Playtester::watch);
    connect(&editor, &Editor::repairRequested, this, &Playtester::repair);
}

void Playtester::withLevel(const std::function<void(const std::shared_ptr<const Level>&)>& use) {
    m_preview.stop();
    m_editor.session.changeView(closePrefab);
    m_editor.bakes.request([this, use](const Baked& baked) {
        if (baked.isPlayable())
            return use(baked.level);
        emit m_preview.refused(baked.problems);
    });
}

void Playtester::start() {
    withLevel([this](const std::shared_ptr<const Level>& level) {
        ExploreSettings settings{{goal, {}, m_editor.session.project().runs}, {seconds}};
        if (found()) {
            startFrom(settings, *found());
            // A second look at the same level should try other things.
            settings.seed = isCurrent() ? found()->steps : settings.seed;
        }
        m_mailbox = std::make_shared<Mailbox>();
        m_level = level;
        m_isWhole = false;
        m_refusal.clear();
        take(nullptr);
        m_job.start(
            tr("Exploring"), [this, level, settings, mailbox = m_mailbox](const Job::Progress& progress) {
                const auto tell = [&](const Exploration& soFar, double share) {
                    progress(share);
                    mailbox->exchange(std::make_shared<const Exploration>(soFar));
                };
                return [this, outcome = explore(level, nearestEngine(level->world.engine), settings, tell)] {
                    m_isWhole = true;
                    m_refusal =
                        outcome.value
                            ? ""
                            : toQt(outcome.problems.front().cause + ' ' + outcome.problems.front().remedy);
                    endSearch();
                    take(outcome.value ? std::make_shared<const Exploration>(*outcome.value) : nullptr);
                };
            });
        m_poll.start();
    });
}

void Playtester::stop() {
    m_job.cancel();
    endSearch();
}

void Playtester::endSearch() {
    m_poll.stop();
    m_mailbox.reset();
    emit changed();
}

void Playtester::forget() {
    stop();
    m_routeJob.cancel();
    goal.clear();
    m_refusal.clear();
    m_level.reset();
    take(nullptr);
}

void Playtester::take(std::shared_ptr<const Exploration> exploration) {
    const bool isFirst = !found();
    m_editor.exploration = std::move(exploration);
    if (isFirst || m_isWhole || !found())
        return followBake();
    emit changed();
}

void Playtester::followBake() {
    const std::shared_ptr<const Level>& now = m_editor.bakes.latest().level;
    m_editor.isExplorationCurrent =
        m_level && !m_editor.session.state().openPrefab && (now == m_level || *now == *m_level);
    Problems problems;
    for (const Finding& finding : isCurrent() ? std::span(found()->findings) : std::span<const Finding>())
        problems.push_back(finding.problem);
    m_editor.runChecks.setFindings(std::move(problems));
    emit changed();
}

QString Playtester::summary() const {
    if (!m_refusal.isEmpty())
        return m_refusal;
    if (!found())
        return isSearching() ? tr("Exploring…")
                             : tr("Explore plays the level by itself. It finds a way to the goal, and shows "
                                  "what is out of reach and where a player gets stuck.");
    const QString engine = findEngine(m_level->world.engine)
                               ? QString()
                               : tr(" This build lacks %1, so the other version has played.")
                                     .arg(toQt(nameOf(m_level->world.engine)));
    if (isSearching())
        return (found()->win ? tr("Exploring: the goal is reached, and %1 places so far.")
                             : tr("Exploring: %1 places so far."))
            .arg(found()->ground.size());
    if (!isCurrent())
        return tr("The level has changed since. Explore again, which starts from the routes that it knows.");
    return (m_isWhole ? "" : tr("Stopped before it looked for problems. ")) +
           toQt(summaryOf(*found(), *m_level)) + engine;
}

void Playtester::show(const Route& route, const QString& caption, bool takesOver) {
    const std::int64_t end = takesOver ? std::ssize(route) : 0;
    std::vector<Input> script = scriptOf(inputOf(route));
    script.push_back({std::ssize(route), Buttons()});
    m_preview.show(std::move(script),
                   {.upTo = end, .stopsAt = end, .caption = caption, .playsOn = takesOver});
}

void Playtester::watchWin() {
    if (isCurrent() && found()->win)
        show(found()->win->route, tr("The route to the goal"));
}

void Playtester::watch(const Problem& finding) {
    if (const Route* route = m_editor.routeTo(finding))
        show(*route, toQt(finding.cause));
}

void Playtester::goTo(const Arrival& arrival, Stance stance, bool takesOver) {
    m_routeJob.start({}, [=, this, level = m_level](const Job::Progress&) {
        return [=, this, route = trueRouteTo(level, nearestEngine(level->world.engine), arrival, stance)] {
            if (!route)
                emit m_editor.session.notice(
                    tr("No replay has confirmed a route to that place, so none is shown."));
            else if (isCurrent() && level == m_level)
                show(*route, takesOver ? tr("Play on from here") : tr("A way to get there"), takesOver);
        };
    });
}

void Playtester::saveWin() {
    const std::vector<SavedRun>& runs = m_editor.session.document().runs;
    const std::string id = freeName("explored", "-", [&](const std::string& name) {
        return std::ranges::count(runs, name, &SavedRun::id) > 0;
    });
    m_preview.stop();
    if (m_editor.session.edit(tr("Save Run"),
                              [&](EditState& state) { saveRoute(state.document, *found(), id); }))
        emit m_editor.session.notice(
            tr("Saved as the run \"%1\". It is checked after every edit.").arg(toQt(id)));
}

void Playtester::repair(const std::string& run) {
    withLevel([this, run](const std::shared_ptr<const Level>& level) {
        stop();
        const std::vector<SavedRun>& runs = m_editor.session.project().runs;
        const auto saved = std::ranges::find(runs, run, &SavedRun::id);
        if (saved == runs.end())
            return;
        const ExploreSettings settings{{.repair = *saved}, {seconds}, 1, ExploreSettings::Depth::Route};
        m_job.start(tr("Repairing the run"), [=, this](const Job::Progress& progress) {
            const auto tell = [&](const Exploration&, double share) { progress(share); };
            return [=, this, outcome = explore(level, nearestEngine(level->world.engine), settings, tell)] {
                Session& session = m_editor.session;
                if (!outcome.value)
                    emit session.notice(
                        toQt(outcome.problems.front().cause + ' ' + outcome.problems.front().remedy));
                else if (!outcome.value->win)
                    emit session.notice(tr("No way to win \"%1\" was found in %2 s, so it stays as it is.")
                                            .arg(toQt(run), QString::number(settings.budget.seconds)));
                else if (session.state().openPrefab || !m_editor.bakes.isCurrent() ||
                         *m_editor.bakes.latest().level != *level)
                    emit session.notice(tr("The level has changed meanwhile, so the run stays as it is."));
                else if (session.edit(tr("Repair Run"), [&](EditState& state) {
                             saveRoute(state.document, *outcome.value, run);
                         }))
                    emit session.notice(tr("The run \"%1\" wins again.").arg(toQt(run)));
            };
        });
    });
}

} // namespace boxwright

#include "moc_playtester.cpp"
