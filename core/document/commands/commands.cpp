#include "core/document/commands/commands.h"

#include "core/document/commands/command_list.h"
#include "core/document/edits/measure.h"

namespace boxwright {
namespace {

void refuseFirstOf(const Problems& problems, const EditCommand& command) {
    if (problems.empty())
        return;
    const Problem& problem = problems.front();
    throw EditError(command.id + (problem.place.key.empty() ? "" : ", " + json::inQuotes(problem.place.key)) +
                    ": " + problem.cause + (problem.remedy.empty() ? "" : ' ' + problem.remedy));
}

std::optional<Problem> checkArgument(const Document& document, Reference kind, const std::string& id) {
    const auto unless = [&](bool exists, const std::string& noun) {
        return exists ? std::nullopt
                      : std::optional(Problem{
                            Severity::Error, {}, "There is no " + noun + ' ' + json::inQuotes(id) + '.', {}});
    };
    switch (kind) {
    case Reference::Material: return unless(id.empty() || findMaterial(document, id), "material");
    case Reference::Effect: return unless(id.empty() || findEffect(document, id), "effect");
    case Reference::Prefab: return unless(findPrefab(document, id), "prefab");
    case Reference::Layer:
        return unless(id.empty() || id == mainLayer ||
                          std::ranges::count(document.layers, id, &Layer::id) > 0,
                      "layer");
    default: return std::nullopt;
    }
}

} // namespace

const std::vector<EditCommand>& editCommands() {
    static const std::vector<EditCommand> commands = [] {
        CommandList list;
        addBodyCommands(list);
        addShapeCommands(list);
        addArrangeCommands(list);
        addPathCommands(list);
        addFrameCommands(list);
        addDefinitionCommands(list);
        return list.finish();
    }();
    return commands;
}

const EditCommand& editCommand(std::string_view id) {
    const auto found = std::ranges::find(editCommands(), id, &EditCommand::id);
    if (found == editCommands().end())
        throw EditError("There is no command " + json::inQuotes(id) + '.');
    return *found;
}

std::any readArguments(const EditCommand& command, std::string_view json) {
    const Outcome<json::Tree> tree = json::Tree::parse(json);
    refuseFirstOf(tree.problems, command);
    std::any arguments = command.defaults;
    refuseFirstOf(readField(*tree.value, Field{.type = command.parameters}, command.recordIn(arguments)),
                  command);
    return arguments;
}

std::string runCommand(EditState& state, std::string_view id, std::any arguments,
                       const MeasureSelection& measure) {
    return runCommand(state, editCommand(id), std::move(arguments), measure);
}

std::string runCommand(EditState& state, const EditCommand& command, std::any arguments,
                       const MeasureSelection& measure) {
    if (!arguments.has_value())
        arguments = command.defaults;
    Problems problems;
    checkRecord(
        *command.parameters->table, command.recordIn(arguments),
        [&](Reference kind, const std::string& target) {
            return checkArgument(state.document, kind, target);
        },
        problems);
    refuseFirstOf(problems, command);
    if (!command.precondition.holds(state))
        throw EditError(std::string(command.precondition.remedy));
    const MeasureSelection inDocument =
        [before = EditState{state.document, {}, state.focus}](const Selection& selection) {
            return boundsInDocument(before, selection);
        };
    return command.run(state, arguments, measure ? measure : inDocument);
}

} // namespace boxwright
