// Links libraries to the open project, and moves its definitions into them.
#pragma once

#include "core/document/file/libraries.h"

namespace boxwright {

class MainWindow;

void linkLibrary(MainWindow& window);
/// Asks which library, unless there is just one. The library is changed in a tab of its own, where that can
/// be undone, and saved.
void moveToLibrary(MainWindow& window, const std::vector<DefinitionId>& definitions);

} // namespace boxwright
