#include "app/commands/git.h"

#include <QFileInfo>
#include <QProcess>

#include <optional>

namespace boxwright {
namespace {

const QString recentCommits = "--max-count=30";

/// What it printed, unless its exit status is above `greatestStatus`.
std::optional<QByteArray> runGit(const QStringList& arguments, int greatestStatus = 0) {
    QProcess git;
    git.start("git", QStringList("--literal-pathspecs") + arguments);
    const bool hasEnded = git.waitForFinished(-1) && git.exitStatus() == QProcess::NormalExit;
    return hasEnded && git.exitCode() <= greatestStatus ? std::optional(git.readAllStandardOutput())
                                                        : std::nullopt;
}

QStringList askGit(const QStringList& arguments, char separator) {
    return QString::fromUtf8(runGit(arguments).value_or(""))
        .split(QLatin1Char(separator), Qt::SkipEmptyParts);
}

} // namespace

bool isGitsMergeFile(const QString& file) {
    return QFileInfo(file).fileName().startsWith(".merge_file_");
}

QString pathInGit(const QStringList& files) {
    const QStringList hashes = askGit(QStringList{"hash-object", "--no-filters", "--"} + files, '\n');
    const QStringList index = askGit({"ls-files", "--stage", "-z"}, '\0');
    for (const QString& hash : hashes)
        for (const QString& entry : index)
            if (entry.section('\t', 0, 0).contains(hash))
                return entry.section('\t', 1);
    for (const QString& hash : hashes)
        if (const QStringList paths = askGit(
                {"log", "--all", "--max-count=1", "--format=", "--name-only", "-z", "--find-object=" + hash},
                '\0');
            !paths.isEmpty())
            return paths.front();
    return {};
}

std::vector<std::string> versionsInGit(const QString& path) {
    std::vector<std::string> texts;
    for (const QString& commit :
         askGit({"log", "--all", "--full-history", recentCommits, "--format=%H", "--", path}, '\n'))
        if (const auto text = runGit({"cat-file", "blob", commit + ':' + path}))
            texts.push_back(text->toStdString());
    return texts;
}

bool mergeLinesInGit(const QString& base, const QString& ours, const QString& theirs) {
    constexpr int mostCountedConflicts = 127;
    return runGit({"merge-file", "-L", "ours", "-L", "base", "-L", "theirs", "--", ours, base, theirs},
                  mostCountedConflicts)
        .has_value();
}

} // namespace boxwright
