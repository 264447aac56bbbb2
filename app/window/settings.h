// What is remembered between runs, outside any project.
#pragma once
#include "widgets/editor/editor.h"

#include <QStringList>

namespace boxwright {

void loadOptions(Options& options);
void saveOptions(const Options& options);

/// The latest comes first.
QStringList recentFiles();
void addRecentFile(const QString& file);
/// Where the project was exported to, for one whose file does not say. Empty if it never was.
QString lastExportOf(const QString& project);
void setLastExportOf(const QString& project, const QString& level);
/// What Run Game starts. It is never taken from a project, so that opening one runs nothing.
QString gameCommand();
void setGameCommand(const QString& command);

/// A file or folder that is installed with the program.
QString installedPath(const QString& name);
/// The runtime as WebAssembly. A build without that toolchain lacks it.
QString webRuntimeFile();
/// The projects installed beside the program.
QStringList sampleFiles();
QString sampleTitle(const QString& file);

} // namespace boxwright
