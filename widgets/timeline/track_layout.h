// Where times and rows lie in the timeline's view.
#pragma once
#include "widgets/timeline/track_rows.h"

#include <QRectF>

namespace boxwright {

struct TrackLayout {
    static constexpr double namesWidth = 210;
    static constexpr double timeLeft = namesWidth + 18; ///< Room for the key and stretch handle at the start.
    static constexpr double rulerHeight = 24;
    static constexpr double rowHeight = 24;
    static constexpr double keyReach = 7;
    static constexpr double stretchHandleGap = 13;

    double firstSecond = 0; ///< The time at timeLeft.
    double pixelsPerSecond = 110;
    double scrollY = 0;
    double height = 0;
    std::vector<TrackRow> rows;
    bool showsGraph = false;            ///< In place of the rows' keys.
    std::optional<TrackRow> clickedRow; ///< The last whose name was clicked, until another item is selected.

    double xOf(double seconds) const { return timeLeft + (seconds - firstSecond) * pixelsPerSecond; }

    double secondsAt(double x) const { return firstSecond + (x - timeLeft) / pixelsPerSecond; }

    /// Of the row's middle.
    double yOf(std::size_t row) const {
        return rulerHeight - scrollY + (static_cast<double>(row) + 0.5) * rowHeight;
    }

    static double nameLeftOf(const TrackRow& row) { return 20 + 10 * row.depth; }

    static QRectF switchBox(RowSwitch which, double y) {
        return {namesWidth - (which == RowSwitch::Muted ? 38 : 20), y - 9, 18, 18};
    }

    /// Null if there is none.
    const TrackRow* rowAt(double y) const;
    /// Seconds between the ruler's small ticks; every fifth has a label.
    double tickSeconds() const;

    /// These two leave out the keys of locked tracks. A folded row may have several at one time.
    std::vector<RowKey> keysIn(const Document& document, const QRectF& area) const;
    std::vector<RowKey> keysAt(const Document& document, QPointF point) const;
    /// Around the selected keys, with the stretch handles on its sides. Null unless their times differ.
    QRectF stretchBox(const EditState& state) const;
};

/// On the timeline.
double endOf(const Sequence& sequence);

} // namespace boxwright
