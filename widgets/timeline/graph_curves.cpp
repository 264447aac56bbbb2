#include "widgets/timeline/graph_curves.h"

#include "core/runtime/level/track_curve.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

namespace boxwright {
namespace {

/// The names of a value's numbers. A lone one has none.
QStringList partsOf(const KeyedValue& value) {
    return std::holds_alternative<std::string>(value) ? QStringList()
           : std::holds_alternative<Vec2>(value)      ? QStringList{" x", " y"}
           : std::holds_alternative<Color>(value)     ? QStringList{tr(" red"), tr(" green"), tr(" blue")}
                                                      : QStringList{""};
}

/// Lets `change` alter one number of the value.
void withNumber(KeyedValue& value, int part, const std::function<void(double&)>& change) {
    const auto through = [&]<class Number>(Number& number, double least, double greatest) {
        auto wide = static_cast<double>(number);
        change(wide);
        number = static_cast<Number>(std::round(std::clamp(wide, least, greatest)));
    };
    std::visit(Overloaded{[&](bool& flag) { through(flag, 0, 1); },
                          [&](int& count) { through(count, -2e9, 2e9); },
                          [&](double& number) { change(number); },
                          [&](Vec2& vector) { change(part == 0 ? vector.x : vector.y); },
                          [&](Color& color) {
                              through(part == 0 ? color.red : part == 1 ? color.green : color.blue, 0, 255);
                          },
                          [](std::string&) {}},
               value);
}

double numberOf(KeyedValue value, int part) {
    double found = 0;
    withNumber(value, part, [&](double& number) { found = number; });
    return found;
}

bool isFlat(const GraphCurve& curve) {
    return std::ranges::all_of(curve.points,
                               [&](const auto& point) { return point.value == curve.points.front().value; });
}

void addTrackCurves(const Editor& editor, const TrackRow& row, std::vector<GraphCurve>& curves) {
    const Document& document = editor.session.document();
    const Track* track = findTrack(document, row.track);
    const std::optional<HeldField> held = track ? fieldOf(document, *track) : std::nullopt;
    if (!held)
        return;
    const Sequence& sequence = *document.sequences.find(row.track.sequence);
    const Field& field = held->field.field();
    const auto parse = [held](const TrackKey& key) {
        return held->field.parse(key.value).value_or(held->field.read());
    };
    const QStringList parts = partsOf(held->field.read());
    for (int part = 0; part < parts.size(); ++part) {
        GraphCurve& curve = curves.emplace_back(GraphCurve{
            row.name + parts[part], {}, editor.unit(field.unit), held->field.eases(), track->locked});
        for (std::size_t i = 0; const RowKey& key : keysOf(document, row)) {
            curve.points.push_back({key, numberOf(parse(track->keys[i]), part), track->keys[i]});
            ++i;
        }
        curve.valueAt = [part, values = TrackCurve(track->keys, held->field), clock = clockOf(sequence),
                         speed = Timebase::of(&sequence).speed](double seconds) {
            return numberOf(values.valueAt(clock.keyTimeAt(seconds * speed)), part);
        };
        curve.editSelected = [part, parse, &field](EditState& state, const GraphCurve::KeyChange& change) {
            editSelectedTrackKeys(state, [&](const TrackAddress&, TrackKey& key) {
                KeyedValue value = parse(key);
                withNumber(value, part, [&](double& number) {
                    change(number, key);
                    number = std::clamp(number, field.least, field.greatest);
                });
                key.value = jsonOf(value);
            });
        };
        if (std::holds_alternative<Color>(held->field.read()) && isFlat(curve))
            curves.pop_back();
    }
}

auto& partOfPose(auto& pose, int part) {
    return part == 0 ? pose.offset.x : part == 1 ? pose.offset.y : pose.angle;
}

void addPathCurves(const Editor& editor, const TrackRow& row, std::vector<GraphCurve>& curves) {
    constexpr int anglePart = 2;
    const Document& document = editor.session.document();
    const Body* body = findBody(document, row.body);
    // Without the facing, which is not in the keys' angles.
    Path path = body ? body->path.value_or(Path()) : Path();
    path.facing = false;
    const std::optional<PathCurve> plain = curveOf(path);
    const Sequence* joined = document.sequences.find({path.sequence});
    for (int part = 0; plain && part <= anglePart; ++part) {
        GraphCurve curve{row.name + (part == anglePart ? tr(" angle")
                                     : part == 0       ? " x"
                                                       : " y"),
                         {},
                         editor.unit(part == anglePart ? Unit::Radians : Unit::Meters),
                         true,
                         path.locked};
        for (std::size_t i = 0; const RowKey& key : keysOf(document, row)) {
            const LevelKey& baked = plain->path().keys[i++];
            curve.points.push_back({key, partOfPose(baked, part),
                                    part == anglePart ? baked.turning.value_or(baked) : Easing(baked)});
        }
        curve.valueAt = [part, plain, clock = joined ? std::optional(clockOf(*joined)) : std::nullopt,
                         speed = Timebase::of(joined).speed](double seconds) {
            const PathPose pose = plain->poseAt(clock ? clock->keyTimeAt(seconds * speed) : seconds);
            return partOfPose(pose, part);
        };
        curve.editSelected = [part](EditState& state, const GraphCurve::KeyChange& change) {
            editSelectedKeys(state, [&](const Body&, Key& key) {
                const Easing before = part == anglePart ? key.turning.value_or(key) : Easing(key);
                Easing easing = before;
                change(partOfPose(key, part), easing);
                if (easing != before)
                    (part == anglePart ? key.turning.emplace() : static_cast<Easing&>(key)) = easing;
            });
        };
        if (!isFlat(curve))
            curves.push_back(std::move(curve));
    }
}

Vec2 rangeOf(const GraphCurve& curve) {
    constexpr int samples = 12; // Between two keys, to find what overshoots.
    Vec2 range{HUGE_VAL, -HUGE_VAL};
    const auto include = [&](double value) { range = {std::min(range.x, value), std::max(range.y, value)}; };
    for (std::size_t i = 0; i < curve.points.size(); ++i) {
        include(curve.points[i].value);
        for (int sample = 1; sample < samples && i > 0; ++sample)
            include(curve.valueAt(std::lerp(curve.points[i - 1].key.seconds, curve.points[i].key.seconds,
                                            1.0 * sample / samples)));
    }
    if (curve.points.empty())
        include(curve.valueAt(0));
    return range.x < range.y ? range : Vec2{range.x - 1, range.y + 1};
}

} // namespace

std::vector<GraphCurve> graphCurvesOf(const Editor& editor, const TrackLayout& layout) {
    constexpr std::size_t mostCurves = 12;
    const Selection& selection = editor.session.selection();
    std::vector<GraphCurve> curves;
    const auto add = [&](const TrackRow& row) {
        const auto firstKey = selection.trackKeys.lower_bound({row.track, 0});
        if (curves.size() >= mostCurves ||
            !(selection.items.contains({ownerOf(row.body.text + row.joint.text)}) ||
              selection.joints.contains(row.joint) ||
              (firstKey != selection.trackKeys.end() && firstKey->track == row.track)))
            return;
        if (row.kind == TrackRow::Kind::Track)
            addTrackCurves(editor, row, curves);
        if (row.kind == TrackRow::Kind::Path)
            addPathCurves(editor, row, curves);
    };
    if (std::ranges::count(layout.rows, layout.clickedRow) > 0)
        add(*layout.clickedRow);
    for (const TrackRow& row : curves.empty() ? std::span(layout.rows) : std::span<const TrackRow>())
        std::ranges::for_each(row.isFolded ? std::span(row.members) : std::span(&row, 1), add);
    const std::array colors{theme().error,  theme().hurt,  theme().accent,
                            theme().sensor, theme().joint, theme().marker};
    for (std::size_t i = 0; i < curves.size(); ++i) {
        curves[i].color = colors.at(i % colors.size());
        curves[i].range = rangeOf(curves[i]);
    }
    return curves;
}

} // namespace boxwright
