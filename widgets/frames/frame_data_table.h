// A window that lists the timing and the damage of every animation of the body in focus.
#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace boxwright {

/// It stays open beside the work, and follows it.
void showFrameData(Editor& editor, QWidget& window);

/// In steps or in milliseconds, as the designer has chosen, and without the unit.
QString frameTimeText(const Editor& editor, int steps);

} // namespace boxwright
