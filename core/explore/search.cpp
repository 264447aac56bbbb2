#include "core/explore/search.h"

namespace boxwright {
namespace {

enum SearchRanking : std::size_t { TowardGoal, LeastTried, TowardSensors, OutOfDeadEnds };

const Standing& standingAt(const Archive::Spot& spot) {
    return spot.footholds.back().standing;
}

} // namespace

Search::Search(Crew& crew, Atlas& atlas, Plan plan, std::vector<Route> scripts)
    : m_crew(crew), m_atlas(atlas), m_plan(std::move(plan)), m_scripts(std::move(scripts)),
      m_archive(rankings()), m_dice(m_plan.seed), m_lastNews(crew.steps()) {}

std::vector<Archive::Ranking> Search::rankings() {
    using Spot = Archive::Spot;
    if (m_plan.races())
        return {[this](SpotKey key, const Spot& spot) {
            const int cost = std::ranges::min(spot.footholds, {}, &Foothold::cost).cost();
            const int ahead = m_plan.bearings.at(key).steps;
            return cost + ahead >= m_plan.costToBeat ? HUGE_VAL
                                                     : cost + m_plan.greed * ahead + 6.0 * spot.picks;
        }};
    const auto progressAt = [](const Spot& spot) {
        return static_cast<double>(standingAt(spot).pulled.size());
    };
    return {
        [=](SpotKey, const Spot& spot) {
            return (spot.lure ? distance(*spot.lure, standingAt(spot).position) : 0) - 25 * progressAt(spot) +
                   1.0 * spot.picks;
        },
        [=](SpotKey, const Spot& spot) { return spot.picks - 0.7 * progressAt(spot); },
        [this](SpotKey, const Spot& spot) {
            const std::optional<Vec2> sensor =
                m_plan.surveys ? nearestUnreached(standingAt(spot).position) : std::nullopt;
            return sensor ? distance(*sensor, standingAt(spot).position) + 1.0 * spot.picks : HUGE_VAL;
        },
        [this](SpotKey, const Spot& spot) {
            const Atlas::Place* place = m_atlas.find(spot.place);
            return m_plan.surveys && place && !place->escapes ? place->tries : HUGE_VAL;
        },
    };
}

std::optional<Vec2> Search::nearestUnreached(Vec2 point) const {
    std::optional<Vec2> nearest;
    for (const std::size_t sensor : m_crew.course().sensors) {
        const Landmark& mark = m_crew.course().landmarks[sensor];
        if (!m_atlas.hasReached(sensor) &&
            (!nearest || distance(mark.reach.center(), point) < distance(*nearest, point)))
            nearest = mark.reach.center();
    }
    return nearest;
}

GoStart Search::chooseStart(std::size_t turn) {
    constexpr std::array seeking{TowardGoal, LeastTried, TowardGoal, OutOfDeadEnds,
                                 TowardGoal, LeastTried, TowardGoal, TowardSensors};
    constexpr std::array surveying{LeastTried, TowardSensors, OutOfDeadEnds, TowardSensors};
    GoStart start{.seed = hashOfAll(m_plan.seed, turn)};
    if (turn < m_scripts.size()) {
        start.script = &m_scripts[turn];
        return start;
    }
    const std::size_t ranking = m_plan.races() ? TowardGoal
                                : m_seeksGoal  ? seeking.at(turn % seeking.size())
                                               : surveying.at(turn % surveying.size());
    std::optional<Archive::Pick> pick = m_archive.pick(ranking, m_dice, m_plan.races());
    if (!pick && !m_plan.races())
        pick = m_archive.pick(LeastTried, m_dice, false);
    if (!pick)
        return start;
    m_atlas.noteTry(pick->place);
    if (ranking == TowardSensors)
        start.lure = nearestUnreached(pick->foothold.standing.position);
    start.foothold = std::move(pick->foothold);
    return start;
}

std::optional<Route> Search::playRound(const Limit& limit) {
    std::vector<GoStart> starts;
    // Until the scripts have been played, there is nothing to go on from.
    for (const std::size_t end = m_turn < m_scripts.size() ? m_scripts.size() : m_turn + m_crew.size();
         m_turn < end; ++m_turn)
        starts.push_back(chooseStart(m_turn));
    std::vector<GoResult> results(starts.size());
    const std::function<bool()> isLate = [&] { return m_crew.isPast(limit); };
    m_crew.forEach(starts.size(), [&](Probe& probe, std::size_t i) {
        if (!isLate())
            results[i] = playGo(probe, starts[i], m_plan, m_archive, m_atlas, isLate);
    });
    const GoResult* best = nullptr;
    for (GoResult& result : results) {
        if (m_atlas.add(result.journal, !m_plan.goal.point))
            m_lastNews = m_crew.steps();
        for (Find& find : result.finds)
            m_archive.add(std::move(find));
        if (result.journal.ending == Ending::Won && result.cost < (best ? best->cost : m_plan.costToBeat))
            best = &result;
    }
    return best ? std::optional(routeOf(best->journal.wayTo(best->journal.lastStep()))) : std::nullopt;
}

Trace madeTrue(Crew& crew, Atlas& atlas, const Route& route, const Goal& goal, const Limit& limit) {
    Trace trace = replayed(crew, route, goal);
    for (int attempt = 0; !trace.wins() && !crew.isPast(limit); ++attempt) {
        Plan plan{goal, {std::make_shared<const Trace>(trace)}};
        plan.isExact = attempt >= 3 || !crew.course().controller().walks();
        plan.seed = hashOfAll(attempt, route.size());
        Search search(crew, atlas, std::move(plan), {trace.route});
        std::optional<Route> found;
        while (!found && !crew.isPast(limit))
            found = search.playRound(limit);
        if (found)
            trace = replayed(crew, *found, goal);
    }
    return trace;
}

} // namespace boxwright
