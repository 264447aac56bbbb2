#include "core/runtime/paths/path_clock.h"

#include "core/runtime/snapshots/snapshot.h"

#include <tuple>
#include <utility>

namespace boxwright {

PathClock::PathClock(LevelPath path, int stepRate, double speed)
    : m_player(std::move(path), stepRate), m_startSpeed(speed) {
    m_player.m_speed = speed;
    m_player.m_hasBegun = m_player.m_isPlaying;
}

void PathClock::advance() {
    PathPlayer& now = m_player;
    m_tick = {now.seconds(), now.seconds(), std::exchange(now.m_wasMoved, false)};
    if (now.m_isPlaying || m_tick.wasMoved)
        m_tick.isFirst = !std::exchange(now.m_hasBegun, true);
    if (!now.m_isPlaying)
        return;
    m_tick.includesBefore = std::exchange(now.m_isFresh, false);
    ++now.m_steps;
    if (now.m_goal && (now.seconds() - *now.m_goal) * std::copysign(1, now.m_speed) > -keyTimeSlack) {
        now.rebase(*std::exchange(now.m_goal, std::nullopt));
        now.pause();
    }
    m_tick.after = now.seconds();
}

bool PathClock::hasReached(double time) const {
    return m_player.curve().reaches(time, m_tick.before, m_tick.after, m_tick.includesBefore);
}

PathSnapshot PathClock::snapshot() const {
    const PathPlayer& now = m_player;
    return {now.m_baseSeconds, static_cast<double>(now.m_steps),
            now.m_speed,       now.m_isPlaying,
            now.m_awaitsRider, now.m_wasMoved,
            now.m_hasBegun,    now.m_isFresh,
            now.m_goal};
}

void PathClock::restore(const PathSnapshot& saved) {
    PathPlayer& now = m_player;
    std::tie(now.m_baseSeconds, now.m_speed, now.m_isPlaying, now.m_awaitsRider, now.m_wasMoved,
             now.m_hasBegun, now.m_isFresh, now.m_goal) =
        std::tie(saved.baseSeconds, saved.speed, saved.isPlaying, saved.awaitsRider, saved.wasMoved,
                 saved.hasBegun, saved.isFresh, saved.goal);
    now.m_steps = std::llround(saved.steps);
    m_tick = {now.seconds(), now.seconds()};
}

void PathClock::reset() {
    *this = PathClock(m_player.curve().path(), m_player.m_stepRate, m_startSpeed);
}

} // namespace boxwright
