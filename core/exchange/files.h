// Projects and levels on disk.
#pragma once
#include "core/document/document.h"

#include <boxwright/problem.h>

#include <QString>

#include <filesystem>

namespace boxwright {

std::filesystem::path toPath(const QString& file);

/// Absolute, with the links in its folder resolved, as the paths in a document are.
QString realPath(const QString& file);

/// The file's time and size, to tell that it has changed.
std::pair<qint64, qint64> stampOf(const QString& file);

/// With its libraries read.
Outcome<Document> openProject(const QString& file);
/// An empty level with the standard materials.
Document newProject();

// Each of these replaces the file in one step or leaves it as it was, and returns why it failed, if it did.
std::optional<Problem> writeFile(const QString& file, std::string_view bytes);
std::optional<Problem> saveProject(const Document& document, const QString& file);
std::optional<Problem> exportLevel(const Level& level, const QString& file);

} // namespace boxwright
