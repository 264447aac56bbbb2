#include "core/exchange/files.h"

#include "core/document/all_cores.h"
#include "core/document/expansion.h"
#include "core/document/file/libraries.h"
#include "core/document/file/project_file.h"
#include "core/document/file/saved_project.h"
#include "core/document/history.h"
#include "core/runtime/format/level_writing.h"
#include "core/runtime/format/limits.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QSaveFile>
#include <QThread>

#include <deque>

namespace boxwright {

namespace {

Outcome<std::string> refusalOf(Problem problem) {
    problem.place.line = 0;
    problem.remedy = "The file could not be opened again, so it is not written.";
    return {std::nullopt, {std::move(problem)}};
}

std::optional<Problem> writeText(const QString& file, const Outcome<std::string>& text) {
    return text.value ? writeFile(file, *text.value) : text.problems.front();
}

} // namespace

std::filesystem::path toPath(const QString& file) {
    return file.toStdU16String();
}

#ifdef Q_OS_WIN
QString realPath(const QString& file) {
    return QString::fromStdString(
        spelledAsOnDisk(QDir::cleanPath(QFileInfo(file).absoluteFilePath()).toStdString()));
}

QString finalPath(const QString& file) {
    const QFileInfo info(realPath(file));
    if (info.isRoot() || info.fileName().isEmpty())
        return info.filePath();
    // A shortcut is a file like any other, though Qt takes it for a link.
    if (info.exists() && (info.isSymbolicLink() || info.isJunction()))
        return realPath(info.isJunction() ? info.junctionTarget() : info.canonicalFilePath());
    return QDir(finalPath(info.path())).filePath(info.fileName());
}
#else
QString realPath(const QString& file) {
    const QFileInfo info(file);
    return QDir(info.absoluteDir().canonicalPath()).filePath(info.fileName());
}

QString finalPath(const QString& file) {
    constexpr int maxLinks = 40; // As Linux has it. A longer chain is a loop.
    std::filesystem::path resolved;
    const std::filesystem::path absolute = toPath(QDir::current().absoluteFilePath(file));
    std::deque<std::filesystem::path> names(absolute.begin(), absolute.end());
    for (int links = 0; !names.empty();) {
        const std::filesystem::path next = (resolved / names.front()).lexically_normal();
        names.pop_front();
        std::error_code error;
        if (const auto target = std::filesystem::read_symlink(next, error); !error && ++links <= maxLinks)
            names.insert(names.begin(), target.begin(), target.end());
        else
            resolved = next;
    }
    return QDir::cleanPath(QString::fromStdU16String(resolved.generic_u16string()));
}
#endif

std::pair<qint64, qint64> stampOf(const QString& file) {
    const QFileInfo info(file);
    return {info.exists() ? info.lastModified().toMSecsSinceEpoch() : 0, info.size()};
}

std::string contentsOf(const QString& file) {
    QFile device(file);
    return QFileInfo(file).isFile() && device.open(QIODevice::ReadOnly) ? device.readAll().toStdString() : "";
}

Outcome<Document> openProject(const QString& file) {
    auto bytes = readWholeFile(toPath(file));
    if (!bytes.value)
        return {std::nullopt, std::move(bytes.problems)};
    Outcome<Document> project = readSavedProject(*bytes.value, folderOf(toPath(file)));
    if (!project.value)
        return project;
    link(*project.value, readLibraries(project.value->libraries));
    Outcome<Expansion> size = expansionOf(*project.value);
    return size.value ? std::move(project) : Outcome<Document>{std::nullopt, std::move(size.problems)};
}

Document newDressedProject() {
    QFile standard(":/materials/standard.boxwright");
    return readProject(standard.open(QIODevice::ReadOnly) ? standard.readAll().toStdString() : "")
        .value.value();
}

Document newProject() {
    Document document = newDressedProject();
    for (Material& material : document.materials) {
        material.texture.clear();
        material.edges.clear();
        material.pixelsPerMeter.reset();
    }
    return document;
}

std::optional<Problem> writeFile(const QString& file, std::string_view bytes) {
    return writeFile(file, PartedText(std::string(bytes)));
}

namespace {

std::optional<Problem> writeOnce(QSaveFile& output, const PartedText& bytes) {
    const auto writePart = [&](const PartedText::Part& part) {
        return output.write(part->data(), std::ssize(*part)) == std::ssize(*part);
    };
    errno = 0;
    // Without the flush, commit() would not notice that a full disk has taken only a part of a small file.
    if (output.open(QIODevice::WriteOnly) && std::ranges::all_of(bytes.parts(), writePart) &&
        output.flush() && output.commit())
        return std::nullopt;
    // Qt words only some of the reasons for which writing stops.
    const bool stoppedHalfway = output.isOpen() && errno != 0;
    const std::string reason = stoppedHalfway ? std::generic_category().message(errno)
                                              : output.errorString().trimmed().toStdString();
    return Problem{Severity::Error,
                   {},
                   "The file cannot be written: " + reason + (reason.ends_with('.') ? "" : "."),
                   {}};
}

} // namespace

std::optional<Problem> writeFile(const QString& file, const PartedText& bytes) {
    // Windows replaces no file that is open. A virus scanner, or a game that reloads it, soon lets go.
    constexpr int tries = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? 10 : 1;
    for (int left = tries - 1;; --left) {
        QSaveFile output(file);
        std::optional<Problem> failure = writeOnce(output, bytes);
        if (!failure || tries == 1 || output.error() != QFile::RenameError)
            return failure;
        failure->remedy = "If another program has it open, close it there and try again.";
        if (left == 0)
            return failure;
        QThread::msleep(100);
    }
}

Outcome<std::string> textToSave(const Document& document, const std::filesystem::path& folder) {
    std::string text;
    try {
        text = writeSavedProject(document, folder);
    } catch (const EditError& error) {
        return {std::nullopt, {{Severity::Error, {}, error.what(), "Settle the merge's conflicts first."}}};
    }
    const Outcome<Document> reopened = readSavedProject(text, folder);
    if (!reopened.value)
        return refusalOf(reopened.problems.front());
    for (const UnreadRecord& record : reopened.value->unread)
        if (std::ranges::count(document.unread, record) == 0)
            return refusalOf(record.problems.front());
    if (const Outcome<Expansion> size = expansionOf(*reopened.value); !size.value)
        return refusalOf(size.problems.front());
    return {std::move(text), {}};
}

Outcome<PartedText> textToExport(const Level& level, const std::filesystem::path& folder) {
    Problems losses;
    WrittenFile file = writeLevelFile(level, folder, losses, spreadOverAllCores);
    const bool isSmall = file.text.size() <= maxFileBytes && file.valueCount <= maxJsonValues;
    if (const Problems problems = isSmall ? Problems() : json::Tree::parse(file.text.joined()).problems;
        !problems.empty()) {
        Outcome<std::string> refusal = refusalOf(problems.front());
        refusal.problems.front().remedy +=
            level.version == 1
                ? " Upgrade the level's version, so that instances share their frames, or split it."
                : " Split the level.";
        return {std::nullopt, std::move(refusal.problems)};
    }
    return {std::move(file.text), std::move(losses)};
}

std::optional<Problem> saveProject(const Document& document, const QString& file) {
    return writeText(file, textToSave(document, folderOf(toPath(file))));
}

std::optional<Problem> exportLevel(const Level& level, const QString& file) {
    const Outcome<PartedText> text = textToExport(level, folderOf(toPath(file)));
    return text.value ? writeFile(file, *text.value) : text.problems.front();
}

} // namespace boxwright
