#include "core/runtime/level/track_curve.h"

namespace boxwright {

TrackCurve::TrackCurve(const std::vector<TrackKey>& keys, const KeyedField& field)
    : m_least(field.field().least), m_greatest(field.field().greatest) {
    for (const TrackKey& key : keys)
        if (std::optional<KeyedValue> value = field.parse(key.value);
            value && (m_keys.empty() || key.time > m_keys.back().time))
            m_keys.push_back({key.time, std::move(*value), key});
    if (m_keys.empty() || m_keys.front().time > 0)
        m_keys.insert(m_keys.begin(), {0, field.read(), {Ease::Hold}});
    for (std::size_t i = 0; i < m_keys.size(); ++i)
        if (!field.eases() || i + 1 == m_keys.size() || m_keys[i].value == m_keys[i + 1].value)
            m_keys[i].easing.ease = Ease::Hold;
}

std::size_t TrackCurve::stretchAt(double time) const {
    const auto after = std::ranges::upper_bound(m_keys, time + keyTimeSlack, {}, &Parsed::time);
    return after == m_keys.begin() ? 0 : static_cast<std::size_t>(after - m_keys.begin()) - 1;
}

KeyedValue TrackCurve::valueAt(double time) const {
    const std::size_t stretch = stretchAt(time);
    const Parsed& key = m_keys[stretch];
    if (!movesIn(stretch))
        return key.value;
    const Parsed& next = m_keys[stretch + 1];
    const double share = key.easing.at((time - key.time) / (next.time - key.time));
    const auto mixed = [&](double from, double to) {
        return std::clamp(std::lerp(from, to, share), m_least, m_greatest);
    };
    const auto channel = [&](double from, double to) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(std::lerp(from, to, share), 0.0, 255.0)));
    };
    const auto between = [&]<class Value>(const Value& from) -> KeyedValue {
        const Value& to = *std::get_if<Value>(&next.value);
        if constexpr (std::is_same_v<Value, double>)
            return mixed(from, to);
        else if constexpr (std::is_same_v<Value, int>)
            return static_cast<int>(std::lround(std::clamp(mixed(from, to), -2e9, 2e9)));
        else if constexpr (std::is_same_v<Value, Vec2>)
            return Vec2{mixed(from.x, to.x), mixed(from.y, to.y)};
        else if constexpr (std::is_same_v<Value, Color>)
            return Color{channel(from.red, to.red), channel(from.green, to.green),
                         channel(from.blue, to.blue), channel(from.alpha, to.alpha)};
        else
            return from;
    };
    return std::visit(between, key.value);
}

LevelPath clockPathOf(const SequenceSettings& sequence) {
    LevelPath path{{sequence.mode, sequence.phase, sequence.start}, {}, {LevelKey(), LevelKey()}};
    path.keys.back().time = sequence.duration;
    return path;
}

std::int64_t clipStepsAt(const PathCurve& clock, double seconds, double keyTime, int stepRate) {
    const double time =
        clock.path().mode == Repeat::Once ? seconds - clock.path().phase : clock.keyTimeAt(seconds);
    return static_cast<std::int64_t>(std::clamp((time - keyTime + keyTimeSlack) * stepRate, 0.0, 1e15));
}

} // namespace boxwright
