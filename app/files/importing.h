// Imports files into the window, and refreshes the maps that stay linked.
#pragma once

#include "core/document/document.h"

#include <QString>

namespace boxwright {

class MainWindow;

void askToImport(MainWindow& window, const QString& file);
/// All of them in one undo step, or none if one cannot be read.
void refreshMaps(MainWindow& window);
/// The same for those of these whose files differ from what was last read. It opens no dialog.
void refreshChangedMaps(MainWindow& window, std::vector<LinkedMap> maps);

} // namespace boxwright
