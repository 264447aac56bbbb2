// Builds the list of commands. Each subject adds its own, from a file of its own.
#pragma once
#include "core/document/commands/commands.h"

namespace boxwright {

class CommandList {
public:
    /// `run` takes the state, then the parameters unless there are none, then a MeasureSelection if it needs
    /// one. It may return the id of what it has made.
    template <class Parameters = parameters::None, class Run>
    EditCommand& add(std::string id, Precondition precondition, Run run) {
        const auto call = [run](EditState& state, const Parameters& given, const MeasureSelection& measure) {
            if constexpr (std::is_invocable_v<Run, EditState&>)
                return run(state);
            else if constexpr (std::is_invocable_v<Run, EditState&, const MeasureSelection&>)
                return run(state, measure);
            else if constexpr (std::is_invocable_v<Run, EditState&, const Parameters&>)
                return run(state, given);
            else
                return run(state, given, measure);
        };
        const auto erased = [call](EditState& state, const std::any& arguments,
                                   const MeasureSelection& measure) {
            const auto& given = std::any_cast<const Parameters&>(arguments);
            if constexpr (std::is_void_v<decltype(call(state, given, measure))>) {
                call(state, given, measure);
                return std::string();
            } else
                return std::string(call(state, given, measure));
        };
        const auto recordIn = [](std::any& arguments) -> void* {
            return &std::any_cast<Parameters&>(arguments);
        };
        m_commands.push_back(
            {std::move(id), std::move(precondition), &typeOf<Parameters>(), Parameters(), recordIn, erased});
        return m_commands.back();
    }

    std::vector<EditCommand> finish() { return std::move(m_commands); }

private:
    std::vector<EditCommand> m_commands;
};

void addBodyCommands(CommandList& list);
void addShapeCommands(CommandList& list);
void addArrangeCommands(CommandList& list);
void addPathCommands(CommandList& list);
void addFrameCommands(CommandList& list);
void addDefinitionCommands(CommandList& list);

inline Precondition always() {
    return {[](const EditState&) { return true; }, {}};
}

inline Precondition itemsSelected() {
    return {[](const EditState& state) { return !state.selection.empty(); }, "Select a body first."};
}

/// At least that many selected items pass the test.
inline Precondition itemsSelected(std::size_t least, bool (*test)(const ProjectItem&),
                                  std::string_view remedy) {
    const auto holds = [least, test](const EditState& state) {
        std::size_t count = 0;
        return std::ranges::any_of(state.selection.items, [&](const ItemId& id) {
            return test(*state.document.items.find(id)) && ++count == least;
        });
    };
    return {holds, remedy};
}

} // namespace boxwright
