// `boxwright explore`: plays a level by itself, and prints what it has found.
#include "core/explore/explore.h"

#include "app/commands/command.h"
#include "core/engines/engines.h"
#include "core/exchange/explore_report.h"
#include "core/exchange/files.h"
#include "core/exchange/shipping/game.h"
#include "core/runtime/format/record_file.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace boxwright {
namespace {

ExploreSettings settingsFrom(const QCommandLineParser& options) {
    if (options.isSet("seconds") && options.isSet("steps"))
        throw UsageError("Give --seconds or --steps, and not both.");
    if (options.isSet("repair") && (options.isSet("goal") || options.isSet("save-run")))
        throw UsageError("--repair takes its goal from the run, and saves it under its own id.");
    if (options.isSet("save-run") &&
        (options.value("save-run").isEmpty() || options.value("save-run").contains('/')))
        throw UsageError("A run's id cannot be empty or hold a slash.");
    return {{options.value("goal").toStdString()},
            {numberOption(options, "seconds", 0.01, 86400),
             options.isSet("steps") ? wholeNumberOption(options, "steps", 1) : 0},
            static_cast<std::uint64_t>(wholeNumberOption(options, "seed", 0)),
            options.isSet("repair") ? ExploreSettings::Depth::Route : ExploreSettings::Depth::Survey};
}

int saveFoundRun(const QString& file, const Exploration& found, const std::string& id) {
    // It is read again, since it may have been edited during the search.
    Outcome<Document> project = openProject(file);
    if (!project.value)
        return report(project.problems, file) ? exitDone : exitBadInput;
    report(droppedComments(contentsOf(file)), file);
    saveRoute(*project.value, found, id);
    return reportWrite(saveProject(*project.value, file), file);
}

int exploreFile(const QString& file, ExploreSettings settings, const QCommandLineParser& options,
                bool isOneOfMany) {
    const std::string runId = options.value(options.isSet("repair") ? "repair" : "save-run").toStdString();
    const bool isLevel = isLevelFile(file);
    if (isLevel && !runId.empty())
        throw UsageError("Only a project can hold a saved run, and this is an exported level.");
    const Outcome<Document> project = isLevel ? Outcome<Document>() : openProject(file);
    const std::shared_ptr<const Level> level =
        isLevel ? loadProjectOrLevel(file) : bakeAndReport(project, file);
    if (!level)
        return exitBadInput;
    if (isOneOfMany &&
        std::ranges::none_of(level->bodies, [](const LevelBody& body) { return takesButtons(body); })) {
        std::cerr << file.toStdString() << ": left out, since it has no player\n";
        return exitDone;
    }
    settings.goal.runs = project.value ? project.value->runs : std::vector<SavedRun>();
    if (options.isSet("repair")) {
        const auto run = std::ranges::find(settings.goal.runs, runId, &SavedRun::id);
        if (run == settings.goal.runs.end())
            return reportWrite(
                Problem{Severity::Error, {}, "There is no run " + json::inQuotes(runId) + '.', {}}, file);
        settings.goal.repair = *run;
    }
    const PlaybackEngine* engine = findEngine(level->world.engine);
    const Outcome<Exploration> found =
        engine ? explore(level, *engine, settings)
               : Outcome<Exploration>{std::nullopt, startPlayback(level).problems};
    if (!report(found.problems, file))
        return exitBadInput;
    QJsonObject json = reportAsJson(*found.value);
    if (isOneOfMany)
        json["file"] = file;
    std::cout << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n' << std::flush;
    for (const Finding& finding : found.value->findings)
        report({finding.problem}, file);
    std::cerr << file.toStdString() << ": " << summaryOf(*found.value, *level) << '\n';
    if (!found.value->win && !runId.empty())
        std::cerr << file.toStdString() << ": no run was saved, since none has won\n";
    if (!found.value->win)
        return found.value->goal.exists() || (!runId.empty() && !isOneOfMany) ? exitBadInput : exitDone;
    return runId.empty() ? exitDone : saveFoundRun(file, *found.value, runId);
}

int exploreAll(const QString& fileOrFolder, const QCommandLineParser& options) {
    const ExploreSettings settings = settingsFrom(options);
    if (!QFileInfo(fileOrFolder).isDir())
        return exploreFile(fileOrFolder, settings, options, false);
    QStringList libraries;
    const std::vector<GameSource> sources = projectsIn(fileOrFolder, libraries);
    if (sources.empty())
        return reportWrite(Problem{Severity::Error, {}, "The folder holds no level's .boxwright file.", {}},
                           fileOrFolder);
    int status = exitDone;
    for (const GameSource& source : sources)
        status = std::max(status, exploreFile(source.file, settings, options, true));
    return status;
}

} // namespace

Command exploreCommand() {
    return {
        "explore",
        "FILE [--goal ID] [--seconds N | --steps N] [--seed N] [--save-run ID | --repair ID]",
        "Plays a level, or each in a folder, by itself, and prints a report. Fails if it finds no way to the "
        "goal.",
        {{"goal", "The body whose sensor is the goal. By default, the level's own.", "ID"},
         {"seconds", "How long it may search in each level; 10 by default.", "N", "10"},
         {"steps", "A budget of simulated steps. The result is then the same on any number of cores.", "N"},
         {"seed", "For its random choices; 1 by default.", "N", "1"},
         {"save-run", "Saves the route to the goal in the project.", "ID"},
         {"repair", "Finds new inputs for that saved run, and saves them.", "ID"}},
        exploreAll};
}

} // namespace boxwright
