// What the editor shows first: the samples as thumbnails, new projects and recent files.
#pragma once

namespace boxwright {

class MainWindow;

/// It covers the window below the menus, until a project is opened or a command other than help is given.
void showStartPage(MainWindow& window);

} // namespace boxwright
