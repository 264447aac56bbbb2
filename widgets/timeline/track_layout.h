// Where times and tracks lie in the timeline's view.
#pragma once
#include "widgets/editor/editor.h"

#include <QRectF>

namespace boxwright {

struct TrackLayout {
    static constexpr double namesWidth = 150;
    static constexpr double timeLeft = namesWidth + 18; ///< Room for the key and stretch handle at the start.
    static constexpr double rulerHeight = 24;
    static constexpr double rowHeight = 26;
    static constexpr double keyReach = 7;
    static constexpr double stretchHandleGap = 13;

    double firstSecond = 0; ///< The time at timeLeft.
    double pixelsPerSecond = 110;
    double scrollY = 0;
    std::vector<ItemId> tracks;

    double xOf(double seconds) const { return timeLeft + (seconds - firstSecond) * pixelsPerSecond; }

    double secondsAt(double x) const { return firstSecond + (x - timeLeft) / pixelsPerSecond; }

    /// Of the row's middle.
    double yOf(std::size_t row) const {
        return rulerHeight - scrollY + (static_cast<double>(row) + 0.5) * rowHeight;
    }

    std::optional<ItemId> trackAt(double y) const;
    /// Seconds between the ruler's small ticks; every fifth has a label.
    double tickSeconds() const;

    std::set<KeyAddress> keysIn(const Document& document, const QRectF& area) const;
    std::optional<KeyAddress> keyAt(const Document& document, QPointF point) const;
    /// Around the selected keys, with the stretch handles on its sides. Null unless their times differ.
    QRectF stretchBox(const EditState& state) const;
};

/// The earliest and latest time among the selected keys, as x and y.
Vec2 selectedSpan(const EditState& state);

} // namespace boxwright
