#include "core/document/runs/referee.h"

#include "core/document/level_names.h"

namespace boxwright {

Referee::Referee(SavedRun saved, const Level& level)
    : m_saved(std::move(saved)),
      m_canBeWon(!m_saved.expectsEntering() ||
                 (findLevelBody(level, m_saved.body) && findLevelBody(level, m_saved.sensor))) {
    auto player = std::ranges::find(level.bodies, m_saved.body, &LevelBody::id);
    if (player == level.bodies.end())
        player = std::ranges::find_if(level.bodies, [](const LevelBody& body) { return takesButtons(body); });
    if (player == level.bodies.end())
        return;
    m_player = player - level.bodies.begin();
    m_position = player->position;
}

void Referee::followPlayer(const Playback& run) {
    constexpr double farthestStray = 0.3; // m
    const Level& level = run.level();
    const std::string& id = level.bodies[*m_player].id;
    const auto note = [&](const char* what) {
        const double seconds =
            std::round(10.0 * static_cast<double>(run.stepCount()) / level.world.stepRate) / 10;
        if (!m_mishap)
            m_mishap = {" After " + json::numberText(seconds) + " s, " + json::inQuotes(nameIn(level, id)) +
                            what,
                        m_position};
    };
    // With a trail, a respawn may be a part of the recorded way.
    for (const Event& event : run.events())
        if (event.body == id && event.type == EventType::Remove)
            note(" is removed.");
        else if (event.body == id && event.type == EventType::Respawn && m_saved.trail.empty())
            note(" respawns.");
    if (run.isRemoved(*m_player))
        return;
    const Vec2 now = run.state(*m_player).position;
    if (run.stepCount() % std::max(level.world.stepRate / 4, 1) == 0) {
        if (m_trail.size() < m_saved.trail.size() &&
            distance(now, m_saved.trail[m_trail.size()]) > farthestStray) {
            // A respawn has taken it away from the place that matters.
            m_position =
                distance(now, m_saved.trail[m_trail.size()]) > 3 && !m_trail.empty() ? m_trail.back() : now;
            note(" leaves the way that it took when the run was saved.");
        }
        m_trail.push_back(Vec2{std::round(now.x * 100), std::round(now.y * 100)} / 100);
    }
    m_position = now;
}

std::string Referee::lack(const Playback& run) const {
    const Score& score = run.score();
    if (m_saved.expectsEntering() && !m_hasEntered)
        return "The body " + json::inQuotes(nameIn(run.level(), m_saved.body)) + " did not enter " +
               json::inQuotes(nameIn(run.level(), m_saved.sensor));
    if (m_saved.finishes && !score.isFinished)
        return "The level was not finished";
    if (!m_saved.counter.empty() && score.counter(m_saved.counter) != m_saved.value)
        return "The counter " + json::inQuotes(m_saved.counter) + " is " +
               json::numberText(score.counter(m_saved.counter)) + ", and did not come to " +
               json::numberText(m_saved.value);
    return {};
}

Problem Referee::lossFor(std::string cause) const {
    Problem problem{Severity::Error,
                    {{{"run", m_saved.id}}},
                    std::move(cause) + (m_mishap ? m_mishap->text : ""),
                    "Mend the level, or record the run again."};
    if (m_player && m_canBeWon)
        problem.place.point = m_mishap ? m_mishap->point : m_position;
    return problem;
}

std::optional<Verdict> Referee::judge(const Playback& run) {
    const std::int64_t step = run.stepCount();
    if (!m_canBeWon)
        return Verdict{step, lossFor("Its body or its sensor is not in the level.")};
    if (const Problem* blowUp = run.failure())
        return Verdict{step, *blowUp};
    if (m_player && step > 0)
        followPlayer(run);
    m_hasEntered = m_hasEntered || std::ranges::any_of(run.events(), [this](const Event& event) {
                       return event.type == EventType::Enter && event.body == m_saved.sensor &&
                              event.other == m_saved.body;
                   });
    const bool isOver = step >= std::llround(m_saved.seconds * run.level().world.stepRate);
    if (m_saved.expectsEntering() && !m_hasEntered && !isOver)
        return std::nullopt;
    const std::string lacking = lack(run);
    if (lacking.empty() && step > 0)
        return Verdict{step};
    if (!isOver)
        return std::nullopt;
    return Verdict{step, lossFor(lacking + " within " + json::numberText(m_saved.seconds) + " s.")};
}

Problem runawayProblem(const Event& event, const Level& level) {
    return {Severity::Warning,
            {{{"body", std::string(event.body)}, {"shape", std::string(event.shape)}}},
            "The actions of " + json::inQuotes(nameIn(level, event.body)) +
                " set themselves off or spawn without end, so they were stopped.",
            "Give one of them a condition, or a delay of over a second."};
}

std::optional<Problem> playExpecting(Playback& run, const SavedRun& saved,
                                     const std::function<void()>& afterStep) {
    for (Referee referee(saved, run.level());;) {
        if (std::optional<Verdict> verdict = referee.judge(run))
            return std::move(verdict->loss);
        run.step();
        if (afterStep)
            afterStep();
    }
}

} // namespace boxwright
