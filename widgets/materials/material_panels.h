// The docks that edit a material, the table of pairs and the effects.
#pragma once

#include "core/document/file/libraries.h"
#include "widgets/commands/action_list.h"
#include "widgets/inspector/record_form.h"

namespace boxwright {

/// What a shared definition shows: a button that opens its library, and then its `values`. Nothing for the
/// project's own.
std::optional<RecordForm::Content> sharedNote(Editor& editor, const DefinitionId& definition, Records values);

/// For the material that was chosen last.
QWidget* makeMaterialForm(Editor& editor, PictureChooser choosePicture);
QWidget* makePairsPanel(Editor& editor);
/// Its buttons are the "effect." actions, which must be registered.
QWidget* makeEffectsPanel(Editor& editor, const ActionList& actions, PictureChooser choosePicture);

} // namespace boxwright
