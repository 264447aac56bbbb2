#include <boxwright/path.h>

#include <algorithm>
#include <numbers>

namespace boxwright {
namespace {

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
        const PathPose way = between(keys[i], next);
        jumped = jumped + PathPose{keys[i].ease == Ease::Hold ? way.offset : Vec2(),
                                   keys[i].turning.value_or(keys[i]).ease == Ease::Hold ? way.angle : 0};
    }
}

PathCurve::Moment PathCurve::locate(double seconds) const {
    const double time = seconds - m_path.phase;
    if (m_path.mode == Repeat::Once || period() == 0)
        return {std::clamp(time, 0.0, period())};
    const double cycle = std::floor((time + keyTimeSlack) / period());
    const double within = std::clamp(time - cycle * period(), 0.0, period());
    const bool isReturning = m_path.mode == Repeat::PingPong && std::fmod(cycle, 2) != 0;
    return {isReturning ? period() - within : within, cycle, isReturning};
}

bool PathCurve::reaches(double keyTime, double fromSeconds, double toSeconds, bool includesFrom) const {
    const double direction = toSeconds < fromSeconds ? -1 : 1;
    const double cycle = m_path.mode == Repeat::Once ? 0 : period() * (m_path.mode == Repeat::Loop ? 1 : 2);
    const auto comesAt = [&](double first) {
        const double from = (fromSeconds - first) * direction + (includesFrom ? -keyTimeSlack : keyTimeSlack);
        const double to = (toSeconds - first) * direction + keyTimeSlack;
        return cycle == 0 ? from < 0 && to >= 0 : std::floor(to / cycle) > std::floor(from / cycle);
    };
    return keyTime <= period() + keyTimeSlack &&
           (comesAt(m_path.phase + keyTime) ||
            (m_path.mode == Repeat::PingPong && comesAt(m_path.phase - keyTime)));
}

std::size_t PathCurve::keyBefore(double time) const {
    const auto after = std::ranges::upper_bound(m_path.keys, time + keyTimeSlack, {}, &LevelKey::time);
    return after == m_path.keys.begin() ? 0 : static_cast<std::size_t>(after - m_path.keys.begin()) - 1;
}

PathPose PathCurve::poseAtKeyTime(double time) const {
    const std::size_t index = keyBefore(time);
    const LevelKey& key = m_path.keys[index];
    const double turns = m_path.soft ? 0 : 1;
    if (index + 1 == m_path.keys.size())
        return {key.offset, key.angle * turns};
    const LevelKey& next = m_path.keys[index + 1];
    const double elapsed = (time - key.time) / (next.time - key.time);
    const double share = key.at(elapsed);

    // An ease that overshoots goes on along the first or last stretch.
    const std::vector<double>& distances = m_distances[index];
    const double travelled = share * distances.back();
    const auto stretch = static_cast<std::size_t>(
        std::lower_bound(distances.begin(), distances.end() - 1, travelled) - distances.begin());
    const bool isFirst = stretch == 0;
    const bool isLast = stretch == key.via.size();
    const double start = isFirst ? 0 : distances[stretch - 1];
    const double along = distances[stretch] > start ? (travelled - start) / (distances[stretch] - start) : 0;
    double angle = key.angle + (next.angle - key.angle) * (key.turning ? key.turning->at(elapsed) : share);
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
    if (m_path.mode == Repeat::Loop && to.leg != from.leg)
        jump = jump + (m_jumpsBefore.back() + between(m_path.keys.back(), m_path.keys.front())) *
                          (to.leg - from.leg);
    return {jump.offset, m_path.soft ? 0 : std::remainder(jump.angle, 2 * std::numbers::pi)};
}

} // namespace boxwright
