// The docks that edit a material, the table of pairs and the effects.
#pragma once

#include "core/document/libraries.h"
#include "widgets/commands/action_list.h"
#include "widgets/inspector/record_form.h"

namespace boxwright {

/// What stands in place of a shared definition's fields: a button that opens its library. Nothing for the
/// project's own.
std::optional<RecordForm::Content> sharedNote(Editor& editor, const DefinitionId& definition);

/// For the material that was chosen last.
QWidget* makeMaterialForm(Editor& editor, PictureChooser choosePicture);
QWidget* makePairsPanel(Editor& editor);
/// Its buttons are the "effect." actions, which must be registered.
QWidget* makeEffectsPanel(Editor& editor, const ActionList& actions);

} // namespace boxwright
