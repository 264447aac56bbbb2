// A subcommand, and what the subcommands share.
#pragma once
#include "core/document/bake/bake.h"

#include <QCommandLineOption>
#include <QCommandLineParser>

#include <stdexcept>

namespace boxwright {

constexpr int exitDone = 0;
constexpr int exitBadInput = 1;
constexpr int exitWrongUsage = 2;

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Command {
    QString name;
    QString usage;
    QString summary;
    QList<QCommandLineOption> options;
    int (*run)(const QString& file, const QCommandLineParser& options);
    int fileCount = 1; ///< 0 for one or more.
};

Command checkCommand();
Command exportCommand();
Command importCommand();
Command simulateCommand();
Command exploreCommand();
Command renderCommand();
Command formatCommand();
Command mergeCommand();
Command schemaCommand();
Command scriptCommand();

struct FoundProject {
    QString file;
    QString name; ///< Its path in the folder without its suffix. Empty for a file that was named itself.
};

/// The file, or the projects in the folder and its subfolders, in order. It reports a folder that has none.
std::vector<FoundProject> projectsAt(const QString& fileOrFolder);

/// Runs `work` on each of those, on all cores. Prints the problems in order, and returns the exit status.
int forEachProject(
    const QString& fileOrFolder,
    const std::function<QString(const QString& file, const QString& name, bool& failed)>& work);
/// Reports the problems. Null if one is an error.
std::shared_ptr<const Level> loadProjectOrLevel(const QString& file);
/// The file's content decides, and not its name.
bool isLevelFile(const QString& file);
/// A warning, if the project's text has comments, which rewriting it drops.
Problems droppedComments(std::string_view text);
/// As report() prints them.
QString reportOf(const Problems& problems, const QString& file);
/// Prints to standard error, and returns whether none was an error.
bool report(const Problems& problems, const QString& file);
/// The exit status for writing `file`.
int reportWrite(const std::optional<Problem>& failure, const QString& file);
/// Reports the problems. Null if one is an error.
std::shared_ptr<const Level> bakeAndReport(const Outcome<Document>& project, const QString& file);

QCommandLineOption outputOption(const QString& description);
// These throw UsageError.
QString outputFile(const QCommandLineParser& options, const QString& input);
/// The same for a command that writes something else than a project, and so must not replace one.
QString outputThatIsNoProject(const QCommandLineParser& options, const QString& input);
double numberOption(const QCommandLineParser& options, const QString& name, double least, double greatest);
qint64 wholeNumberOption(const QCommandLineParser& options, const QString& name, qint64 least);

} // namespace boxwright
