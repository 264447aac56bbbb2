#include "widgets/timeline/track_layout.h"

#include "core/document/paths/key_edits.h"

namespace boxwright {

std::optional<ItemId> TrackLayout::trackAt(double y) const {
    const double row = (y - rulerHeight + scrollY) / rowHeight;
    return y >= rulerHeight && row < static_cast<double>(tracks.size())
               ? std::optional(tracks[static_cast<std::size_t>(row)])
               : std::nullopt;
}

double TrackLayout::tickSeconds() const {
    constexpr double leastPixels = 14;
    const double least = leastPixels / pixelsPerSecond;
    const double decade = std::pow(10, std::floor(std::log10(least)));
    return decade * (least <= 2 * decade ? 2 : least <= 4 * decade ? 4 : 10);
}

std::set<KeyAddress> TrackLayout::keysIn(const Document& document, const QRectF& area) const {
    std::set<KeyAddress> keys;
    for (std::size_t row = 0; row < tracks.size(); ++row) {
        const Body* body = findBody(document, tracks[row]);
        for (std::size_t i = 0; body && body->path && i < body->path->keys.size(); ++i)
            if (area.contains(xOf(body->path->phase + body->path->keys[i].time), yOf(row)))
                keys.insert({body->id, i});
    }
    return keys;
}

std::optional<KeyAddress> TrackLayout::keyAt(const Document& document, QPointF point) const {
    const QPointF reach(keyReach, rowHeight / 2 - 1);
    const std::set<KeyAddress> near = keysIn(document, {point - reach, point + reach});
    if (near.empty())
        return std::nullopt;
    return *std::ranges::min_element(
        near, {}, [&](const KeyAddress& key) { return std::abs(xOf(timeOf(document, key)) - point.x()); });
}

QRectF TrackLayout::stretchBox(const EditState& state) const {
    const Vec2 span = selectedSpan(state);
    QRectF box;
    for (std::size_t row = 0; row < tracks.size() && span.x < span.y; ++row)
        if (const auto key = state.selection.keys.lower_bound({tracks[row], 0});
            key != state.selection.keys.end() && key->body == tracks[row])
            box |= QRectF(QPointF(xOf(span.x) - stretchHandleGap, yOf(row) - 10),
                          QPointF(xOf(span.y) + stretchHandleGap, yOf(row) + 10));
    return box;
}

Vec2 selectedSpan(const EditState& state) {
    Vec2 span{1e18, -1e18};
    for (const KeyAddress& key : state.selection.keys)
        span = {std::min(span.x, timeOf(state.document, key)), std::max(span.y, timeOf(state.document, key))};
    return span;
}

} // namespace boxwright
