// Traces the alpha of the selected bodies' pictures, or of one body's frames, into shapes.
#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace boxwright {

/// The first picture that tracing the selection would take. Null if there is none.
const Image* imageToTrace(const EditState& state);
void askToTrace(Editor& editor, QWidget& view);

} // namespace boxwright
