#include "core/exchange/moved_folder.h"

#include "core/document/prefabs/open_prefab.h"
#include "core/document/references.h"

#include <QDir>
#include <QFileInfo>

#include <map>

namespace boxwright {
namespace {

/// `change` is asked once for each different path.
void changePaths(Document& document, const std::function<QString(const QString&)>& change) {
    std::map<std::string, std::string> changed;
    const ReferenceVisit visit = [&](Reference reference, std::string& path) {
        if (!isPath(reference) || path.empty())
            return;
        const auto [entry, isNew] = changed.try_emplace(path);
        if (isNew)
            entry->second = change(QString::fromStdString(path)).toStdString();
        path = entry->second;
    };
    editEveryContent(document, [&](Content& content, const PrefabId&) { visitReferences(content, visit); });
    // Tables share their records with other documents, so those must not be changed in place.
    for (const Field& field : fieldsOf(Tag<Document>{}).fields)
        if (field.key != "bodies" && field.key != "joints" && field.key != "prefabs" &&
            field.key != "sequences")
            visitReferences(FieldTable{{}, {field}}, &document, visit);
}

QString afterMove(const QString& path, const FolderMove& move) {
    return QDir::cleanPath(move.to + '/' + QDir(move.from).relativeFilePath(path));
}

} // namespace

std::optional<FolderMove> findFolderMove(Document document, const QString& formerFile,
                                         const QString& destination) {
    if (QFileInfo::exists(formerFile))
        return std::nullopt;
    QStringList missing{formerFile};
    changePaths(document, [&](const QString& path) {
        if (!QFileInfo::exists(path))
            missing << path;
        return path;
    });
    for (QDir folder(destination);;) {
        const FolderMove move{QFileInfo(formerFile).path(), folder.path()};
        if (std::ranges::any_of(
                missing, [&](const QString& path) { return QFileInfo::exists(afterMove(path, move)); }))
            return move;
        if (folder.isRoot() || !folder.cdUp())
            return std::nullopt;
    }
}

void followFolderMove(Document& document, const FolderMove& move) {
    changePaths(document, [&](const QString& path) {
        const QString moved = afterMove(path, move);
        // A file that was missing before, or is yet to be exported, goes with its folder.
        const bool hasMoved = QFileInfo::exists(moved) || !QFileInfo::exists(QFileInfo(path).path());
        return hasMoved && !QFileInfo::exists(path) ? moved : path;
    });
}

} // namespace boxwright
