// `boxwright script`: runs a Lua script on projects, and saves those that it changes.
#include "app/commands/script.h"

#include "core/document/merge/conflicts.h"
#include "core/exchange/files.h"
#include "core/exchange/starters.h"

#include <QDir>
#include <QFileInfo>

#include <iostream>
#include <mutex>

namespace boxwright {
namespace {

std::pair<std::string, QString> splitAssignment(const QString& option, const QString& text) {
    const qsizetype sign = text.indexOf('=');
    if (sign < 1)
        throw UsageError(
            QString("--%1 takes NAME=%2.").arg(option, option == "arg" ? "VALUE" : "FILE").toStdString());
    return {text.left(sign).toStdString(), text.mid(sign + 1)};
}

void printScriptLine(std::string_view line) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    std::cout << line << '\n' << std::flush;
}

/// Saves it to `target` if it has changed, or if that is another file.
bool editProjectFile(const NamedScript& script, const QString& file, const QString& target,
                     const QCommandLineParser& options) {
    const Outcome<Document> project = openProject(file);
    if (!project.value || project.value->conflicts.versions)
        return report(project.value ? conflictProblems(*project.value) : project.problems, file);
    QString text;
    const std::optional<Document> edited =
        script.edit(*project.value, file, options.value("command"), false, text);
    std::cerr << text.toStdString();
    const bool hasChanged = edited && *edited != *project.value;
    if (hasChanged && options.isSet("dry-run"))
        std::cerr << file.toStdString() << ": would change\n";
    if (!edited || options.isSet("dry-run") || (!hasChanged && target == file))
        return edited.has_value();
    report(droppedComments(contentsOf(file)), file);
    if (options.positionalArguments().size() > 2 || QFileInfo(options.positionalArguments().at(1)).isDir())
        QDir().mkpath(QFileInfo(target).path());
    return reportWrite(saveProject(*edited, target), target) == exitDone;
}

int editNewProject(const NamedScript& script, const QCommandLineParser& options) {
    const QString output = options.value("output");
    const Document blank = starterProject(Starter::Empty);
    QString text;
    const std::optional<Document> made = script.edit(blank, output, options.value("command"), true, text);
    std::cerr << text.toStdString();
    if (!made)
        return exitBadInput;
    if (output.isEmpty() && *made != blank)
        std::cerr << "boxwright: warning: The new project is not saved. Name a file with -o.\n";
    return output.isEmpty() || options.isSet("dry-run") ? exitDone
                                                        : reportWrite(saveProject(*made, output), output);
}

int runScriptFile(const QString& scriptFile, const QCommandLineParser& options) {
    const QStringList inputs = options.positionalArguments().mid(1);
    const QString output = options.isSet("output") ? outputFile(options, scriptFile) : QString();
    const std::optional<NamedScript> script = NamedScript::read(scriptFile, options);
    if (!script)
        return exitBadInput;
    if (inputs.isEmpty())
        return editNewProject(*script, options);
    bool hasFailed = false;
    std::map<QString, QString> filesByTarget;
    std::vector<std::pair<QString, QString>> jobs;
    for (const QString& input : inputs) {
        const std::vector<FoundProject> found = projectsAt(input);
        hasFailed = hasFailed || found.empty();
        for (const auto& [file, name] : found) {
            const QString target =
                output.isEmpty() ? file
                : name.isEmpty() && inputs.size() == 1
                    ? output
                    : output + '/' + (name.isEmpty() ? QFileInfo(file).fileName() : name + ".boxwright");
            const auto [known, isNew] = filesByTarget.emplace(finalPath(target), finalPath(file));
            if (known->second != finalPath(file))
                throw UsageError("Two of the projects would be written to " + target.toStdString() + '.');
            if (isNew)
                jobs.emplace_back(file, target);
        }
    }
    for (const auto& [file, target] : jobs)
        hasFailed = !editProjectFile(*script, file, target, options) || hasFailed;
    return hasFailed ? exitBadInput : exitDone;
}

} // namespace

QList<QCommandLineOption> scriptOptions() {
    return {{"arg", "An argument for the script. Give it once for each.", "NAME=VALUE"},
            {"read", "An argument whose value is what the file holds.", "NAME=FILE"},
            {"seconds", "Stops a script that takes longer over one project.", "N"}};
}

QCommandLineOption scriptFileOption(const QString& description) {
    return {"script", description, "SCRIPT"};
}

std::optional<NamedScript> NamedScript::read(const QString& file, const QCommandLineParser& options) {
    NamedScript script;
    script.m_file = file;
    script.m_settings.print = printScriptLine;
    script.m_settings.seconds = options.isSet("seconds") ? numberOption(options, "seconds", 0.01, 1e6) : 0;
    for (const QString& text : options.values("arg")) {
        const auto [name, value] = splitAssignment("arg", text);
        script.m_settings.arguments[name] = value.toStdString();
    }
    for (const QString& text : options.values("read")) {
        const auto [name, path] = splitAssignment("read", text);
        const Outcome<std::string> contents = readWholeFile(toPath(path));
        if (!report(contents.problems, path))
            return std::nullopt;
        script.m_settings.arguments[name] = *contents.value;
    }
    const Outcome<std::string> text = readScript(toPath(file));
    if (!report(text.problems, file))
        return std::nullopt;
    script.m_text = *text.value;
    return script;
}

Script NamedScript::start(const QString& projectFile, bool isRepeatable) const {
    ScriptSettings settings = m_settings;
    settings.folder = folderOf(toPath(projectFile.isEmpty() ? "new" : projectFile));
    settings.projectName = QFileInfo(projectFile).completeBaseName().toStdString();
    settings.isRepeatable = isRepeatable;
    return {QFileInfo(m_file).fileName().toStdString(), settings};
}

template <class Value>
std::optional<Value> NamedScript::reported(Outcome<Value> outcome, const QString& projectFile,
                                           QString& report) const {
    for (Problem& problem : outcome.problems)
        problem.remedy = projectFile.isEmpty() ? "" : "(On " + projectFile.toStdString() + ')';
    report += reportOf(outcome.problems, m_file);
    return std::move(outcome.value);
}

std::optional<Document> NamedScript::edit(const Document& project, const QString& file,
                                          const QString& command, bool isNew, QString& report) const {
    Script script = start(file, isNew);
    std::optional<EditState> state = reported(script.run(m_text, {project}), file, report);
    const std::vector<ScriptCommand>& commands = script.registered().commands;
    if (state && (!command.isEmpty() || (!commands.empty() && state->document == project))) {
        const std::string name = command.isEmpty() ? commands.front().name : command.toStdString();
        if (command.isEmpty() && commands.size() > 1)
            throw UsageError("The script has several commands. Choose one with --command, such as " +
                             json::inQuotes(name) + '.');
        state = reported(script.runCommand(name, m_settings.arguments, {project}), file, report);
    }
    return state ? std::optional(state->document) : std::nullopt;
}

std::optional<Problems> NamedScript::check(const Document& project, const QString& file,
                                           QString& report) const {
    Script script = start(file, true);
    if (!reported(script.run(m_text, {project}), file, report))
        return std::nullopt;
    if (script.registered().checks.empty())
        return reported(
            Outcome<Problems>{std::nullopt, {{Severity::Error, {}, "The script registers no check.", {}}}},
            {}, report);
    return reported(script.check(project), file, report);
}

std::optional<std::string> NamedScript::exportAs(const QString& format, const Document& project,
                                                 const QString& file,
                                                 const std::shared_ptr<const Level>& level, QString& target,
                                                 bool isStem, QString& report) const {
    Script script = start(file, true);
    if (!reported(script.run(m_text, {project}), file, report))
        return std::nullopt;
    for (const ScriptFormat& known : script.registered().formats)
        if (isStem && known.name == format.toStdString())
            target += '.' + QString::fromStdString(known.suffix);
    return reported(script.exportAs(format.toStdString(), project, level, folderOf(toPath(target))), file,
                    report);
}

Command scriptCommand() {
    return {
        "script",
        "SCRIPT [FILE...] [-o OUT] [--arg NAME=VALUE] [--command NAME]",
        "Runs a Lua script on each project, or on all in a folder, and saves what changed. Without a FILE it "
        "runs on a new project.",
        QList<QCommandLineOption>{
            outputOption("Saves there, and leaves FILE as it is. For several projects it is a folder."),
            {"command", "The registered command to run, if the script has several.", "NAME"},
            {"dry-run", "Names the projects that would change, and saves nothing."}} +
            scriptOptions(),
        runScriptFile,
        0};
}

} // namespace boxwright
