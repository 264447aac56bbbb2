// Makes a traced body of each of many pictures.
#pragma once
#include "widgets/editor/editor.h"

#include <QWidget>

namespace boxwright {

/// The files may be pictures, folders or atlases. The bodies stand in a row that begins at `position`.
void askToMakeBodies(Editor& editor, QWidget& view, const QStringList& files, Vec2 position);

} // namespace boxwright
