// Imports files into the window, and refreshes the maps that stay linked.
#pragma once

#include <QString>

namespace boxwright {

class MainWindow;

void askToImport(MainWindow& window, const QString& file);
/// All of them in one undo step, or none if one cannot be read.
void refreshMaps(MainWindow& window);

} // namespace boxwright
