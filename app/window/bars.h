// The menus, the toolbar and the status bar, all built from the window's action list.
#pragma once
#include <QMenu>
#include <QPoint>
#include <QStringList>
#include <QWidget>

namespace boxwright {

class MainWindow;

void addMenus(MainWindow& window);
/// It is filled each time that it opens.
void makeScriptsMenu(MainWindow& window, QMenu& menu);
QStringList jointKindIds();
/// Offers what applies to the selection.
void showContextMenu(MainWindow& window, QPoint globalPosition);
void showTimelineMenu(MainWindow& window, QPoint globalPosition);
void showFramesMenu(MainWindow& window, QPoint globalPosition);
void addMainToolBar(MainWindow& window);
/// Shows only while more than one project is open.
QWidget* makeProjectTabs(MainWindow& window);
void addStatusBar(MainWindow& window);

} // namespace boxwright
