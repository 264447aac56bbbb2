// Asks how the chain along a drawn line should be made.
#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace boxwright {

void askForChain(Editor& editor, QWidget& view, const Ring& line);

} // namespace boxwright
