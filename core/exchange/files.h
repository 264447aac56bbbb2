// Projects and levels on disk.
#pragma once
#include "core/document/document.h"
#include "core/runtime/format/parted_text.h"

#include <boxwright/problem.h>

#include <QString>

#include <filesystem>

namespace boxwright {

std::filesystem::path toPath(const QString& file);

/// Absolute, with the links in its folder resolved, as the paths in a document are.
QString realPath(const QString& file);

/// Where writing to it would land: absolute, with every link followed, also one that leads to nothing yet.
QString finalPath(const QString& file);

/// The file's time and size, to tell that it has changed.
std::pair<qint64, qint64> stampOf(const QString& file);

/// Also of a built-in file. Empty if it cannot be read.
std::string contentsOf(const QString& file);

/// With its libraries read. It may have open conflicts and unread records, which baking reports.
Outcome<Document> openProject(const QString& file);
/// An empty level with the standard materials in plain colors, as imports begin.
Document newProject();
/// The same with their built-in textures and strips, as a designer begins.
Document newDressedProject();

// These two fail if the text could not be read again. Paths in it are relative to `folder`.
Outcome<std::string> textToSave(const Document& document, const std::filesystem::path& folder);
/// Warnings say what the level's version cannot carry.
Outcome<PartedText> textToExport(const Level& level, const std::filesystem::path& folder);

// Each of these replaces the file in one step or leaves it as it was, and returns why it failed, if it did.
std::optional<Problem> writeFile(const QString& file, std::string_view bytes);
std::optional<Problem> writeFile(const QString& file, const PartedText& bytes);
std::optional<Problem> saveProject(const Document& document, const QString& file);
std::optional<Problem> exportLevel(const Level& level, const QString& file);

} // namespace boxwright
