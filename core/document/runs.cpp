#include "core/document/runs.h"

#include "core/runtime/format/record_file.h"

#include <array>

namespace boxwright {

namespace {} // namespace

const FieldTable& fieldsOf(Tag<HeldButtons>) {
    return declareFields<HeldButtons>("input", [](FieldTableBuilder<HeldButtons>& t) {
        t.add(&HeldButtons::step, "step", "", "From this step on.").within(0, 2e9).required();
        t.add(&HeldButtons::held, "held", "", "").required();
        t.add(&HeldButtons::axis, "axis", "",
              "A stick. Unless it is 0, it counts in place of left and right.")
            .within(1)
            .addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<SavedRun>) {
    using R = SavedRun;
    return declareFields<R>("run", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::body, "body", "Body", "The body that must get there.")
            .names(Reference::Item)
            .alwaysWritten();
        t.add(&R::sensor, "sensor", "  enters", "The body whose sensor it must enter.")
            .names(Reference::Item)
            .alwaysWritten();
        t.add(&R::seconds, "seconds", "  within", "From the start.")
            .measured(Unit::Seconds)
            .within(0, 3600)
            .alwaysWritten();
        t.add(&R::input, "input", "", "").alwaysWritten();
    });
}

Outcome<std::vector<HeldButtons>> readInput(std::string_view json) {
    auto tree = json::Tree::parse(json);
    if (!tree.value)
        return {std::nullopt, std::move(tree.problems)};
    SavedRun run{.id = "input"};
    Problems problems = readField(*tree.value, *fieldsOf(Tag<SavedRun>{}).find("input"), &run);
    for (const HeldButtons& entry : run.input)
        checkRecord(fieldsOf(Tag<HeldButtons>{}), &entry, {}, problems);
    return {hasErrors(problems) ? std::nullopt : std::optional(std::move(run.input)), problems};
}

std::vector<Input> scriptOf(std::vector<HeldButtons> input) {
    std::ranges::stable_sort(input, {}, &HeldButtons::step);
    std::vector<Input> script;
    for (const HeldButtons& entry : input) {
        Buttons buttons{.axis = entry.axis};
        for (const Button button : entry.held)
            buttons.*buttonMembers.at(static_cast<std::size_t>(button)) = true;
        script.push_back({entry.step, buttons});
    }
    return script;
}

std::vector<HeldButtons> buttonsOf(const std::vector<Input>& inputs) {
    std::vector<HeldButtons> input;
    for (const Input& entry : inputs) {
        const auto* buttons = std::get_if<Buttons>(&entry.what);
        if (!buttons)
            continue;
        input.push_back({static_cast<int>(entry.step), {}, buttons->axis});
        for (std::size_t i = 0; i < buttonMembers.size(); ++i)
            if (buttons->*buttonMembers[i])
                input.back().held.push_back(static_cast<Button>(i));
    }
    return input;
}

void checkRuns(const std::vector<SavedRun>& runs, const Level& level, Problems& problems) {
    for (const SavedRun& run : runs)
        for (const auto& [key, id] : {std::pair("body", &run.body), std::pair("sensor", &run.sensor)})
            if (std::ranges::count(level.bodies, *id, &LevelBody::id) == 0)
                problems.push_back(
                    {Severity::Warning,
                     {{{"run", run.id}}, key},
                     "The run's " + std::string(key) + " is not in the level, so it cannot pass.",
                     "With nothing selected, pick another in the inspector, or remove the run."});
}

std::optional<Problem> playExpecting(Playback& run, const SavedRun& saved,
                                     const std::function<void()>& afterStep) {
    const auto failure = [&](std::string cause) {
        return Problem{Severity::Error,
                       {{{"run", saved.id}}},
                       std::move(cause),
                       "Mend the level, or record the run again."};
    };
    const auto hasBody = [&](const std::string& id) {
        return std::ranges::count(run.level().bodies, id, &LevelBody::id) > 0;
    };
    if (!hasBody(saved.body) || !hasBody(saved.sensor))
        return failure("Its body or its sensor is not in the level.");
    const auto isExpected = [&](const Event& event) {
        return event.type == EventType::Enter && event.body == saved.sensor && event.other == saved.body;
    };
    while (run.stepCount() < std::llround(saved.seconds * run.level().world.stepRate)) {
        run.step();
        if (afterStep)
            afterStep();
        if (const Problem* blowUp = run.failure())
            return *blowUp;
        if (std::ranges::any_of(run.events(), isExpected))
            return std::nullopt;
    }
    return failure("The body " + json::inQuotes(saved.body) + " did not enter " +
                   json::inQuotes(saved.sensor) + " within " + json::numberText(saved.seconds) + " s.");
}

} // namespace boxwright
