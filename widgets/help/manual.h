// Shows the manual's pages, and a sheet of the shortcuts as they are now.
#pragma once

#include "widgets/commands/action_list.h"

namespace boxwright {

/// `folder` holds README.md and docs, and `page` is a Markdown file's path in it.
void showManual(QWidget& window, const QString& folder, const QString& page);
void showShortcutSheet(QWidget& window, const ActionList& actions);

} // namespace boxwright
