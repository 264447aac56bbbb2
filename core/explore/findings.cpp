#include "core/explore/findings.h"

#include "core/document/level_names.h"
#include "core/runtime/format/json.h"

#include <numeric>

namespace boxwright {
namespace {

constexpr std::size_t mostOfAKind = 5;

std::string nameOfBody(const Course& course, std::size_t body) {
    return json::inQuotes(nameIn(*course.level, course.level->bodies[body].id));
}

Problem warningAt(Vec2 point, std::string cause, std::string remedy) {
    Problem problem{Severity::Warning, {}, std::move(cause), std::move(remedy)};
    problem.place.point = point;
    return problem;
}

Problem warningOf(const Course& course, std::size_t body, std::string cause, std::string remedy) {
    Problem problem = warningAt(course.landmarks[body].reach.center(), std::move(cause), std::move(remedy));
    problem.place.items = {{"body", course.level->bodies[body].id}};
    return problem;
}

/// Places without a known way out that lead to one another.
struct DeadEnd {
    std::vector<const Atlas::Place*> places;

    int tries() const {
        return std::accumulate(places.begin(), places.end(), 0,
                               [](int sum, const Atlas::Place* place) { return sum + place->tries; });
    }

    bool isWellTried() const {
        return tries() >= 300 &&
               std::ranges::all_of(places, [](const Atlas::Place* place) { return place->tries >= 12; });
    }
};

std::vector<DeadEnd> deadEndsIn(const Atlas& atlas) {
    const std::vector<Atlas::Place>& places = atlas.places();
    std::vector<std::size_t> leaders(places.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t place) {
        while (leaders[place] != place)
            place = leaders[place] = leaders[leaders[place]];
        return place;
    };
    for (std::size_t i = 0; i < places.size(); ++i)
        for (const std::uint32_t from : places[i].comesFrom)
            if (!places[i].escapes && !places[from].escapes)
                leaders[leaderOf(from)] = leaderOf(i);
    std::map<std::size_t, DeadEnd> groups;
    for (std::size_t i = 0; i < places.size(); ++i)
        if (!places[i].escapes)
            groups[leaderOf(i)].places.push_back(&places[i]);
    std::vector<DeadEnd> deadEnds;
    for (auto& [leader, group] : groups)
        // One that is only passed through on the way to a mishap is none.
        if (std::ranges::any_of(group.places, [](const Atlas::Place* place) { return !place->isOnMover; }))
            deadEnds.push_back(std::move(group));
    return deadEnds;
}

class FindingList {
public:
    FindingList(Crew& crew, Atlas& atlas, const Limit& limit)
        : m_crew(crew), m_course(crew.course()), m_atlas(atlas), m_limit(limit) {}

    void addUnreached(bool isWon, const std::string& effort) {
        for (const std::size_t sensor : m_course.sensors) {
            const Landmark& mark = m_course.landmarks[sensor];
            const bool isGoal = !isWon && !m_course.goals.empty() && sensor == m_course.goals.front();
            if (!isGoal && (m_atlas.hasReached(sensor) || !mark.isWanted()))
                continue;
            const Atlas::Nearest& nearest = m_atlas.nearestTo(sensor);
            std::string cause = (isGoal ? "No way to the goal " : "No way to ") +
                                nameOfBody(m_course, sensor) + " was found in " + effort + '.';
            if (nearest.meters == 0)
                cause = "The goal " + nameOfBody(m_course, sensor) +
                        " was touched, but no run that wins was found in " + effort + '.';
            else if (nearest.meters < HUGE_VAL)
                cause += " The player came within " + json::numberText(std::ceil(nearest.meters * 10) / 10) +
                         " m of it.";
            add(isGoal ? FindingKind::Goal : FindingKind::Pickup,
                warningOf(m_course, sensor, cause, "There may still be one: watch the nearest try."),
                nearest);
        }
    }

    void addTraps() {
        std::size_t count = 0;
        for (const DeadEnd& deadEnd : deadEndsIn(m_atlas))
            if (deadEnd.isWellTried() && ++count <= mostOfAKind) {
                const Atlas::Place& first = **std::ranges::min_element(
                    deadEnd.places, {}, [](const Atlas::Place* place) { return place->step; });
                add(FindingKind::Trap,
                    warningAt(first.position,
                              "The player may be trapped here: " + std::to_string(deadEnd.tries()) +
                                  " tries found no way to the goal, to a respawn or back to the start.",
                              "Add a way out, or something that respawns."),
                    first);
            }
    }

    void addExits() {
        std::vector<Atlas::Exit> exits;
        for (const Atlas::Exit& exit : m_atlas.exits())
            if (exits.size() < mostOfAKind && std::ranges::none_of(exits, [&](const Atlas::Exit& other) {
                    return distance(other.lastFooting, exit.lastFooting) < 4;
                }))
                exits.push_back(exit);
        for (const Atlas::Exit& exit : exits)
            add(FindingKind::WayOut,
                m_course.level->world.killY
                    ? warningAt(exit.lastFooting,
                                "From here the player can get past the side of the level, and falls to the "
                                "kill line.",
                                "Close the gap, or add a wall.")
                    : warningAt(exit.lastFooting,
                                "From here the player can get out of the level, and falls without end.",
                                "Close the gap, or set the world's kill line."),
                exit);
    }

    /// Each route is replayed. One that then goes otherwise is searched for again, or else dropped.
    std::vector<Finding> confirmed() {
        std::vector<char> areTrue(m_findings.size());
        m_crew.forEach(m_findings.size(), [&](Probe& probe, std::size_t i) {
            const Goal none;
            const Trace trace = m_crew.isPast(m_limit) ? Trace() : replayed(probe, m_findings[i].route, none);
            areTrue[i] =
                !trace.positions.empty() && distance(trace.positions.back(), *m_ends[i].point) < 0.5 ? 1 : 0;
        });
        for (std::size_t i = 0; i < m_findings.size(); ++i) {
            Finding& finding = m_findings[i];
            if (areTrue[i] != 0 || finding.route.empty())
                continue;
            const Trace trace = m_crew.isPast(m_limit) ? Trace()
                                                       : madeTrue(m_crew, m_atlas, finding.route, m_ends[i],
                                                                  m_crew.after(1, 40000, m_limit.share));
            finding.route = trace.wins() ? trace.route : Route();
            if (!trace.wins())
                finding.problem.cause += " No replay has confirmed how to get there.";
        }
        std::ranges::stable_sort(m_findings, {}, &Finding::kind);
        return std::move(m_findings);
    }

private:
    void add(FindingKind kind, Problem problem, const Arrival& arrival) {
        m_findings.push_back({kind, std::move(problem), routeOf(arrival.way)});
        m_ends.push_back({.point = arrival.position,
                          .stance = kind == FindingKind::Trap     ? Stance::Standing
                                    : kind == FindingKind::WayOut ? Stance::Leaving
                                                                  : Stance::Passing});
    }

    Crew& m_crew;
    const Course& m_course;
    Atlas& m_atlas;
    Limit m_limit;
    std::vector<Finding> m_findings;
    std::vector<Goal> m_ends; ///< Of each finding's route.
};

} // namespace

bool hasOpenDeadEnds(const Atlas& atlas) {
    return !std::ranges::all_of(deadEndsIn(atlas), &DeadEnd::isWellTried);
}

std::vector<Finding> findingsIn(Crew& crew, Atlas& atlas, bool isWon, const std::string& effort,
                                const Limit& limit) {
    FindingList list(crew, atlas, limit);
    list.addUnreached(isWon, effort);
    list.addTraps();
    list.addExits();
    return list.confirmed();
}

std::vector<Finding> findSkips(Crew& crew, Atlas& atlas, const Trace& win, std::uint64_t seed,
                               const Limit& limit) {
    const Course& course = crew.course();
    std::vector<std::size_t> wanted;
    std::ranges::copy_if(course.sensors, std::back_inserter(wanted), [&](std::size_t sensor) {
        const Landmark& mark = course.landmarks[sensor];
        return (mark.isSwitch || mark.isCheckpoint) && !mark.isHazard &&
               std::ranges::count(course.goals, sensor) == 0;
    });
    std::vector<std::shared_ptr<const Trace>> wins{std::make_shared<const Trace>(win)};
    std::vector<Finding> findings;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const std::size_t sensor = wanted[i];
        const auto passesBy = [&](const std::shared_ptr<const Trace>& trace) {
            return !trace->entered.contains(sensor);
        };
        const Limit own = crew.after(
            (limit.share - crew.shareUsed()) / static_cast<double>(wanted.size() - i), 40000, limit.share);
        if (std::ranges::none_of(wins, passesBy) && !crew.isPast(own)) {
            Plan plan{course.goal, {wins.front()}};
            plan.goal.avoided = sensor;
            plan.seed = hashOfAll(seed, sensor);
            Search search(crew, atlas, plan, {win.route});
            std::optional<Route> found;
            while (!found && !crew.isPast(own))
                found = search.playRound(own);
            if (Trace trace = found ? madeTrue(crew, atlas, *found, plan.goal, own) : Trace(); trace.wins())
                wins.push_back(std::make_shared<const Trace>(std::move(trace)));
        }
        if (const auto proof = std::ranges::find_if(wins, passesBy); proof != wins.end())
            findings.push_back(
                {FindingKind::Skipped,
                 warningOf(course, sensor,
                           std::string("The goal can be reached without the ") +
                               (course.landmarks[sensor].isSwitch ? "switch " : "checkpoint ") +
                               nameOfBody(course, sensor) + '.',
                           course.landmarks[sensor].isSwitch
                               ? "If it is meant to be needed, close the other way."
                               : "Make it taller, or move it into the way."),
                 (*proof)->route});
    }
    return findings;
}

} // namespace boxwright
