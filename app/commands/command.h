// A subcommand, and what the subcommands share.
#pragma once
#include "core/document/bake/bake.h"

#include <QCommandLineOption>
#include <QCommandLineParser>

#include <forward_list>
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
    int fileCount = 1;
};

Command checkCommand();
Command exportCommand();
Command importCommand();
Command simulateCommand();
Command renderCommand();
Command mergeCommand();
Command schemaCommand();

/// Runs `work` on the file, or on every project in the folder and its subfolders, on all cores. `name` is the
/// project's path in the folder without its suffix, and empty for a file. Prints the problems in order, and
/// returns the exit status.
int forEachProject(
    const QString& fileOrFolder,
    const std::function<QString(const QString& file, const QString& name, bool& failed)>& work);
/// As report() prints them.
QString reportOf(const Problems& problems, const QString& file);
/// Prints to standard error, and returns whether none was an error.
bool report(const Problems& problems, const QString& file);
/// The exit status for writing `file`.
int reportWrite(const std::optional<Problem>& failure, const QString& file);
/// Reports the problems. Null if one is an error.
std::shared_ptr<const Level> bakeAndReport(const Outcome<Document>& project, const QString& file);

/// Never frees it, for a command that is about to end: taking a large level apart takes a tenth of the time.
template <class T, class... Arguments>
T& keptToTheEnd(Arguments&&... arguments) {
    static auto* kept = new std::forward_list<T>;
    return kept->emplace_front(std::forward<Arguments>(arguments)...);
}

QCommandLineOption outputOption(const QString& description);
// These throw UsageError.
QString outputFile(const QCommandLineParser& options, const QString& input);
double numberOption(const QCommandLineParser& options, const QString& name, double least, double greatest);
qint64 wholeNumberOption(const QCommandLineParser& options, const QString& name, qint64 least);

} // namespace boxwright
