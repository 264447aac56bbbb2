// Traces the alpha of a body's picture, or of its frames' pictures, into shapes.
#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace boxwright {

/// The picture of the shown frame of the one selected body, or else its selected or first image. Null if
/// there is none.
const Image* imageToTrace(const EditState& state);
void askToTrace(Editor& editor, QWidget& view);

} // namespace boxwright
