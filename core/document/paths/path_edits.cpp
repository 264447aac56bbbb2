#include "core/document/paths/path_edits.h"

#include "core/document/paths/key_edits.h"

#include <numbers>

namespace boxwright {
namespace {

using std::numbers::pi;

Key keyAt(double time, Vec2 offset, double angle, Ease ease) {
    Key key;
    key.time = time;
    key.offset = tidy(offset);
    key.angle = tidyAngle(angle);
    key.ease = ease;
    return key;
}

/// Keys on a circle about `center`, which is an offset, at even angles from where the body is.
std::vector<Key> arcKeys(Vec2 center, double from, double step, int segments, double secondsEach) {
    std::vector<Key> keys;
    for (int i = 0; i <= segments; ++i) {
        const Vec2 radius = rotated(-center, from + i * step);
        Key& key = keys.emplace_back(keyAt(i * secondsEach, center + radius, 0, Ease::Linear));
        const Vec2 handle = tidy(leftOf(radius) * arcHandle(step));
        key.in = i > 0 ? -handle : Vec2{};
        key.out = i < segments ? handle : Vec2{};
    }
    return keys;
}

std::vector<Key> presetKeys(PathPreset preset, std::optional<Vec2> center) {
    constexpr double swing = pi / 6;
    if (preset == PathPreset::BackAndForth)
        return {keyAt(0, {}, 0, Ease::Sine), keyAt(2, {3, 0}, 0, Ease::Sine)};
    if (preset == PathPreset::Spin)
        return {keyAt(0, {}, 0, Ease::Linear), keyAt(4, {}, 2 * pi, Ease::Linear)};
    if (preset == PathPreset::Circle)
        return arcKeys(center.value_or(Vec2{0, 1.5}), 0, pi / 2, 4, 1.5);
    std::vector<Key> keys = arcKeys(center.value_or(Vec2{0, 3}), -swing, 2 * swing, 1, 1.75);
    keys[0].ease = keys[1].ease = Ease::Sine;
    keys[0].angle = -(keys[1].angle = tidyAngle(swing));
    return keys;
}

/// The selected bodies whose paths can be played.
std::vector<std::pair<ItemId, PathCurve>> selectedCurves(const EditState& state) {
    std::vector<std::pair<ItemId, PathCurve>> curves;
    for (const Body* body : bodiesOf(state.document, state.selection))
        if (auto curve = body->path ? curveOf(*body->path) : std::nullopt)
            curves.emplace_back(body->id, std::move(*curve));
    return curves;
}

} // namespace

void applyPreset(EditState& state, PathPreset preset, std::optional<Vec2> pivot) {
    state.selection = {state.selection.items};
    for (const ItemId& id : state.selection.items) {
        const Vec2 position = bodyForPath(state.document, id).position;
        editKeys(state, id, [&](KeyEntries& entries) {
            entries.clear();
            for (const Key& key : presetKeys(preset, pivot ? std::optional(*pivot - position) : std::nullopt))
                entries.push_back({key});
        });
        editBody(state.document, id, [&](Body& body) {
            body.path->mode =
                preset == PathPreset::Circle || preset == PathPreset::Spin ? Repeat::Loop : Repeat::PingPong;
        });
    }
}

void appendKey(EditState& state, const ItemId& id, Vec2 position, Vec2 handle) {
    constexpr double walkingSpeed = 2; // m/s
    const Vec2 offset = position - bodyForPath(state.document, id).position;
    state.selection = Selection::of(id);
    editKeys(state, id, [&](KeyEntries& entries) {
        if (entries.empty())
            entries.emplace_back();
        entries.back().passes = entries.size() > 1;
        const Key last = entries.back();
        const double seconds =
            std::max(0.5, std::round(distance(last.offset, offset) / walkingSpeed * 4) / 4);
        KeyEntry& added =
            entries.emplace_back(KeyEntry{keyAt(last.time + seconds, offset, last.angle, last.ease), true});
        added.out = tidy(handle);
        added.in = -added.out;
    });
}

void closeLoops(EditState& state) {
    for (const auto& [id, curve] : selectedCurves(state)) {
        const Body body = *findBody(state.document, id);
        const Key& first = body.path->keys.front();
        const Key& last = body.path->keys.back();
        const double angle = tidyAngle(last.angle + std::remainder(first.angle - last.angle, 2 * pi));
        if (first.offset != last.offset || std::abs(angle - last.angle) > 1e-7) {
            EditState closing{state.document, {}};
            appendKey(closing, id, body.position + first.offset, first.out);
            state.document = closing.document;
        }
        editBody(state.document, id, [&](Body& closed) {
            closed.path->mode = Repeat::Loop;
            std::vector<Key>& keys = closed.path->keys;
            keys.back().angle = angle;
            // A path that was drawn to run through its keys does so where it closes too.
            if (body.path->keys.size() > 2 && keys[1].passes)
                keys.front().passes = keys.back().passes = true;
        });
    }
}

void retimeToConstantSpeed(EditState& state) {
    for (const auto& [id, curve] : selectedCurves(state))
        editBody(state.document, id, [&curve = curve](Body& body) {
            const std::vector<LevelKey>& old = curve.path().keys;
            const auto moves = [&](std::size_t i) {
                return old[i].ease != Ease::Hold && curve.lengthAfter(i) > 0.001;
            };
            double meters = 0;
            double seconds = 0;
            for (std::size_t i = 0; i + 1 < old.size(); ++i) {
                meters += moves(i) ? curve.lengthAfter(i) : 0;
                seconds += moves(i) ? old[i + 1].time - old[i].time : 0;
            }
            double time = 0;
            for (std::size_t i = 0; i + 1 < old.size(); ++i) {
                if (moves(i))
                    body.path->keys[i].ease = Ease::Linear;
                time += moves(i) ? std::max(seconds * curve.lengthAfter(i) / meters, 0.001)
                                 : old[i + 1].time - old[i].time;
                body.path->keys[i + 1].time = tidy(time);
            }
        });
}

void staggerPhases(EditState& state) {
    auto curves = selectedCurves(state);
    if (curves.size() < 2)
        throw EditError("Select two or more bodies that have paths.");
    std::ranges::sort(curves, {}, [&](const auto& entry) {
        const Vec2 position = findBody(state.document, entry.first)->position;
        return std::pair(position.x, position.y);
    });
    const double start = curves.front().second.path().phase;
    for (std::size_t i = 0; i < curves.size(); ++i)
        editBody(state.document, curves[i].first, [&](Body& body) {
            const double cycle = curves[i].second.period() * (body.path->mode == Repeat::PingPong ? 2 : 1);
            body.path->phase =
                tidy(start + cycle * static_cast<double>(i) / static_cast<double>(curves.size()));
        });
}

void removePaths(EditState& state) {
    for (const ItemId& id : state.selection.items)
        editBody(state.document, id, [](Body& body) { body.path.reset(); });
}

} // namespace boxwright
