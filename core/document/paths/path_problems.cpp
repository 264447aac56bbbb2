#include "core/document/paths/path_problems.h"

#include <numbers>

namespace boxwright {
namespace {

// The most that Box2D moves and turns a body in one step.
constexpr double maxStepMeters = 2;
constexpr double maxStepRadians = std::numbers::pi / 2;

/// The most that any one step takes from a key toward the next, as a share of Box2D's limit.
double speedShare(const PathCurve& curve, std::size_t index, int stepRate) {
    constexpr int samples = 64;
    const LevelKey& key = curve.path().keys[index];
    const double end = curve.path().keys[index + 1].time;
    const double step = std::min(1.0 / stepRate, end - key.time);
    double greatest = 0;
    for (int sample = 0; sample <= samples && key.ease != Ease::Hold; ++sample) {
        const double time = std::lerp(key.time, end - step, static_cast<double>(sample) / samples);
        const PathPose from = curve.poseAtKeyTime(time);
        const PathPose to = curve.poseAtKeyTime(time + step);
        greatest = std::max({greatest, distance(from.offset, to.offset) / maxStepMeters,
                             std::abs(to.angle - from.angle) / maxStepRadians});
    }
    return greatest;
}

} // namespace

Problems checkPath(const Body& body, int stepRate) {
    const Path& path = *body.path;
    Problems problems;
    const auto report = [&](Severity severity, std::optional<std::size_t> key, std::string cause,
                            std::string remedy) {
        Place place{{{"body", body.id.text}, {"path", ""}}};
        if (key) {
            place.items.push_back({"path key", "", static_cast<int>(*key) + 1});
            place.point = body.position + path.keys[*key].offset;
        }
        problems.push_back({severity, std::move(place), std::move(cause), std::move(remedy)});
    };
    if (isDynamic(body))
        report(Severity::Error, {}, "A dynamic body cannot follow a path.",
               "Make it kinematic, or remove the path. For a platform that yields, turn on Gives way.");
    if (body.type == BodyType::Static)
        report(Severity::Warning, {}, "The body is static but has a path, so it is exported as kinematic.",
               "Make it kinematic, or remove the path.");
    const std::optional<PathCurve> curve = curveOf(path);
    if (!curve) {
        report(Severity::Error, {}, std::string(keyTimesFault(path.keys)),
               "Select a key and give it another time, or remove the path.");
        return problems;
    }
    const std::size_t last = path.keys.size() - 1;
    for (std::size_t i = 0; i < last; ++i) {
        for (const double x : {path.keys[i].control1.x, path.keys[i].control2.x})
            if (x < 0 || x > 1)
                report(Severity::Error, i, "A control point of the ease has an x outside 0 to 1.",
                       "Drag it in the ease's curve.");
        if (speedShare(*curve, i, stepRate) > 1)
            report(Severity::Warning, i,
                   "From here it is faster than Box2D's limit of 2 m or 90° a step, so it falls behind its "
                   "path.",
                   "Give it more time, or ease with Hold to jump.");
    }
    const PathPose start = curve->poseAtKeyTime(0);
    const PathPose end = curve->poseAtKeyTime(curve->period());
    const bool isOpen = distance(start.offset, end.offset) > 0.001 ||
                        std::abs(std::remainder(end.angle - start.angle, 2 * std::numbers::pi)) > 0.001;
    if (path.mode == Repeat::Loop && path.sequence.empty() && isOpen &&
        path.keys[last - 1].ease != Ease::Hold)
        report(Severity::Warning, last,
               "The loop is open: the body jumps from here to its first key, and leaves its riders behind.",
               "Use Animate > Close Loop, or repeat as Ping-pong.");
    return problems;
}

} // namespace boxwright
