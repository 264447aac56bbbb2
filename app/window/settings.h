// What is remembered between runs, outside any project.
#pragma once
#include "widgets/editor/editor.h"

#include <QStringList>

namespace boxwright {

void loadOptions(Options& options);
void saveOptions(const Options& options);

/// Latest first.
QStringList recentFiles();
void addRecentFile(const QString& file);
/// Where the project was last exported to, or empty.
QString exportFileOf(const QString& project);
void setExportFileOf(const QString& project, const QString& file);

/// The projects installed beside the program.
QStringList sampleFiles();

} // namespace boxwright
