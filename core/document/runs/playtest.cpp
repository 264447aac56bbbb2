#include "core/document/runs/playtest.h"

#include "core/geometry/cancellation.h"
#include "core/runtime/format/record_file.h"

namespace boxwright {

struct Playtest {
    std::vector<Attempt> attempts;
};

const FieldTable& fieldsOf(Tag<Attempt>) {
    return declareFields<Attempt>("attempt", [](FieldTableBuilder<Attempt>& t) {
        t.add(&Attempt::level, "level", "", "").required();
        t.add(&Attempt::player, "player", "", "");
        t.add(&Attempt::stepRate, "stepRate", "", "").within(1, 10000);
        t.add(&Attempt::steps, "steps", "", "").within(1, 1e7).required();
        t.add(&Attempt::finished, "finished", "", "");
        t.add(&Attempt::counters, "counters", "", "");
        t.add(&Attempt::input, "input", "", "");
        t.add(&Attempt::poses, "poses", "", "");
    });
}

Outcome<std::vector<Attempt>> readPlaytest(std::string_view json) {
    const FieldTable& table = declareFields<Playtest>("", [](FieldTableBuilder<Playtest>& t) {
        t.add(&Playtest::attempts, "attempts", "", "").required();
    });
    auto tree = json::Tree::parse(json);
    if (!tree.value)
        return {std::nullopt, std::move(tree.problems)};
    Playtest playtest;
    Problems problems = readRecord(*tree.value, {"boxwright-run", 1}, table, &playtest, {});
    if (!hasErrors(problems))
        checkRecord(table, &playtest, {}, problems);
    if (!hasErrors(problems) && playtest.attempts.empty())
        problems.push_back({Severity::Error, {}, "It was saved before anything was played.", {}});
    return {hasErrors(problems) ? std::nullopt : std::optional(std::move(playtest.attempts)), problems};
}

std::vector<Input> scriptOf(const Attempt& attempt) {
    SavedRun run{.input = attempt.input, .counters = attempt.counters};
    run.input.push_back({attempt.steps});
    return scriptOf(run);
}

std::optional<Parting> findParting(Playback& run, const Attempt& attempt) {
    constexpr double tolerance = 0.01;
    const std::vector<LevelBody>& bodies = run.level().bodies;
    const auto player =
        static_cast<std::size_t>(std::ranges::find(bodies, attempt.player, &LevelBody::id) - bodies.begin());
    for (const auto& [x, y, angle] : attempt.poses) {
        checkIn();
        run.step();
        if (player == bodies.size() || run.failure() || run.isRemoved(player) ||
            distance(run.state(player).position, {x, y}) > tolerance ||
            std::abs(std::remainder(run.state(player).angle - angle, 2 * std::numbers::pi)) > tolerance)
            return Parting{run.stepCount(), {x, y}};
    }
    return std::nullopt;
}

} // namespace boxwright
