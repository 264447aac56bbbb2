// Loads a sprite sheet or a series of pictures as a body's animations.
#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace boxwright {

/// `files` are one JSON sheet, one picture to cut into a grid, or a series. The art goes to `body`, or else
/// to a new one at `position`.
void askToLoadArt(Editor& editor, QWidget& view, const QStringList& files, const std::optional<ItemId>& body,
                  Vec2 position);

} // namespace boxwright
