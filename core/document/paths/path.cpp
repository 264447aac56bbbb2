#include "core/document/paths/path.h"

#include <algorithm>
#include <numbers>

namespace boxwright {
namespace {

constexpr double cornerBlend = 0.5; ///< m on each side of a corner over which a facing body turns.
constexpr double sameSpot = 1e-6;

double nearestTurn(double angle, double reference) {
    return reference + std::remainder(angle - reference, 2 * std::numbers::pi);
}

/// The points of a segment, ends included, and the direction of travel at each.
struct Stations {
    Ring points;
    std::vector<double> headings; ///< Empty if it goes nowhere.
};

Stations stationsOf(const Cubic& segment, bool needsHeadings) {
    std::vector<double> shares{0};
    const int slices = segment.slicesFor(pathTolerance);
    for (int slice = 1; slice < slices; ++slice)
        shares.push_back(static_cast<double>(slice) / slices);
    if (const double span = distance(segment.from, segment.to);
        needsHeadings && segment.isStraight() && span > sameSpot)
        shares.insert(shares.end(),
                      {std::min(cornerBlend / span, 0.45), 1 - std::min(cornerBlend / span, 0.45)});
    shares.push_back(1);
    Stations stations;
    for (const double t : shares)
        stations.points.push_back(segment.isStraight() ? lerp(segment.from, segment.to, t) : segment.at(t));
    // A handle of no length gives no direction at the very end.
    if (needsHeadings && length(Rect::around(stations.points).size()) > sameSpot)
        for (const double t : shares)
            stations.headings.push_back(angleOf(segment.derivative(std::clamp(t, 1e-4, 1 - 1e-4))));
    return stations;
}

/// At a corner it is halfway between the directions of arriving and leaving. Waits keep it.
std::vector<double> headingsAtKeys(std::vector<Stations>& segments, bool isClosed) {
    std::vector<Stations*> moving;
    for (Stations& segment : segments)
        if (!segment.headings.empty())
            moving.push_back(&segment);
    std::vector<double> atKeys;
    if (moving.empty())
        return std::vector<double>(segments.size() + 1);
    double last = moving.front()->headings.front();
    for (Stations* segment : moving)
        for (double& heading : segment->headings)
            last = heading = nearestTurn(heading, last);
    const double first = moving.front()->headings.front();
    const double closingTurn = isClosed ? nearestTurn(first, last) - last : 0;
    std::size_t passed = 0;
    for (std::size_t key = 0; key <= segments.size(); ++key) {
        atKeys.push_back(passed == 0 ? first - closingTurn / 2
                         : passed == moving.size()
                             ? last + closingTurn / 2
                             : (moving[passed - 1]->headings.back() + moving[passed]->headings.front()) / 2);
        if (key < segments.size() && !segments[key].headings.empty())
            ++passed;
    }
    return atKeys;
}

/// What each inner station adds to a turn that is even from `from` to `to`.
std::vector<double> viaAnglesOf(const Stations& segment, double from, double to) {
    std::vector<double> distances{0};
    for (std::size_t i = 1; i < segment.points.size(); ++i)
        distances.push_back(distances.back() + distance(segment.points[i - 1], segment.points[i]));
    const double total = distances.back();
    const auto fade = [blend = std::min(cornerBlend, 0.45 * total)](double meters) {
        return std::max(0.0, 1 - meters / blend);
    };
    std::vector<double> angles;
    for (std::size_t i = 1; i + 1 < segment.headings.size(); ++i) {
        const double heading = segment.headings[i] + (from - segment.headings.front()) * fade(distances[i]) +
                               (to - segment.headings.back()) * fade(total - distances[i]);
        angles.push_back(tidy(heading - std::lerp(from, to, distances[i] / total)));
    }
    return angles;
}

/// Gives the segments at each key that is passed Bézier eases whose speeds meet there.
void runThroughKeys(const Path& path, bool isClosed, LevelPath& baked) {
    if (std::ranges::none_of(path.keys, &Key::passes) || path.keys.size() < 2)
        return;
    const PathCurve curve(baked);
    const std::size_t count = path.keys.size() - 1;
    const auto meanSpeed = [&](std::size_t i) {
        const bool yields = path.keys[i].ease == Ease::Sine || path.keys[i].ease == Ease::Linear;
        return yields ? curve.lengthAfter(i) / (path.keys[i + 1].time - path.keys[i].time) : 0;
    };
    // The harmonic mean is at most twice the lesser, so the body never has to turn back within a segment.
    const auto speedAt = [&](std::size_t key) -> std::optional<double> {
        if (!path.keys[key].passes || (!isClosed && (key == 0 || key == count)))
            return std::nullopt;
        const double before = meanSpeed((key + count - 1) % count);
        const double after = meanSpeed(key % count);
        return before > 0 && after > 0 ? std::optional(2 * before * after / (before + after)) : std::nullopt;
    };
    for (std::size_t i = 0; i < count; ++i) {
        if (!speedAt(i) && !speedAt(i + 1))
            continue;
        const double own = path.keys[i].ease == Ease::Linear ? meanSpeed(i) : 0;
        LevelKey& key = baked.keys[i];
        key.ease = Ease::Bezier;
        key.control1 = tidy(Vec2{1, speedAt(i).value_or(own) / meanSpeed(i)} / 3);
        key.control2 = tidy(Vec2{1, 1} - Vec2{1, speedAt(i + 1).value_or(own) / meanSpeed(i)} / 3);
    }
}

} // namespace

const FieldTable& fieldsOf(Tag<Key>) {
    return declareFields<Key>("path key", [](FieldTableBuilder<Key>& t) {
        t.include<KeySettings>();
        t.add(&Key::in, "in", "", "Curves the segment that arrives.").within(greatestPathOffset);
        t.add(&Key::out, "out", "", "Curves the segment that leaves.").within(greatestPathOffset);
        t.add(
             &Key::passes, "passes", "Runs through",
             "It keeps its speed here, where the eases on both sides are Sine or Linear. Off, Sine stops it.")
            .addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<Spring>) {
    return declareFields<Spring>("spring", [](FieldTableBuilder<Spring>& t) { t.include<Softness>(); });
}

const FieldTable& fieldsOf(Tag<Path>) {
    return declareFields<Path>("path", [](FieldTableBuilder<Path>& t) {
        t.writeOneKeyPerLine();
        t.include<PathSettings>();
        t.add(&Path::facing, "facing", "Faces its way", "Turns so that its right side leads along the path.")
            .onlyIf<Path>([](const Path& path) { return !path.soft; });
        t.add(&Path::soft, "soft", "Gives way",
              "Sags under a rider and springs back. It then does not turn.");
        t.add(&Path::muted, "muted", "", "It is left out of Play and of the level.").addedIn(2);
        t.add(&Path::locked, "locked", "", "The editor does not change its keys.").addedIn(2);
        t.add(&Path::keys, "keys", "", "In rising time, from 0.").alwaysWritten();
    });
}

Easing withHandles(Easing easing) {
    if (easing.ease == Ease::Bezier)
        return easing;
    // With x at the thirds, time is the curve's parameter: these pass through the preset at both thirds.
    const double first = easing.at(1.0 / 3);
    const double second = easing.at(2.0 / 3);
    easing.control1 = tidy(Vec2{1.0 / 3, std::clamp(3 * first - 1.5 * second + 1.0 / 3, -1.0, 2.0)});
    easing.control2 = tidy(Vec2{2.0 / 3, std::clamp(3 * second - 1.5 * first - 5.0 / 6, -1.0, 2.0)});
    return easing;
}

Contour contourOf(const Path& path) {
    Contour contour{{}, false};
    for (const Key& key : path.keys)
        contour.nodes.push_back({key.offset, key.in, key.out});
    return contour;
}

LevelPath bakePath(const Path& path) {
    LevelPath baked{path, path.soft, {}};
    const bool faces = path.facing && !path.soft;
    const Contour contour = contourOf(path);
    std::vector<Stations> segments;
    for (std::size_t i = 0; i < contour.edgeCount(); ++i)
        segments.push_back(stationsOf(contour.edge(i), faces));
    const bool isClosed =
        path.mode == Repeat::Loop && distance(path.keys.front().offset, path.keys.back().offset) < sameSpot;
    const std::vector<double> headings = headingsAtKeys(segments, isClosed);
    for (std::size_t i = 0; i < path.keys.size(); ++i) {
        LevelKey& key = baked.keys.emplace_back(LevelKey{path.keys[i], {}, {}});
        key.angle += headings[i];
        if (i == segments.size() || key.ease == Ease::Hold)
            continue;
        for (std::size_t inner = 1; inner + 1 < segments[i].points.size(); ++inner)
            key.via.push_back(tidy(segments[i].points[inner]));
        key.viaAngles = viaAnglesOf(segments[i], headings[i], headings[i + 1]);
    }
    runThroughKeys(path, isClosed, baked);
    return baked;
}

std::optional<PathCurve> curveOf(const Path& path) {
    return keyTimesFault(path.keys).empty() ? std::optional(PathCurve(bakePath(path))) : std::nullopt;
}

} // namespace boxwright
