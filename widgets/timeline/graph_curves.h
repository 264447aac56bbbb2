// The numbers of the selected tracks and paths, each as a curve over the timeline.
#pragma once
#include "widgets/timeline/track_layout.h"

#include <QColor>

namespace boxwright {

struct GraphCurve {
    struct Point {
        RowKey key;
        double value = 0;
        Easing easing; ///< Toward the next.
    };

    /// Gets the selected keys' number, and their ease.
    using KeyChange = std::function<void(double& value, Easing& easing)>;

    QString name;
    QColor color;
    DisplayUnit unit;
    bool eases = true; ///< Otherwise it is a switch, at 0 or 1.
    bool isLocked = false;
    std::vector<Point> points;
    std::function<double(double seconds)> valueAt;
    std::function<void(EditState&, const KeyChange&)> editSelected;
    Vec2 range; ///< From x to y. Curves differ in their units, so each fills the view's height.
};

/// Of the rows whose items, joints or keys are selected. If the row that was clicked last is one, of that
/// alone.
std::vector<GraphCurve> graphCurvesOf(const Editor& editor, const TrackLayout& layout);

} // namespace boxwright
