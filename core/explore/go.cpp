#include "core/explore/go.h"

#include "core/geometry/cancellation.h"

namespace boxwright {
namespace {

std::int64_t cellOf(double meters, double size) {
    // Levels are drawn on a grid, so the cells' borders keep off it.
    return static_cast<std::int64_t>(std::floor(meters / size + 0.37));
}

int signOf(double speed) {
    return speed > 0.05 ? 1 : speed < -0.05 ? -1 : 0;
}

double gapBetween(const Rect& a, const Rect& b) {
    return length({std::max({a.low.x - b.high.x, b.low.x - a.high.x, 0.0}),
                   std::max({a.low.y - b.high.y, b.low.y - a.high.y, 0.0})});
}

class Go final : public Pilot {
public:
    Go(Probe& own, const GoStart& start, const Plan& plan, const Archive& archive, const Atlas& atlas,
       const std::function<bool()>& isLate)
        : Pilot(own, start.seed), m_start(start), m_plan(plan), m_archive(archive), m_atlas(atlas),
          m_isLate(isLate) {
        hurries = plan.races();
    }

    GoResult play() {
        goToStart();
        for (const Held held : m_start.script ? std::span(*m_start.script) : std::span<const Held>())
            act(held);
        m_lastFind = now().step;
        const int lastStep =
            now().step + course().stepsIn(course().controller().walks() && !m_plan.isExact ? 6 : 40);
        const int patience = course().stepsIn(m_plan.isExact ? 3 : 0.5);
        for (bool mayFollow = true; !m_isOver && now().step < lastStep;) {
            const int before = now().step;
            mayFollow = mayFollow && !m_plan.guides.empty() && dice.chance(0.3)
                            ? followTrace(*this, *m_plan.guides[dice.below(m_plan.guides.size())])
                            : mayFollow;
            if (now().step == before)
                course().controller().walks() ? moveCharacter(*this) : moveVehicle(*this);
            if (now().step == before)
                act(now().held & heldSideways);
            if (now().step - m_lastFind > patience &&
                (now().isSupported || now().step - m_lastFind > 8 * patience))
                break;
        }
        m_result.journal.ending = now().ending;
        m_result.journal.end = now().position;
        m_result.cost = Foothold{{}, now()}.cost();
        return std::move(m_result);
    }

    bool act(Held held) override {
        if (m_isOver)
            return false;
        Journal& journal = m_result.journal;
        probe.step(held);
        journal.buttons.push_back(held);
        journal.hasRespawned = journal.hasRespawned || now().hasRespawned;
        noteSensors();
        const bool wasSupported = std::exchange(m_wasSupported, now().isSupported);
        if (now().ending == Ending::None && now().isSupported)
            noteStanding(!wasSupported);
        if (now().step % 16 == 0)
            checkIn();
        m_isOver = m_isOver || now().ending != Ending::None || (now().step % 16 == 0 && m_isLate()) ||
                   now().step >= course().stepsIn(longestRoute);
        return !m_isOver;
    }

    std::optional<Vec2> lure() const override {
        if (const auto bearing = m_plan.bearings.find(m_spot); bearing != m_plan.bearings.end())
            return bearing->second.next;
        return m_start.lure ? m_start.lure : nearestTask();
    }

private:
    static constexpr double longestRoute = 600; // s

    void goToStart() {
        const std::optional<Foothold>& foothold = m_start.foothold;
        if (foothold && foothold->world.state && !m_plan.isExact) {
            probe.resume({foothold->standing, foothold->world}, m_plan.goal);
        } else {
            probe.begin(m_plan.goal);
            for (const Held held : foothold ? routeOf(foothold->way) : Route())
                probe.step(held);
        }
        m_result.journal = {foothold ? foothold->way : nullptr, now().step};
        m_isOver = now().ending != Ending::None;
        m_wasSupported = now().isSupported;
        if (now().isSupported)
            visit();
        constexpr std::size_t mostWatched = 12;
        for (const std::size_t sensor :
             m_plan.surveys ? std::span(course().sensors) : std::span<const std::size_t>())
            if (!m_atlas.hasReached(sensor))
                m_watched.push_back(
                    {sensor, gapBetween(probe.boundsOf(course().player), course().landmarks[sensor].reach)});
        std::ranges::stable_sort(m_watched, {}, &Approach::meters);
        m_watched.resize(std::min(m_watched.size(), mostWatched));
        for (Approach& approach : m_watched)
            approach.meters = m_atlas.nearestTo(approach.sensor).meters - 0.01;
    }

    void noteSensors() {
        constexpr double leastMiss = 0.01; // m. Boxes around shapes may overlap where the shapes do not.
        std::vector<Approach>& approaches = m_result.journal.approaches;
        for (const std::size_t sensor : probe.entered())
            approaches.push_back({sensor, 0, now().step, now().position});
        if (m_watched.empty() || now().step % 2 != 0 || now().ending == Ending::Lost)
            return;
        const Rect own = probe.boundsOf(course().player);
        for (Approach& watched : m_watched) {
            if (gapBetween(own, course().landmarks[watched.sensor].reach) >= watched.meters &&
                !course().landmarks[watched.sensor].moves)
                continue;
            const Rect there = probe.boundsOf(watched.sensor);
            const double meters =
                std::max(gapBetween(own, there.isEmpty() ? course().landmarks[watched.sensor].reach : there),
                         leastMiss);
            if (meters >= watched.meters)
                continue;
            std::erase_if(approaches, [&](const Approach& old) {
                return old.sensor == watched.sensor && old.meters > 0;
            });
            approaches.push_back({watched.sensor, watched.meters = meters, now().step, now().position});
        }
    }

    /// True if it has come to another spot.
    bool visit() {
        const bool walks = course().controller().walks();
        const Vec2 feet = probe.feet();
        const bool isHanging =
            now().move == Move::Climb || now().move == Move::Swim || now().move == Move::WallSlide;
        const std::optional<std::size_t> footing = isHanging ? std::nullopt : probe.footing();
        const bool isOnMover = footing && course().level->bodies[*footing].type != BodyType::Static;
        const PlaceKey place = hashOfAll(
            cellOf(feet.x, walks ? 1 : 2), cellOf(feet.y, isHanging || isOnMover || !walks ? 1 : 0.5),
            isHanging ? static_cast<int>(now().move) : 0, isOnMover ? *footing + 1 : 0);
        m_spot = hashOfAll(place, now().pulled.size());
        Journal& journal = m_result.journal;
        const bool hasMoved =
            journal.visits.empty() || journal.visits.back().spot != m_spot || journal.hasRespawned;
        if (hasMoved)
            journal.visits.push_back({place, m_spot, footing, now().step, now().position, feet, feet,
                                      std::exchange(journal.hasRespawned, false), isHanging});
        Visit& last = journal.visits.back();
        last.leftmost = feet.x < last.leftmost.x ? feet : last.leftmost;
        last.rightmost = feet.x > last.rightmost.x ? feet : last.rightmost;
        return hasMoved;
    }

    void noteStanding(bool hasLanded) {
        if (!visit() && !hasLanded && now().step % course().stepsIn(0.3) != 0)
            return;
        const Visit& here = m_result.journal.visits.back();
        Find find{{{}, now()}, here.place, m_spot};
        const auto bearing = m_plan.bearings.find(m_spot);
        if (m_plan.races() && (bearing == m_plan.bearings.end() ||
                               find.foothold.cost() + bearing->second.steps >= m_plan.costToBeat))
            return;
        for (const Fact& fact : factsAt(here, find.foothold.cost()))
            if (const auto own = m_ownFacts.find(fact.key);
                m_archive.isNew(fact) &&
                (own == m_ownFacts.end() || own->second - fact.score > fact.margin)) {
                m_ownFacts[fact.key] = fact.score;
                find.facts.push_back(fact);
            }
        // A respawn has brought it to where it has been before.
        m_isOver = find.facts.empty() && here.followsRespawn && here.step == now().step;
        if (find.facts.empty())
            return;
        if (std::ranges::any_of(find.facts, &Fact::isMajor))
            m_lastFind = now().step;
        find.foothold.way = m_result.journal.wayTo(now().step);
        find.foothold.world = m_plan.isExact ? KeptState() : probe.world().keep();
        find.lure = nearestTask();
        m_result.finds.push_back(std::move(find));
    }

    /// Pairs of where it is and one thing about the world. All combinations would be too many.
    std::vector<Fact> factsAt(const Visit& here, int cost) const {
        constexpr double near = 6; // m
        const bool races = m_plan.races();
        const int margin = races ? 2 : INT_MAX;
        std::uint64_t pulled = 0;
        for (const std::uint32_t lever : now().pulled)
            pulled = hashOfAll(pulled, lever);
        std::vector<Fact> facts{{m_spot, cost, margin, true}};
        if (!races)
            facts.push_back({hashOfAll(m_spot, 1), cost, std::max(cost / 4, 60)});
        if (now().pulled.size() <= 6)
            facts.push_back({hashOfAll(m_spot, 2, pulled), cost, margin, true});
        if (now().timedSince >= 0)
            facts.push_back({hashOfAll(m_spot, 3),
                             std::min(now().step - now().timedSince, course().stepsIn(30)),
                             course().stepsIn(0.25), true});
        if (!course().controller().walks())
            facts.push_back({hashOfAll(m_spot, 4, cellOf(now().velocity.x, 3)), cost, margin, true});
        const std::uint64_t area = hashOfAll(cellOf(now().position.x, 2), cellOf(now().position.y, 2),
                                             now().pulled.size(), here.footing.value_or(0));
        int looseCount = 0;
        for (const std::size_t body : course().gadgets) {
            const Landmark& mark = course().landmarks[body];
            const bool roams = mark.isLoose || (mark.moves && !course().level->bodies[body].path);
            if (!(roams ? probe.boundsOf(body) : mark.reach)
                     .grown(mark.isLoose ? near / 2 : near)
                     .contains(now().position) ||
                (mark.isLoose && ++looseCount > 2))
                continue;
            const BodyState state = probe.world().state(body);
            const bool cycles = (mark.moves && !mark.isRuled) || mark.period > 0 || body == here.footing ||
                                (mark.moves && roams);
            const std::int64_t beat =
                mark.period > 0 ? cellOf(std::fmod(now().step, mark.period * course().level->world.stepRate),
                                         course().stepsIn(0.5))
                                : 0;
            const double size = mark.isLoose ? 0.8 : 1.5;
            facts.push_back({hashOfAll(cycles ? area : m_spot, body, probe.world().isEnabled(body), beat,
                                       cellOf(state.position.x, size), cellOf(state.position.y, size),
                                       mark.isLoose ? 0 : signOf(state.velocity.x),
                                       mark.isLoose ? 0 : signOf(state.velocity.y)),
                             cost, margin, !cycles});
        }
        return facts;
    }

    std::optional<Vec2> nearestTask() const {
        if (m_plan.goal.point)
            return m_plan.goal.point;
        std::optional<Vec2> nearest;
        const auto consider = [&](std::size_t body) {
            const Vec2 point = course().landmarks[body].reach.center();
            if (body != m_plan.goal.avoided &&
                (!nearest || distance(point, now().position) < distance(*nearest, now().position)))
                nearest = point;
        };
        for (const std::size_t lever : course().levers)
            if (!probe.hasPulled(lever) && probe.canPull(lever))
                consider(lever);
        if (const Goal& goal = m_plan.goal;
            goal.counter.empty() || probe.world().score().counter(goal.counter) >= goal.value || !nearest)
            std::ranges::for_each(course().goals, consider);
        return nearest;
    }

    const GoStart& m_start;
    const Plan& m_plan;
    const Archive& m_archive;
    const Atlas& m_atlas;
    const std::function<bool()>& m_isLate;
    GoResult m_result;
    std::unordered_map<std::uint64_t, int> m_ownFacts;
    std::vector<Approach> m_watched; ///< Unreached sensors, each with the gap to beat.
    SpotKey m_spot = 0;
    int m_lastFind = 0;
    bool m_wasSupported = false;
    bool m_isOver = false;
};

} // namespace

GoResult playGo(Probe& probe, const GoStart& start, const Plan& plan, const Archive& archive,
                const Atlas& atlas, const std::function<bool()>& isLate) {
    return Go(probe, start, plan, archive, atlas, isLate).play();
}

} // namespace boxwright
