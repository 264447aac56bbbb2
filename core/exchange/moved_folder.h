// Keeps a project's links to other files when its folder is renamed or moved while it is open.
#pragma once
#include "core/document/document.h"

#include <QString>

namespace boxwright {

/// Both are absolute, with their links resolved.
struct FolderMove {
    QString from;
    QString to;
};

/// Where the folder of `formerFile`, which is gone, is now: `destination` or a folder around it, if that has
/// the project's file or one that it links.
std::optional<FolderMove> findFolderMove(Document document, const QString& formerFile,
                                         const QString& destination);
/// Changes only the paths that lead to nothing.
void followFolderMove(Document& document, const FolderMove& move);

} // namespace boxwright
