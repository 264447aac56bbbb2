// The designer's own settings, in one place. Each takes effect at once.
#pragma once

#include "widgets/commands/action_list.h"
#include "widgets/editor/editor.h"

namespace boxwright {

void showPreferences(QWidget& window, Editor& editor, const ActionList& actions);
/// For the toolbar too.
QWidget* gridStepControl(Editor& editor);

} // namespace boxwright
