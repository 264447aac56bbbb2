// Draws the timeline's ruler, rows and playhead.
#pragma once
#include "widgets/timeline/track_layout.h"

#include <QPainter>

namespace boxwright {

void paintTracks(QPainter& painter, const QRectF& view, const TrackLayout& layout, const Editor& editor,
                 const std::map<QString, Vec2>& heldRanges);

} // namespace boxwright
