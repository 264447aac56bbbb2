// Draws the timeline's ruler, tracks and playhead.
#pragma once
#include "widgets/timeline/track_layout.h"

#include <QPainter>

namespace boxwright {

void paintTracks(QPainter& painter, const QRectF& view, const TrackLayout& layout, const Editor& editor);

} // namespace boxwright
