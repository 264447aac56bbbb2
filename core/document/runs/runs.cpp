#include "core/document/runs/runs.h"

#include "core/runtime/format/record_file.h"

#include <array>

namespace boxwright {

const FieldTable& fieldsOf(Tag<HeldButtons>) {
    return declareFields<HeldButtons>("input", [](FieldTableBuilder<HeldButtons>& t) {
        t.add(&HeldButtons::step, "step", "", "From this step on.").within(0, 2e9).required();
        t.add(&HeldButtons::held, "held", "", "The buttons that are down.").required();
        t.add(&HeldButtons::axis, "axis", "",
              "A stick. Unless it is 0, it counts in place of left and right.")
            .within(1)
            .addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<CounterValue>) {
    return declareFields<CounterValue>("counter", [](FieldTableBuilder<CounterValue>& t) {
        t.add(&CounterValue::name, "name", "", "The counter's.").required();
        t.add(&CounterValue::value, "value", "", "At the start of the run.")
            .within(greatestCount)
            .alwaysWritten();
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
        t.add(&R::finishes, "finishes", "Finishes", "An action must finish the level.").addedIn(2);
        t.add(&R::counter, "counter", "Counter", "The name of one that must come to a value.").addedIn(2);
        t.add(&R::value, "value", "  comes to", "Exactly.")
            .within(greatestCount)
            .onlyIf<R>([](const R& run) { return !run.counter.empty(); })
            .addedIn(2);
        t.add(&R::seconds, "seconds", "Within", "From the start.")
            .measured(Unit::Seconds)
            .within(0, 3600)
            .alwaysWritten();
        t.add(&R::counters, "counters", "", "What the levels before had counted.").addedIn(2);
        t.add(&R::trail, "trail", "", "Where the player was when it was saved, four times a second.")
            .addedIn(2);
        t.add(&R::input, "input", "", "The buttons that are held from a step on.").alwaysWritten();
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

std::vector<Input> scriptOf(const SavedRun& saved) {
    std::vector<Input> script;
    for (const CounterValue& counter : saved.counters)
        script.emplace_back().what = Input::SetCounter{counter.name, counter.value};
    std::ranges::move(scriptOf(saved.input), std::back_inserter(script));
    return script;
}

std::vector<CounterValue> startingCountersOf(const std::vector<Input>& inputs) {
    std::vector<CounterValue> counters;
    for (const Input& entry : inputs)
        if (const auto* counter = std::get_if<Input::SetCounter>(&entry.what))
            counters.push_back({counter->name, counter->value});
    return counters;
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
            if (run.expectsEntering() && std::ranges::count(level.bodies, *id, &LevelBody::id) == 0)
                problems.push_back(
                    {Severity::Warning,
                     {{{"run", run.id}}, key},
                     "The run's " + std::string(key) + " is not in the level, so it cannot pass.",
                     "With nothing selected, pick another in the inspector, or remove the run."});
}

} // namespace boxwright
