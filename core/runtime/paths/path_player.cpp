#include <boxwright/path_player.h>

#include <algorithm>

namespace boxwright {

PathPlayer::PathPlayer(LevelPath path, int stepRate)
    : m_curve(std::move(path)), m_stepRate(stepRate), m_isPlaying(m_curve.path().start == PathStart::Auto),
      m_awaitsRider(m_curve.path().start == PathStart::Rider) {}

void PathPlayer::play() {
    m_isPlaying = true;
    m_awaitsRider = false;
}

void PathPlayer::pause() {
    m_isPlaying = m_awaitsRider = false;
}

void PathPlayer::setSpeed(double speed) {
    constexpr double greatest = 1e6;
    if (!std::isfinite(speed) || speed == m_speed)
        return;
    rebase(seconds());
    m_speed = std::clamp(speed, -greatest, greatest);
}

void PathPlayer::seek(double seconds) {
    constexpr double greatest = 1e12;
    if (!std::isfinite(seconds))
        return;
    rebase(std::clamp(seconds, -greatest, greatest));
    m_wasMoved = true;
}

double PathPlayer::seconds() const {
    const double seconds = m_baseSeconds + m_speed * static_cast<double>(m_steps) / m_stepRate;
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
