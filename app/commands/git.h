// What the merge driver asks of the git that has called it. Its working folder is the repository's root.
#pragma once
#include <QStringList>

#include <string>
#include <vector>

namespace boxwright {

/// Whether it is one of the temporary files that git hands to a merge driver.
bool isGitsMergeFile(const QString& file);
/// The path of a project that has the content of one of these files in the index or in a recent commit. Empty
/// if none is found.
QString pathInGit(const QStringList& files);
/// The text of a file in the latest commits that changed it, on any branch. During a merge the working folder
/// has only our version.
std::vector<std::string> versionsInGit(const QString& path);
/// Merges the lines of three files into `ours`, as git does for text. False if git could not.
bool mergeLinesInGit(const QString& base, const QString& ours, const QString& theirs);

} // namespace boxwright
