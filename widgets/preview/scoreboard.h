// Shows the counters, the time of a finish, and whether a saved run has won, over Play and Game View.
#pragma once
#include "widgets/preview/preview.h"

#include <QPainter>

namespace boxwright {

/// Such as "coins 3".
QStringList counterTexts(const Preview& preview);
/// A headline and a line under it. Empty while the level goes on.
QStringList outcomeTexts(const Preview& preview);
void paintScoreboard(QPainter& painter, QSizeF view, const Preview& preview);

} // namespace boxwright
