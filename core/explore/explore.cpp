#include "core/explore/explore.h"

#include "core/document/level_names.h"
#include "core/geometry/cancellation.h"
#include "core/runtime/format/json.h"

namespace boxwright {
namespace {

/// Steps without news, after which a search counts as settled.
constexpr std::int64_t quietSteps = 60000;

std::string tenthsText(double number) {
    return json::numberText(std::round(number * 10) / 10);
}

class Explorer {
public:
    Explorer(const Course& course, const ExploreSettings& settings, const ExploreProgress& progress)
        : m_course(course), m_settings(settings), m_progress(progress),
          m_crew(course, settings.budget, settings.usesOneCore), m_atlas(course),
          m_search(m_crew, m_atlas, plan(), scripts()) {
        m_result.player = course.level->bodies[course.player].id;
        m_result.middle = course.landmarks[course.player].extent.center();
        m_result.goal = course.goal;
        m_result.counters = course.counters;
    }

    Exploration run() {
        using enum ExploreSettings::Depth;
        if (m_course.goal.exists())
            seekGoal();
        m_search.stopSeekingGoal();
        if (m_result.win && m_settings.depth != Win)
            polish();
        if (m_settings.depth == Survey) {
            survey();
            conclude();
        }
        return known();
    }

private:
    Plan plan() const {
        Plan plan{m_course.goal};
        if (m_settings.knownWin)
            plan.guides.push_back(m_settings.knownWin);
        plan.surveys = m_settings.depth == ExploreSettings::Depth::Survey;
        plan.seed = hashOfAll(m_settings.seed);
        return plan;
    }

    std::vector<Route> scripts() const {
        std::vector<Route> routes = m_settings.knownRoutes;
        if (m_settings.knownWin)
            routes.insert(routes.begin(), m_settings.knownWin->route);
        if (const std::optional<SavedRun>& run = m_settings.goal.repair)
            routes.push_back(routeOf(run->input, m_course.stepsIn(run->seconds)));
        return routes;
    }

    const Exploration& known() {
        m_result.ground.clear();
        for (const Atlas::Place& place : m_atlas.places())
            m_result.ground.push_back(
                {place, place.leftmost, place.rightmost, !place.isOnMover && !place.isHanging});
        m_result.sensors.clear();
        for (const std::size_t sensor : m_course.sensors) {
            const Vec2 position = m_course.level->bodies[sensor].position;
            const Rect& extent = m_course.landmarks[sensor].extent;
            m_result.sensors.push_back({m_course.level->bodies[sensor].id,
                                        {extent.low + position, extent.high + position},
                                        m_atlas.hasReached(sensor),
                                        m_course.landmarks[sensor].isWanted(),
                                        m_atlas.nearestTo(sensor)});
        }
        m_result.steps = m_crew.steps();
        m_result.seconds = m_crew.seconds();
        m_result.stateBytes = m_search.stateBytes();
        return m_result;
    }

    void tell(bool isDue = false) {
        if (!m_progress || (!isDue && m_crew.seconds() < m_lastTold + 0.15))
            return;
        m_lastTold = m_crew.seconds();
        m_progress(known(), std::min(m_crew.shareUsed(), 1.0));
    }

    std::optional<Route> playRound(const Limit& limit) {
        const std::int64_t before = m_crew.steps();
        const std::int64_t news = m_search.lastNews();
        std::optional<Route> route = m_search.playRound(limit);
        m_searched += m_crew.steps() - before;
        m_quiet = m_search.lastNews() == news ? m_quiet + m_crew.steps() - before : 0;
        m_result.isSettled = m_quiet >= quietSteps && m_quiet >= m_searched / 4;
        tell();
        return route;
    }

    void takeWin(Trace trace) {
        m_result.win = std::make_shared<const Trace>(std::move(trace));
        tell(true);
    }

    void seekGoal() {
        for (std::int64_t patience = 20000; !m_result.win && !m_crew.isPast({});) {
            const std::optional<Route> route = playRound({});
            if (!route)
                continue;
            if (Trace trace =
                    madeTrue(m_crew, m_atlas, *route, m_course.goal, m_crew.after(1, patience *= 2));
                trace.wins())
                takeWin(std::move(trace));
        }
        m_result.stepsToWin = m_crew.steps();
        m_result.secondsToWin = m_crew.seconds();
    }

    void polish() {
        const double share = m_settings.depth == ExploreSettings::Depth::Survey ? 0.3 : 0.8;
        takeWin(
            shortened(m_crew, m_atlas, *m_result.win, m_settings.seed, m_crew.after(share, 250000, 0.95)));
        takeWin(smoothed(m_crew, *m_result.win, m_crew.after(0.1, 60000, 1.05)));
    }

    void survey() {
        if (m_result.win) {
            m_result.jumps = rateJumps(m_crew, m_result.win->route, m_crew.after(0.1, 1000000, 1.15));
            m_result.findings =
                findSkips(m_crew, m_atlas, *m_result.win, m_settings.seed, m_crew.after(0.15, 1000000, 0.9));
        }
        const auto isDone = [this] {
            const bool hasAll = std::ranges::all_of(m_course.sensors, [this](std::size_t sensor) {
                return m_atlas.hasReached(sensor) || !m_course.landmarks[sensor].isWanted();
            });
            return m_result.isSettled && (hasAll || m_quiet >= 3 * quietSteps) && !hasOpenDeadEnds(m_atlas);
        };
        while (!m_crew.isPast({}) && !isDone())
            playRound({});
    }

    void conclude() {
        const std::string effort = m_settings.budget.steps > 0 ? std::to_string(m_crew.steps()) + " steps"
                                                               : tenthsText(m_crew.seconds()) + " s";
        std::vector<Finding> findings = findingsIn(m_crew, m_atlas, m_result.win != nullptr, effort,
                                                   m_crew.after(0.1, 1000000, HUGE_VAL));
        m_result.findings.insert(m_result.findings.begin(), findings.begin(), findings.end());
    }

    const Course& m_course;
    const ExploreSettings& m_settings;
    const ExploreProgress& m_progress;
    Crew m_crew;
    Atlas m_atlas;
    Search m_search;
    Exploration m_result;
    std::int64_t m_searched = 0; ///< These two count only the steps of the main search.
    std::int64_t m_quiet = 0;
    double m_lastTold = 0;
};

} // namespace

Outcome<Exploration> explore(std::shared_ptr<const Level> level, const PlaybackEngine& engine,
                             const ExploreSettings& settings, const ExploreProgress& progress) {
    const Outcome<Course> course = courseOf(level, engine, settings.goal);
    if (!course.value)
        return {std::nullopt, course.problems};
    {
        // This also lets Box2D set up its tables before several threads use it.
        const Outcome<std::unique_ptr<Playback>> started = engine.start(std::move(level), {});
        if (!started.value)
            return {std::nullopt, started.problems};
        (*started.value)->setInterruption(isCanceled, checkIn);
        (*started.value)->step();
        if (const Problem* failure = (*started.value)->failure())
            return {std::nullopt, {*failure}};
    }
    return {Explorer(*course.value, settings, progress).run(), {}};
}

std::optional<Route> trueRouteTo(std::shared_ptr<const Level> level, const PlaybackEngine& engine,
                                 const Arrival& arrival, Stance stance) {
    const Outcome<Course> course = courseOf(std::move(level), engine, {});
    if (!course.value)
        return std::nullopt;
    Crew crew(*course.value, {.seconds = 2});
    const Route route = routeOf(arrival.way);
    if (const Goal none; distance(replayed(crew, route, none).positions.back(), arrival.position) < 0.5)
        return route;
    Atlas atlas(*course.value);
    const Trace trace = madeTrue(crew, atlas, route, {.point = arrival.position, .stance = stance}, {});
    return trace.wins() ? std::optional(trace.route) : std::nullopt;
}

void startFrom(ExploreSettings& settings, const Exploration& earlier) {
    constexpr std::size_t mostRoutes = 31;
    settings.knownWin = earlier.win;
    for (const Finding& finding : earlier.findings)
        settings.knownRoutes.push_back(finding.route);
    for (const Exploration::Sensor& sensor : earlier.sensors)
        if (sensor.isReached && settings.knownRoutes.size() < mostRoutes)
            settings.knownRoutes.push_back(routeOf(sensor.arrival.way));
    settings.knownRoutes.resize(std::min(settings.knownRoutes.size(), mostRoutes));
}

void saveRoute(Document& document, const Exploration& exploration, const std::string& id) {
    const Goal& goal = exploration.goal;
    const Trace& win = *exploration.win;
    const int rate = document.world.stepRate;
    SavedRun run{id,
                 goal.sensor ? exploration.player : "",
                 goal.sensor ? goal.id : "",
                 std::ceil(static_cast<double>(win.route.size()) / rate) + 1,
                 inputOf(win.route),
                 goal.finishes,
                 goal.counter,
                 goal.value,
                 exploration.counters};
    // A trail alone must not raise the project's version.
    const std::size_t stride = std::max(rate / 4, 1);
    for (std::size_t step = stride; document.version > 1 && step < win.positions.size(); step += stride)
        run.trail.push_back(
            Vec2{std::round(win.positions[step].x * 100), std::round(win.positions[step].y * 100)} / 100);
    const auto old = std::ranges::find(document.runs, id, &SavedRun::id);
    (old == document.runs.end() ? document.runs.emplace_back() : *old) = std::move(run);
}

std::string summaryOf(const Exploration& exploration, const Level& level) {
    const std::string goal = json::inQuotes(nameIn(level, exploration.goal.id));
    const std::string seconds = tenthsText(exploration.seconds) + " s";
    const std::string result =
        exploration.win
            ? "The goal " + goal + " can be reached in " +
                  tenthsText(static_cast<double>(exploration.win->route.size()) / level.world.stepRate) +
                  " s."
        : exploration.goal.exists()
            ? "No way to the goal " + goal + " was found, which does not prove that there is none."
            : "The level has no goal.";
    return result +
           (exploration.isSettled
                ? " After " + seconds + " the search had stopped finding anything new."
                : " After " + seconds + " the search had not yet run dry, so a longer one may find more.");
}

} // namespace boxwright
