#include <boxwright/path_player.h>

#include <algorithm>

namespace boxwright {

PathPlayer::PathPlayer(LevelPath path, int stepRate)
    : m_curve(std::move(path)), m_stepRate(stepRate), m_isPlaying(m_curve.path().start == PathStart::Auto),
      m_awaitsRider(m_curve.path().start == PathStart::Rider) {}

void PathPlayer::play() {
    m_isPlaying = true;
    m_awaitsRider = false;
    m_goal.reset();
}

void PathPlayer::pause() {
    m_isPlaying = m_awaitsRider = false;
}

void PathPlayer::setSpeed(double speed) {
    constexpr double greatest = 1e6;
    if (!std::isfinite(speed) || speed == m_speed)
        return;
    rebase(seconds());
    if (speed * m_speed < 0)
        m_goal.reset();
    m_speed = std::clamp(speed, -greatest, greatest);
}

void PathPlayer::seek(double seconds) {
    constexpr double greatest = 1e12;
    if (!std::isfinite(seconds))
        return;
    rebase(std::clamp(seconds, -greatest, greatest));
    m_wasMoved = m_isFresh = true;
    m_goal.reset();
}

void PathPlayer::restart() {
    setSpeed(std::abs(m_speed));
    seek(0);
    play();
}

void PathPlayer::sendTo(double time) {
    if (!std::isfinite(time))
        return;
    const LevelPath& path = m_curve.path();
    const PathCurve::Moment now = m_curve.locate(seconds());
    const double wanted = std::clamp(time, 0.0, m_curve.period());
    double way = now.isReturning ? now.time - wanted : wanted - now.time;
    if (path.mode == Repeat::Loop && way < -keyTimeSlack)
        way += m_curve.period();
    const double goal = path.mode == Repeat::Once ? path.phase + wanted : seconds() + way;
    if (std::abs(way) <= keyTimeSlack)
        return pause();
    rebase(seconds());
    m_speed = std::copysign(m_speed, way);
    play();
    m_goal = goal;
}

bool PathPlayer::isFinished() const {
    return m_curve.path().mode == Repeat::Once &&
           (m_speed < 0 ? time() <= 0 : time() >= m_curve.period() - keyTimeSlack);
}

double PathPlayer::unboundedSeconds() const {
    return m_baseSeconds + m_speed * static_cast<double>(m_steps) / m_stepRate;
}

double PathPlayer::seconds() const {
    const double seconds = unboundedSeconds();
    const double phase = m_curve.path().phase;
    return m_curve.path().mode == Repeat::Once
               ? std::clamp(seconds, std::min(phase, 0.0), std::max(phase + m_curve.period(), 0.0))
               : seconds;
}

void PathPlayer::rebase(double seconds) {
    m_baseSeconds = seconds;
    m_steps = 0;
}

} // namespace boxwright
