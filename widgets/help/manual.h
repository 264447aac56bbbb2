// Shows the manual's pages, and a sheet of the shortcuts as they are now.
#pragma once

#include "widgets/commands/action_list.h"

namespace boxwright {

/// `page` is a Markdown file.
void showManual(QWidget& window, const QString& page);
void showShortcutSheet(QWidget& window, const ActionList& actions);

} // namespace boxwright
