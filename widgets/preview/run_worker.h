// The preview's side on the worker. The window sends it a request, and gets a report back: they share nothing
// else.
#pragma once
#include "core/document/runs/referee.h"
#include "widgets/editor/job.h"
#include "widgets/editor/sound_player.h"
#include "widgets/preview/run_log.h"
#include "widgets/preview/run_view.h"

namespace boxwright {

using RunAction = decltype(Input::what);

struct RunRequest {
    std::int64_t fromStep = 0;      ///< The run first goes there, if it is elsewhere.
    std::vector<RunAction> actions; ///< Each takes over from a replay. See Run::give().
    int steps = 0;                  ///< It takes fewer if they are slow, but at least one.
    Buttons held;
    Buttons tapped; ///< These are also held for the first step.
    RunLog sequel;
    bool wantsParticles = false;
    bool wantsContacts = false;
};

struct RunReport {
    std::int64_t step = 0;
    int stepsTaken = 0;
    RunLog sequel;
    std::vector<Input> inputs;
    bool hasInputsAhead = false;
    bool wasTakenOver = false; ///< An input has been given since the start.
    RunView view;
    std::vector<HeardSound> sounds; ///< Of the steps taken.
    Problems refusal;               ///< Why the world could not be built.
    std::optional<Problem> failure;
    bool isTuningRefused = false;
    std::optional<Verdict> verdict; ///< The run has stopped there.
    Problems runaways;
};

/// One thread may use it at a time.
class RunWorker {
public:
    RunWorker(const PlaybackEngine& engine, std::shared_ptr<const Level> level, std::vector<Input> script,
              const std::optional<SavedRun>& judged = {});

    /// The first call builds the world. After it has been canceled, the worker is of no more use.
    RunReport serve(RunRequest request, const Job::Progress& progress);

private:
    void goTo(std::int64_t step, const Job::Progress& progress);
    bool give(const RunAction& action, RunLog& log);

    const PlaybackEngine& m_engine;
    std::shared_ptr<const Level> m_level; ///< As last tuned.
    std::vector<Input> m_script;
    std::unique_ptr<Playback> m_run;
    bool m_wasTakenOver = false;
    std::optional<Referee> m_referee; ///< Until it has spoken, or the designer has taken over.
};

bool isTuning(const Input& input);
Buttons operator|(Buttons a, Buttons b);

} // namespace boxwright
