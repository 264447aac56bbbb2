#include "core/explore/probe.h"

#include "core/geometry/cancellation.h"

namespace boxwright {

void Probe::begin(const Goal& goal) {
    m_goal = &goal;
    m_run.reset(); // Box2D 3 has room for only so many worlds.
    Outcome<std::unique_ptr<Playback>> started = m_course.engine->start(m_course.level, {});
    if (!started.value)
        throw std::runtime_error(started.problems.front().cause);
    m_run = std::move(*started.value);
    m_run->setInterruption(isCanceled, checkIn);
    for (const CounterValue& counter : m_course.counters)
        m_run->give(Input::SetCounter{counter.name, counter.value});
    m_now = {m_run->state(m_course.player).position};
    m_scoreBefore = m_run->score();
    m_entered.clear();
}

void Probe::resume(const Moment& moment, const Goal& goal) {
    if (!m_run)
        begin(goal);
    m_goal = &goal;
    m_run->resume(moment.world);
    m_now = moment.standing;
    m_scoreBefore = m_run->score();
    m_entered.clear();
}

void Probe::step(Held held) {
    if (std::exchange(m_now.held, held) != held) {
        m_run->steer(buttonsOf(held));
        ++m_now.changes;
    }
    m_run->step();
    ++m_stepsTaken;
    ++m_now.step;
    m_now.hasRespawned = false;
    m_entered.clear();
    for (const Event& event : m_run->events())
        takeEvent(event);
    if (std::ranges::count(m_run->events(), EventType::Counter, &Event::type) > 0)
        m_scoreBefore = m_run->score();
    if (!m_run->isRemoved(m_course.player)) {
        const PlayedBody player = m_run->details(m_course.player);
        std::tie(m_now.position, m_now.velocity, m_now.spin, m_now.move) =
            std::tie(player.state.position, player.state.velocity, player.spin, player.move);
        m_now.angle = std::remainder(player.state.angle, 2 * std::numbers::pi);
        m_now.isSupported =
            !m_now.hasRespawned && (player.isGrounded.value_or(false) || player.move == Move::Climb ||
                                    player.move == Move::Swim || player.move == Move::WallSlide);
    }
    m_now.ending = ending();
}

void Probe::takeEvent(const Event& event) {
    if (event.type != EventType::Enter && event.type != EventType::Hit && event.type != EventType::Respawn)
        return;
    const std::optional<std::size_t> body = m_course.indexOf(event.body);
    const std::optional<std::size_t> other = m_course.indexOf(event.other);
    if (event.type == EventType::Respawn)
        m_now.hasRespawned = m_now.hasRespawned || body == m_course.player;
    if (!body || !other)
        return;
    if (event.type == EventType::Hit)
        return pull(*other, event.otherShape);
    const std::vector<LevelBody>& bodies = m_course.level->bodies;
    const auto shape = std::ranges::find(bodies[*body].shapes, event.shape, &LevelShape::id);
    const std::string_view tag = shape == bodies[*body].shapes.end() ? std::string_view() : shape->filterTag;
    const bool counts = tag.empty() || bodies[*other].hasTag(tag);
    // A plate that only crates set off is reached by a crate.
    if (m_course.landmarks[*other].isPlayer ? counts
                                            : !tag.empty() && counts && !bodies[m_course.player].hasTag(tag))
        m_entered.push_back(*body);
    m_now.hasEnteredGoal = m_now.hasEnteredGoal || (body == m_goal->sensor && other == m_course.player);
    if (counts)
        pull(*body, event.shape);
}

void Probe::pull(std::size_t body, std::string_view shape) {
    const Landmark& mark = m_course.landmarks[body];
    if (std::ranges::none_of(mark.levers, [&](const auto& lever) {
            return lever.first->id == shape && m_scoreBefore.meetsConditionOf(*lever.second);
        }))
        return;
    if (!hasPulled(body))
        m_now.pulled.insert(std::ranges::lower_bound(m_now.pulled, body), static_cast<std::uint32_t>(body));
    m_now.timedSince = mark.isTimed ? m_now.step : m_now.timedSince;
}

bool Probe::hasLeft() const {
    const Rect& bounds = m_course.bounds;
    const std::optional<double>& killLine = m_course.level->world.killY;
    const auto [x, y] = m_now.position;
    const bool isBeside = x < bounds.low.x - 1 || (x > bounds.high.x + 1 && !m_course.isEndless);
    // Beside the level it may still steer back, until it is lower than all ground.
    return (isBeside && y < std::max(bounds.low.y, killLine.value_or(-HUGE_VAL) + 1.5)) ||
           (!killLine && y < bounds.low.y - (m_course.isEndless ? endlessReach : 3));
}

bool Probe::hasWon() const {
    const Goal& goal = *m_goal;
    const Score& score = m_run->score();
    if (goal.point && goal.stance == Stance::Leaving)
        return hasLeft() && std::abs(m_now.position.x - goal.point->x) < sameWayOut;
    if (goal.point)
        return distance(m_now.position, *goal.point) < 0.6 &&
               (m_now.isSupported || goal.stance == Stance::Passing);
    return goal.exists() && (!goal.sensor || m_now.hasEnteredGoal) && (!goal.finishes || score.isFinished) &&
           (goal.counter.empty() || score.counter(goal.counter) == goal.value);
}

Ending Probe::ending() const {
    constexpr double overturned = 2.2; // rad
    if (m_run->failure() || (m_goal->avoided && std::ranges::count(m_entered, *m_goal->avoided) > 0))
        return Ending::Lost;
    if (hasWon())
        return Ending::Won;
    if (m_run->score().isFinished)
        return Ending::Finished;
    if (m_course.isEndless && m_now.position.x > m_course.bounds.high.x + endlessReach)
        return Ending::Lost;
    if (hasLeft())
        return Ending::Left;
    const bool liesOnItsBack =
        !m_course.controller().walks() && std::abs(m_now.angle) > overturned && length(m_now.velocity) < 1;
    return m_run->isEnabled(m_course.player) && !liesOnItsBack ? Ending::None : Ending::Lost;
}

Vec2 Probe::feet() const {
    const Rect& extent = m_course.landmarks[m_course.player].extent;
    return m_now.position + Vec2{extent.center().x, extent.low.y};
}

std::optional<std::size_t> Probe::footing() const {
    const double half = m_course.landmarks[m_course.player].extent.size().x / 2;
    const double depth = m_course.controller().walks() ? 0.25 : 1.2;
    for (const double x : {0.0, -half, half})
        if (const auto ground = look(feet() + Vec2{x, 0.15}, feet() + Vec2{x, -depth});
            ground && !(ground->body && m_course.landmarks[*ground->body].isPlayer))
            return ground->body;
    return std::nullopt;
}

Rect Probe::boundsOf(std::size_t body) const {
    if (!m_run->isEnabled(body))
        return {};
    const Rect& extent = m_course.landmarks[body].extent;
    const Vec2 position = m_run->state(body).position;
    return {extent.low + position, extent.high + position};
}

bool Probe::hasPulled(std::size_t lever) const {
    return std::ranges::binary_search(m_now.pulled, lever);
}

bool Probe::canPull(std::size_t lever) const {
    return m_run->isEnabled(lever) &&
           std::ranges::any_of(m_course.landmarks[lever].levers, [this](const auto& entry) {
               return m_run->score().meetsConditionOf(*entry.second);
           });
}

} // namespace boxwright
