#include <boxwright/path.h>

#include <algorithm>
#include <numbers>

namespace boxwright {
namespace {

/// Seconds. A key meant for a whole step is written rounded, and must not be reached a step late.
constexpr double timeSlack = 1e-6;

PathPose operator+(const PathPose& a, const PathPose& b) {
    return {a.offset + b.offset, a.angle + b.angle};
}

PathPose operator*(const PathPose& pose, double factor) {
    return {pose.offset * factor, pose.angle * factor};
}

PathPose between(const LevelKey& from, const LevelKey& to) {
    return {to.offset - from.offset, std::remainder(to.angle - from.angle, 2 * std::numbers::pi)};
}

} // namespace

PathCurve::PathCurve(LevelPath path) : m_path(std::move(path)) {
    const std::vector<LevelKey>& keys = m_path.keys;
    PathPose jumped;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const LevelKey& next = keys[std::min(i + 1, keys.size() - 1)];
        std::vector<double>& distances = m_distances.emplace_back();
        double total = 0;
        Vec2 from = keys[i].offset;
        for (const Vec2 point : keys[i].via) {
            distances.push_back(total += distance(from, point));
            from = point;
        }
        distances.push_back(total + distance(from, next.offset));
        m_jumpsBefore.push_back(jumped);
        if (keys[i].ease == Ease::Hold)
            jumped = jumped + between(keys[i], next);
    }
}

PathCurve::Moment PathCurve::locate(double seconds) const {
    const double time = seconds - m_path.phase;
    if (m_path.mode == Repeat::Once || period() == 0)
        return {0, std::clamp(time, 0.0, period())};
    const double cycle = std::floor((time + timeSlack) / period());
    const double within = std::clamp(time - cycle * period(), 0.0, period());
    if (m_path.mode == Repeat::Loop)
        return {cycle, within};
    return {0, std::fmod(cycle, 2) == 0 ? within : period() - within};
}

std::size_t PathCurve::keyBefore(double time) const {
    const auto after = std::ranges::upper_bound(m_path.keys, time + timeSlack, {}, &LevelKey::time);
    return after == m_path.keys.begin() ? 0 : static_cast<std::size_t>(after - m_path.keys.begin()) - 1;
}

PathPose PathCurve::poseAtKeyTime(double time) const {
    const std::size_t index = keyBefore(time);
    const LevelKey& key = m_path.keys[index];
    const double turns = m_path.soft ? 0 : 1;
    if (index + 1 == m_path.keys.size())
        return {key.offset, key.angle * turns};
    const LevelKey& next = m_path.keys[index + 1];
    const double share = key.at((time - key.time) / (next.time - key.time));

    // An ease that overshoots goes on along the first or last stretch.
    const std::vector<double>& distances = m_distances[index];
    const double travelled = share * distances.back();
    const auto stretch = static_cast<std::size_t>(
        std::lower_bound(distances.begin(), distances.end() - 1, travelled) - distances.begin());
    const bool isFirst = stretch == 0;
    const bool isLast = stretch == key.via.size();
    const double start = isFirst ? 0 : distances[stretch - 1];
    const double along = distances[stretch] > start ? (travelled - start) / (distances[stretch] - start) : 0;
    double angle = key.angle + (next.angle - key.angle) * share;
    if (!key.viaAngles.empty())
        angle += std::lerp(isFirst ? 0 : key.viaAngles[stretch - 1], isLast ? 0 : key.viaAngles[stretch],
                           std::clamp(along, 0.0, 1.0));
    return {lerp(isFirst ? key.offset : key.via[stretch - 1], isLast ? next.offset : key.via[stretch], along),
            angle * turns};
}

std::optional<bool> PathCurve::isHeadingLeft(double seconds) const {
    constexpr int samples = 64;          // A period.
    constexpr double moment = 1e-3;      // s
    constexpr double leastTravel = 1e-7; // m
    const auto headingBetween = [&](double from, double to) {
        const double travel = poseAt(to).offset.x - poseAt(from).offset.x - jumpBetween(from, to).offset.x;
        return std::abs(travel) > leastTravel ? std::optional(travel < 0) : std::nullopt;
    };
    const double now =
        m_path.mode == Repeat::Once ? std::clamp(seconds, m_path.phase, m_path.phase + period()) : seconds;
    const double stride = period() / samples;
    std::optional<bool> heading = now > 0 ? headingBetween(now - moment, now) : std::nullopt;
    for (int i = 0; !heading && i < samples && now - i * stride > 0; ++i)
        heading = headingBetween(std::max(now - (i + 1) * stride, 0.0), now - i * stride);
    for (int i = 0; !heading && i < samples; ++i)
        heading = headingBetween(now + i * stride, now + (i + 1) * stride);
    return heading;
}

PathPose PathCurve::jumpBetween(double fromSeconds, double toSeconds) const {
    const Moment from = locate(fromSeconds);
    const Moment to = locate(toSeconds);
    PathPose jump = m_jumpsBefore[keyBefore(to.time)] + m_jumpsBefore[keyBefore(from.time)] * -1;
    if (to.cycle != from.cycle)
        jump = jump + (m_jumpsBefore.back() + between(m_path.keys.back(), m_path.keys.front())) *
                          (to.cycle - from.cycle);
    return {jump.offset, m_path.soft ? 0 : std::remainder(jump.angle, 2 * std::numbers::pi)};
}

} // namespace boxwright
