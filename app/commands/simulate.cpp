// `boxwright simulate`: runs a project or a level and prints its trace, or checks saved runs.
#include "app/commands/command.h"
#include "core/document/bake/bake_once.h"
#include "core/document/runs/referee.h"
#include "core/engines/engines.h"
#include "core/exchange/files.h"
#include "core/exchange/run_trace.h"
#include "core/runtime/format/record_file.h"
#include "core/runtime/format/tables/level_fields.h"

#include <iostream>
#include <utility>

namespace boxwright {

namespace {

std::optional<std::vector<Input>> scriptOption(const QCommandLineParser& options) {
    if (!options.isSet("input"))
        return std::vector<Input>();
    const QString file = options.value("input");
    const auto text = readWholeFile(toPath(file));
    const auto input =
        text.value ? readInput(*text.value) : Outcome<std::vector<HeldButtons>>{std::nullopt, text.problems};
    return report(input.problems, file) ? std::optional(scriptOf(*input.value)) : std::nullopt;
}

std::optional<Box2dVersion> engineOption(const QCommandLineParser& options) {
    if (!options.isSet("engine"))
        return std::nullopt;
    const std::span<const Option> engines = optionsOf(Tag<Box2dVersion>{});
    const auto found = std::ranges::find(engines, options.value("engine").toStdString(), &Option::key);
    if (found == engines.end())
        throw UsageError("--engine is box2d2 or box2d3.");
    return static_cast<Box2dVersion>(found - engines.begin());
}

/// Without the warnings that baking has given already.
Outcome<std::unique_ptr<Playback>> start(const std::shared_ptr<const Level>& level, std::vector<Input> script,
                                         const QCommandLineParser& options, bool wasBaked) {
    const Box2dVersion engine = engineOption(options).value_or(level->world.engine);
    Outcome<std::unique_ptr<Playback>> started = startPlayback(level, std::move(script), engine);
    if (started.value && wasBaked && engine == level->world.engine)
        started.problems.clear();
    return started;
}

/// Gathers the events of each step, and prints a line after every Kth and at the end.
class Tracer {
public:
    Tracer(const Playback& run, const QString& file, const QCommandLineParser& options)
        : m_run(run), m_file(file),
          m_every(options.isSet("every") ? wholeNumberOption(options, "every", 1) : 0) {}

    bool afterStep() {
        std::ranges::copy(m_run.events(), std::back_inserter(m_events));
        for (const Event& event : m_run.events())
            if (event.type == EventType::Runaway)
                report({runawayProblem(event, m_run.level())}, m_file);
        const bool isDue = m_run.failure() || (m_every != 0 && m_run.stepCount() % m_every == 0);
        return !isDue || print();
    }

    /// False once the simulation has blown up.
    bool print() {
        if (!m_isSound || std::exchange(m_printedStep, m_run.stepCount()) == m_run.stepCount())
            return m_isSound;
        const Outcome<std::string> line = traceLine(m_run, std::exchange(m_events, {}));
        if (line.value)
            std::cout << *line.value << '\n';
        return m_isSound = report(line.problems, m_file);
    }

private:
    const Playback& m_run;
    const QString& m_file;
    qint64 m_every;
    qint64 m_printedStep = -1;
    bool m_isSound = true;
    std::vector<Event> m_events;
};

int playSteps(const QString& file, const QCommandLineParser& options) {
    const qint64 steps = wholeNumberOption(options, "steps", 0);
    const auto script = scriptOption(options);
    const auto level = script ? loadProjectOrLevel(file) : nullptr;
    if (!level)
        return exitBadInput;
    const auto started = start(level, *script, options, !isLevelFile(file));
    if (!report(started.problems, file))
        return exitBadInput;
    Playback& run = **started.value;
    Tracer tracer(run, file, options);
    do {
        if (run.stepCount() < steps)
            run.step();
    } while (tracer.afterStep() && run.stepCount() < steps);
    return tracer.print() ? exitDone : exitBadInput;
}

int playSavedRun(const QString& file, const QCommandLineParser& options) {
    const Outcome<Document> project = openProject(file);
    const auto level = bakeAndReport(project, file);
    if (!level)
        return exitBadInput;
    const std::string id = options.value("run").toStdString();
    const auto saved = std::ranges::find(project.value->runs, id, &SavedRun::id);
    if (saved == project.value->runs.end()) {
        std::string ids;
        for (const SavedRun& known : project.value->runs)
            ids += (ids.empty() ? "" : ", ") + json::inQuotes(known.id);
        return reportWrite(
            Problem{Severity::Error,
                    {},
                    "There is no run " + json::inQuotes(id) + '.',
                    ids.empty() ? "Save one in the Run panel." : "The project has " + ids + '.'},
            file);
    }
    const auto started = start(level, scriptOf(*saved), options, true);
    if (!report(started.problems, file))
        return exitBadInput;
    Tracer tracer(**started.value, file, options);
    const std::optional<Problem> failure =
        playExpecting(**started.value, *saved, [&] { tracer.afterStep(); });
    return tracer.print() ? reportWrite(failure, file) : exitBadInput;
}

int playAllRuns(const QString& fileOrFolder, const QCommandLineParser& options) {
    return forEachProject(fileOrFolder, [&options](const QString& file, const QString&, bool& failed) {
        const Outcome<Document> project = openProject(file);
        const Baked baked = project.value ? bakeOnce(*project.value) : Baked();
        QString text = reportOf(project.problems, file) + reportOf(baked.problems, file);
        failed = !project.value || !baked.isPlayable();
        if (!failed && project.value->runs.empty())
            text += file + ": there are no saved runs\n";
        for (const SavedRun& saved : failed ? std::span<const SavedRun>() : std::span(project.value->runs)) {
            const auto started = start(baked.level, scriptOf(saved), options, true);
            const auto failure =
                started.value ? playExpecting(**started.value, saved) : started.problems.front();
            text += failure
                        ? reportOf({*failure}, file)
                        : file + ": run " + QString::fromStdString(json::inQuotes(saved.id)) + " is met\n";
            failed = failed || failure;
        }
        return text;
    });
}

int simulate(const QString& file, const QCommandLineParser& options) {
    if (options.isSet("steps") + options.isSet("run") + options.isSet("all-runs") != 1 ||
        (options.isSet("input") && !options.isSet("steps")))
        throw UsageError("Give one of --steps, --run and --all-runs. --input goes with --steps.");
    if (options.isSet("every"))
        wholeNumberOption(options, "every", 1);
    engineOption(options);
    return options.isSet("steps") ? playSteps(file, options)
           : options.isSet("run") ? playSavedRun(file, options)
                                  : playAllRuns(file, options);
}

} // namespace

Command simulateCommand() {
    return {"simulate",
            "FILE (--steps N [--input FILE] | --run ID | --all-runs) [--every K] [--engine NAME]",
            "Runs a project or an exported level, and prints its trace as one JSON object a line.",
            {{"steps", "How many steps to run.", "N"},
             {"every", "Prints after every Kth step too, not only after the last.", "K"},
             {"input", "A JSON list of the buttons held from a step on.", "FILE"},
             {"run", "Replays a saved run, and fails if its expectation is not met.", "ID"},
             {"engine", "box2d2 or box2d3, in place of the world's own.", "NAME"},
             {"all-runs", "Checks every saved run of a project, or of all in a folder."}},
            simulate};
}

} // namespace boxwright
