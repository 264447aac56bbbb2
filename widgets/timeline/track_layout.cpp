#include "widgets/timeline/track_layout.h"

namespace boxwright {

const TrackRow* TrackLayout::rowAt(double y) const {
    const double row = (y - rulerHeight + scrollY) / rowHeight;
    return y >= rulerHeight && row < static_cast<double>(rows.size()) ? &rows[static_cast<std::size_t>(row)]
                                                                      : nullptr;
}

double TrackLayout::tickSeconds() const {
    constexpr double leastPixels = 14;
    const double least = leastPixels / pixelsPerSecond;
    const double decade = std::pow(10, std::floor(std::log10(least)));
    return decade * (least <= 2 * decade ? 2 : least <= 4 * decade ? 4 : 10);
}

std::vector<RowKey> TrackLayout::keysIn(const Document& document, const QRectF& area) const {
    std::vector<RowKey> keys;
    for (std::size_t row = 0; row < rows.size(); ++row)
        if (yOf(row) >= area.top() && yOf(row) <= area.bottom())
            std::ranges::copy_if(
                keysOf(document, rows[row], false), std::back_inserter(keys),
                [&](const RowKey& key) { return area.contains(xOf(key.seconds), yOf(row)); });
    return keys;
}

std::vector<RowKey> TrackLayout::keysAt(const Document& document, QPointF point) const {
    const QPointF reach(keyReach, rowHeight / 2 - 1);
    std::vector<RowKey> near = keysIn(document, {point - reach, point + reach});
    if (near.empty())
        return near;
    const double nearest = std::ranges::min(near, {}, [&](const RowKey& key) {
                               return std::abs(xOf(key.seconds) - point.x());
                           }).seconds;
    std::erase_if(near, [&](const RowKey& key) { return std::abs(key.seconds - nearest) > sameKeyTime; });
    return near;
}

QRectF TrackLayout::stretchBox(const EditState& state) const {
    const Vec2 span = selectedSpan(state);
    QRectF box;
    for (std::size_t row = 0; row < rows.size() && span.x < span.y && !showsGraph; ++row)
        if (std::ranges::any_of(keysOf(state.document, rows[row]),
                                [&](const RowKey& key) { return key.isIn(state.selection); }))
            box |= QRectF(QPointF(xOf(span.x) - stretchHandleGap, yOf(row) - 10),
                          QPointF(xOf(span.y) + stretchHandleGap, yOf(row) + 10));
    return box;
}

double endOf(const Sequence& sequence) {
    return Timebase::of(&sequence).toTimeline(sequence.duration);
}

} // namespace boxwright
