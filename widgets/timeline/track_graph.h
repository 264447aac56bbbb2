// The timeline's graph: it draws the curves with their keys and handles, and lets those be dragged.
#pragma once
#include "widgets/timeline/track_gestures.h"

#include <QPainter>

namespace boxwright {

void paintGraph(QPainter& painter, const QRectF& area, const TrackLayout& layout, const Editor& editor,
                const std::map<QString, Vec2>& heldRanges);
/// Where a curve's key is drawn. Nothing if no curve has that name.
std::optional<QPointF> graphPointOf(const Editor& editor, const TrackLayout& layout, const QString& name,
                                    std::size_t key);
std::vector<RowKey> graphKeysIn(const Editor& editor, const TrackLayout& layout, const QRectF& area);
/// Null unless the pointer is on a key or a handle.
std::unique_ptr<TrackGesture> pressGraph(Editor& editor, const TrackLayout& layout, const Pointer& pointer);

} // namespace boxwright
