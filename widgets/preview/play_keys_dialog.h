// Lets the designer choose the keys that play the preview.
#pragma once
#include "widgets/editor/editor.h"

namespace boxwright {

/// Each change takes effect at once.
void showPlayKeys(QWidget& window, Editor& editor);

} // namespace boxwright
