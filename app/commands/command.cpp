#include "app/commands/command.h"

#include "core/document/bake/bake_once.h"
#include "core/document/file/saved_project.h"
#include "core/exchange/files.h"

#include <boxwright/level_file.h>

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QtConcurrentMap>

#include <iostream>

namespace boxwright {

std::vector<FoundProject> projectsAt(const QString& fileOrFolder) {
    if (!QFileInfo(fileOrFolder).isDir())
        return {{fileOrFolder}};
    std::vector<FoundProject> found;
    for (QDirIterator files(fileOrFolder, {"*.boxwright"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        found.push_back({file, QDir(QFileInfo(fileOrFolder).absoluteFilePath())
                                   .relativeFilePath(files.fileInfo().absoluteFilePath())
                                   .section('.', 0, -2)});
    }
    if (found.empty())
        report({{Severity::Error, {}, "The folder holds no .boxwright file.", {}}}, fileOrFolder);
    std::ranges::sort(found, {}, &FoundProject::file);
    return found;
}

int forEachProject(const QString& fileOrFolder,
                   const std::function<QString(const QString&, const QString&, bool&)>& work) {
    struct Job : FoundProject {
        QString output;
        bool failed = false;
    };

    std::vector<Job> jobs;
    for (const FoundProject& project : projectsAt(fileOrFolder))
        jobs.push_back({project});
    if (jobs.empty())
        return exitBadInput;
    const auto run = [&](Job& job) { job.output = work(job.file, job.name, job.failed); };
    if (jobs.size() == 1)
        run(jobs.front()); // The main thread's heap grows faster than a worker's.
    else
        QtConcurrent::blockingMap(jobs, run);
    for (const Job& job : jobs)
        std::cerr << job.output.toStdString();
    return std::ranges::any_of(jobs, &Job::failed) ? exitBadInput : exitDone;
}

bool isLevelFile(const QString& file) {
    const Outcome<std::string> text = readWholeFile(toPath(file));
    if (!text.value || text.value->find(levelFormat.name) == std::string::npos)
        return false;
    const Outcome<json::Tree> tree = json::Tree::parse(*text.value);
    return tree.value && hasFormat(*tree.value, levelFormat);
}

Problems droppedComments(std::string_view text) {
    Problems problems;
    json::forEachOutsideStrings(text, 0, [&](std::size_t at) {
        if (text[at] == '/')
            problems.push_back(
                {Severity::Warning,
                 {.line = 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')), .column = 1},
                 "Comments, of which this line has the first, are not written back.",
                 "Keep such text in a note or a property."});
        return problems.empty();
    });
    return problems;
}

QString reportOf(const Problems& problems, const QString& file) {
    std::string text;
    for (const Problem& problem : problems)
        text += describe(problem, file.toStdString()) + '\n';
    return QString::fromStdString(text);
}

bool report(const Problems& problems, const QString& file) {
    std::cerr << reportOf(problems, file).toStdString();
    return !hasErrors(problems);
}

int reportWrite(const std::optional<Problem>& failure, const QString& file) {
    return !failure || report({*failure}, file) ? exitDone : exitBadInput;
}

std::shared_ptr<const Level> bakeAndReport(const Outcome<Document>& project, const QString& file) {
    if (!report(project.problems, file))
        return nullptr;
    const Baked baked = bakeOnce(*project.value);
    return report(baked.problems, file) ? baked.level : nullptr;
}

std::shared_ptr<const Level> loadProjectOrLevel(const QString& file) {
    if (!isLevelFile(file))
        return bakeAndReport(openProject(file), file);
    auto level = readLevelFile(toPath(file));
    return report(level.problems, file) ? std::make_shared<const Level>(std::move(*level.value)) : nullptr;
}

QCommandLineOption outputOption(const QString& description) {
    return {QStringList{"o", "output"}, description, "OUT"};
}

QString outputFile(const QCommandLineParser& options, const QString& input) {
    const QString output = options.value("output");
    if (output.isEmpty())
        throw UsageError("Name the file to write with -o.");
    if (QFileInfo(output).isFile() && QFileInfo(output) == QFileInfo(input))
        throw UsageError("The output would overwrite the input.");
    return output;
}

QString outputThatIsNoProject(const QCommandLineParser& options, const QString& input) {
    const QString output = outputFile(options, input);
    const std::string old =
        QFileInfo(output).isFile() ? readWholeFile(toPath(output)).value.value_or("") : "";
    if (old.find(projectFormat.name) != std::string::npos && readSavedProject(old).value)
        throw UsageError("The output would overwrite a project.");
    return output;
}

double numberOption(const QCommandLineParser& options, const QString& name, double least, double greatest) {
    bool isNumber = false;
    const double number = options.value(name).toDouble(&isNumber);
    if (!isNumber || !(number >= least && number <= greatest))
        throw UsageError(
            QString("--%1 needs a number from %2 to %3.").arg(name).arg(least).arg(greatest).toStdString());
    return number;
}

qint64 wholeNumberOption(const QCommandLineParser& options, const QString& name, qint64 least) {
    bool isNumber = false;
    const qint64 number = options.value(name).toLongLong(&isNumber);
    if (!isNumber || number < least)
        throw UsageError(QString("--%1 needs a whole number from %2 up.").arg(name).arg(least).toStdString());
    return number;
}

} // namespace boxwright
