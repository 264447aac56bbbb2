// Shows and edits the fields of the selection, or of the world when nothing is selected.
#pragma once

#include "widgets/inspector/record_form.h"

namespace boxwright {

QWidget* makeInspector(Editor& editor, PictureChooser choosePicture);

} // namespace boxwright
