// The functions with which a script bakes, simulates and explores its project.
#include "core/document/bake/bake_once.h"
#include "core/document/runs/referee.h"
#include "core/engines/engines.h"
#include "core/exchange/explore_report.h"
#include "core/exchange/picture.h"
#include "core/exchange/run_trace.h"
#include "core/geometry/cancellation.h"
#include "core/script/context.h"
#include "core/script/plain_values.h"
#include "core/script/value_reader.h"

#include <QJsonDocument>

namespace boxwright {

struct SimulationOptions {
    int steps = 60;
    std::vector<HeldButtons> input;
    std::string run;

    bool operator==(const SimulationOptions&) const = default;
};

struct ExplorationOptions {
    std::string goal;
    double seconds = 10;
    int steps = 0;
    int seed = 1;
    bool surveys = false;
    std::string saveRun;

    bool operator==(const ExplorationOptions&) const = default;
};

const FieldTable& fieldsOf(Tag<SimulationOptions>) {
    using R = SimulationOptions;
    return declareFields<R>("simulation", [](FieldTableBuilder<R>& t) {
        t.add(&R::steps, "steps", "", "How many to run.").within(0, 1e6);
        t.add(&R::input, "input", "", "The buttons that are held from a step on.");
        t.add(&R::run, "run", "",
              "The id of a saved run, to play in place of those two. The result then has `won`.");
    });
}

const FieldTable& fieldsOf(Tag<ExplorationOptions>) {
    using R = ExplorationOptions;
    return declareFields<R>("exploration", [](FieldTableBuilder<R>& t) {
        t.add(&R::goal, "goal", "", "The id of the item to reach. By default it is the level's own goal.");
        t.add(&R::seconds, "seconds", "", "How long to search.").measured(Unit::Seconds).within(0.01, 86400);
        t.add(&R::steps, "steps", "",
              "A budget in steps in place of that, which gives the same result each time.")
            .within(0, 2e9);
        t.add(&R::seed, "seed", "", "Of the search.").within(0, 2e9);
        t.add(&R::surveys, "survey", "", "Goes on after a win, to rate the jumps and look for traps.");
        t.add(&R::saveRun, "saveRun", "", "Saves a winning route as the run with this id.");
    });
}

namespace {

Baked bakeSubject(lua_State* lua, Look look) {
    Subject& subject = subjectOf(lua);
    const EditState& state = subject.settled();
    return bakeOnce(
        state.document,
        [&](const std::string& file) {
            return subject.mayRead(file) ? inspectPicture(file)
                                         : PictureFacts{{}, "is outside what a script may read"};
        },
        look);
}

[[noreturn]] void refuseWithFirstError(const Problems& problems) {
    const Problem& problem = *std::ranges::find(problems, Severity::Error, &Problem::severity);
    const std::string place = describe(problem.place);
    throw EditError("The level cannot be played: " + (place.empty() ? "" : place + ": ") + problem.cause);
}

std::shared_ptr<const Level> playableLevel(lua_State* lua) {
    const Baked baked = bakeOnce(subjectOf(lua).settled().document, {}, Look::None);
    if (!baked.isPlayable())
        refuseWithFirstError(baked.problems);
    return baked.level;
}

int bakeProject(lua_State* lua) {
    requireProject(lua);
    const Baked baked = bakeSubject(lua, Look::Whole);
    baked.isPlayable() ? pushLevel(lua, *baked.level, subjectOf(lua).folder()) : lua_pushnil(lua);
    pushProblems(lua, baked.problems);
    return 2;
}

void pushTrace(lua_State* lua, const Playback& run, std::span<const Event> events) {
    const Outcome<std::string> line = traceLine(run, events);
    if (!line.value)
        refuseWithFirstError(line.problems);
    pushJson(lua, *line.value);
}

int simulateProject(lua_State* lua) {
    requireProject(lua);
    const auto options = readerFor(lua, "simulate").readRecord<SimulationOptions>(2);
    const bool isWatched = !lua_isnoneornil(lua, 3);
    const std::vector<SavedRun> runs = subjectOf(lua).document().runs;
    const auto saved = std::ranges::find(runs, options.run, &SavedRun::id);
    if (!options.run.empty() && saved == runs.end())
        throw EditError("There is no run " + json::inQuotes(options.run) + '.');
    const auto started =
        startPlayback(playableLevel(lua), options.run.empty() ? scriptOf(options.input) : scriptOf(*saved));
    if (!started.value)
        refuseWithFirstError(started.problems);
    Playback& run = **started.value;
    run.setInterruption(isCanceled, checkIn);
    std::vector<Event> events;
    const auto afterStep = [&] {
        checkIn();
        std::ranges::copy(run.events(), std::back_inserter(events));
        if (events.size() * sizeof(Event) > subjectOf(lua).maxBytes())
            throw EditError("The simulation has more events than a script can hold. Run fewer steps.");
        if (!isWatched)
            return;
        lua_pushvalue(lua, 3);
        pushTrace(lua, run, run.events());
        lua_call(lua, 1, 0);
    };
    const bool hasWon = !options.run.empty() && !playExpecting(run, *saved, afterStep);
    while (options.run.empty() && run.stepCount() < options.steps && !run.failure()) {
        run.step();
        afterStep();
    }
    pushTrace(lua, run, events);
    if (!options.run.empty()) {
        lua_pushboolean(lua, hasWon);
        lua_setfield(lua, -2, "won");
    }
    return 1;
}

int exploreProject(lua_State* lua) {
    requireProject(lua);
    Subject& subject = subjectOf(lua);
    const auto options = readerFor(lua, "explore").readRecord<ExplorationOptions>(2);
    if (options.saveRun.find('/') != std::string::npos)
        throw EditError("A run's id cannot hold a slash.");
    const std::shared_ptr<const Level> level = playableLevel(lua);
    const PlaybackEngine* engine = findEngine(level->world.engine);
    if (!engine)
        refuseWithFirstError(startPlayback(level).problems);
    const Outcome<Exploration> found =
        explore(level, *engine,
                {{options.goal, {}, subject.document().runs},
                 {options.seconds, options.steps},
                 static_cast<std::uint64_t>(options.seed),
                 options.surveys ? ExploreSettings::Depth::Survey : ExploreSettings::Depth::Route});
    if (!found.value)
        refuseWithFirstError(found.problems);
    if (found.value->win && !options.saveRun.empty())
        saveRoute(subject.change(), *found.value, options.saveRun);
    pushJson(lua, QJsonDocument(reportAsJson(*found.value)).toJson().toStdString());
    return 1;
}

} // namespace

std::vector<ScriptFunction> playingFunctions() {
    return {
        {"project:bake",
         guarded<bakeProject>,
         {},
         {"Level|nil", "Problem[]"},
         "The level as an export format gets it, or nil if it has errors, and then its problems."},
        {"project:simulate",
         guarded<simulateProject>,
         {{"options?", {}, &typeOf<SimulationOptions>()}, {"afterStep?", "fun(trace: table)"}},
         {"table"},
         "Plays the level, and gives the last line of the trace that `boxwright simulate` prints, with all "
         "events. `afterStep` gets each step's line."},
        {"project:explore",
         guarded<exploreProject>,
         {{"options?", {}, &typeOf<ExplorationOptions>()}},
         {"table"},
         "Lets the editor play the level by itself, and gives the report that `boxwright explore` prints."}};
}

} // namespace boxwright
