// `boxwright simulate`: runs a project or a level, and prints its trace.
#include "app/commands/command.h"
#include "app/commands/trace.h"
#include "core/document/project_file.h"
#include "core/exchange/files.h"
#include "core/runtime/format/record_file.h"

#include <boxwright/level_file.h>

#include <iostream>

namespace boxwright {
namespace {

bool isLevel(std::string_view text) {
    const auto tree = json::Tree::parse(text);
    const json::Node* format = tree.value ? tree.value->find(tree.value->root(), "format") : nullptr;
    return format && format->type == json::Type::Text && tree.value->text(*format) == levelFormat.name;
}

std::shared_ptr<const Level> loadProjectOrLevel(const QString& file) {
    const auto text = readWholeFile(toPath(file));
    if (!report(text.problems, file))
        return nullptr;
    if (!isLevel(*text.value))
        return bakeAndReport(openProject(file), file);
    auto level = readLevel(*text.value, folderOf(toPath(file)));
    return report(level.problems, file) ? std::make_shared<const Level>(std::move(*level.value)) : nullptr;
}

int simulate(const QString& file, const QCommandLineParser& options) {
    const qint64 steps = wholeNumberOption(options, "steps", 0);
    const qint64 every =
        options.isSet("every") ? wholeNumberOption(options, "every", 1) : std::max<qint64>(steps, 1);
    const auto level = loadProjectOrLevel(file);
    if (!level)
        return exitBadInput;
    const auto started = Simulation::start(level);
    if (!report(started.problems, file))
        return exitBadInput;
    Simulation& simulation = **started.value;
    std::vector<Event> events;
    for (qint64 step = 0; step <= steps; ++step) {
        if (step > 0)
            simulation.step();
        events.insert(events.end(), simulation.runtime().events().begin(),
                      simulation.runtime().events().end());
        if (step < steps && (step == 0 || step % every != 0))
            continue;
        const Outcome<std::string> line = traceLine(simulation, events);
        if (!report(line.problems, file))
            return exitBadInput;
        std::cout << *line.value << '\n';
        events.clear();
    }
    return std::cout.flush() ? exitDone : exitBadInput;
}

} // namespace

Command simulateCommand() {
    return {"simulate",
            "FILE --steps N [--every K]",
            "Runs a project or an exported level, and prints its trace as one JSON object a line.",
            {{"steps", "How many steps to run.", "N"},
             {"every", "Prints after every Kth step too, not only after the last.", "K"}},
            simulate};
}

} // namespace boxwright
