// Saves the last run in the project, with what it is expected to achieve.
#pragma once

#include "widgets/preview/preview.h"

#include <QWidget>

namespace boxwright {

/// Stops the preview. Says why, if the run cannot be saved.
void askToSaveRun(Editor& editor, Preview& preview, QWidget& view);

} // namespace boxwright
