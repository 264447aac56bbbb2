#include "core/exchange/files.h"

#include "core/document/expansion.h"
#include "core/document/libraries.h"
#include "core/document/project_file.h"
#include "core/runtime/format/limits.h"
#include "core/runtime/format/record_file.h"

#include <boxwright/level_file.h>

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace boxwright {

namespace {

/// Each value but the first follows one of these.
std::size_t countLeads(std::string_view text) {
    const auto isLead = [](char c) { return (c == ',') | (c == ':') | (c == '[') | (c == '{'); };
    constexpr std::size_t block = 128; // A fixed length lets the compiler vectorize the loop.
    std::size_t count = 0;
    for (; text.size() >= block; text.remove_prefix(block)) {
        std::uint8_t inBlock = 0;
        for (std::size_t i = 0; i < block; ++i)
            inBlock = static_cast<std::uint8_t>(inBlock + isLead(text[i]));
        count += inBlock;
    }
    return count + static_cast<std::size_t>(std::ranges::count_if(text, isLead));
}

std::optional<Problem> writeIfReadable(const QString& file, std::string_view text) {
    // A value takes at least two bytes, so most files need no closer look.
    const bool mayHaveTooMany = text.size() >= 2 * maxJsonValues && countLeads(text) >= maxJsonValues;
    if (const Problems problems =
            mayHaveTooMany || text.size() > maxFileBytes ? json::Tree::parse(text).problems : Problems();
        !problems.empty())
        return Problem{
            Severity::Error, {}, problems.front().cause, "It could not be read again. Split the level."};
    return writeFile(file, text);
}

} // namespace

std::filesystem::path toPath(const QString& file) {
    return file.toStdU16String();
}

QString realPath(const QString& file) {
    const QFileInfo info(file);
    return QDir(info.absoluteDir().canonicalPath()).filePath(info.fileName());
}

std::pair<qint64, qint64> stampOf(const QString& file) {
    const QFileInfo info(file);
    return {info.exists() ? info.lastModified().toMSecsSinceEpoch() : 0, info.size()};
}

Outcome<Document> openProject(const QString& file) {
    auto bytes = readWholeFile(toPath(file));
    if (!bytes.value)
        return {std::nullopt, std::move(bytes.problems)};
    Outcome<Document> project = readProject(*bytes.value, folderOf(toPath(file)));
    if (!project.value)
        return project;
    project.value->linked.value = readLibraries(project.value->libraries);
    Outcome<Expansion> size = expansionOf(*project.value);
    return size.value ? std::move(project) : Outcome<Document>{std::nullopt, std::move(size.problems)};
}

Document newProject() {
    QFile standard(":/materials/standard.boxwright");
    return readProject(standard.open(QIODevice::ReadOnly) ? standard.readAll().toStdString() : "")
        .value.value();
}

std::optional<Problem> writeFile(const QString& file, std::string_view bytes) {
    QSaveFile output(file);
    const auto size = static_cast<qint64>(bytes.size());
    errno = 0;
    // Without the flush, commit() would not notice that a full disk has taken only a part of a small file.
    if (output.open(QIODevice::WriteOnly) && output.write(bytes.data(), size) == size && output.flush() &&
        output.commit())
        return std::nullopt;
    // Qt words only some of the reasons for which writing stops.
    const bool stoppedHalfway = output.isOpen() && errno != 0;
    return Problem{Severity::Error,
                   {},
                   "The file cannot be written: " +
                       (stoppedHalfway ? qt_error_string(errno) : output.errorString()).toStdString() + '.',
                   {}};
}

std::optional<Problem> saveProject(const Document& document, const QString& file) {
    return writeIfReadable(file, writeProject(document, folderOf(toPath(file))));
}

std::optional<Problem> exportLevel(const Level& level, const QString& file) {
    return writeIfReadable(file, writeLevel(level, folderOf(toPath(file))));
}

} // namespace boxwright
