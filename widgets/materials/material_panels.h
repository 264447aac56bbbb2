// The docks that edit a material, the table of pairs and the effects.
#pragma once

#include "widgets/commands/action_list.h"
#include "widgets/inspector/record_form.h"

namespace boxwright {

/// For the material that was chosen last.
QWidget* makeMaterialForm(Editor& editor, PictureChooser choosePicture);
QWidget* makePairsPanel(Editor& editor);
/// Its buttons are the "effect." actions, which must be registered.
QWidget* makeEffectsPanel(Editor& editor, const ActionList& actions);

} // namespace boxwright
