// Draws what one row of the timeline has along the ruler: keys, cues, segments and clips.
#pragma once
#include "widgets/timeline/track_layout.h"

#include <QPainter>

namespace boxwright {

/// `lane` is the row's part of the view, right of the names.
void paintRow(QPainter& painter, const QRectF& lane, const TrackLayout& layout, const Editor& editor,
              const TrackRow& row);

} // namespace boxwright
