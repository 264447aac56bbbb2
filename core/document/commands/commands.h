// The list of commands: every edit that a menu or a script can ask for by id. None needs a window.
#pragma once
#include "core/document/commands/parameters.h"
#include "core/document/edits/arrange.h"

#include <any>

namespace boxwright {

/// What a command needs of the project and the selection.
struct Precondition {
    std::function<bool(const EditState&)> holds;
    std::string_view remedy; ///< A sentence for the user, if it does not hold.
};

struct EditCommand {
    std::string id; ///< Such as "shape.grow". Scripts and settings refer to it, so it never changes.
    Precondition precondition;
    const ValueType* parameters = nullptr; ///< A record of parameters.h, whose table lists them.
    std::any defaults;                     ///< One such record. The arguments of a call are another.
    void* (*recordIn)(std::any& arguments) = nullptr;
    std::function<std::string(EditState&, const std::any& arguments, const MeasureSelection&)> run;
    bool isSlow = false; ///< It can take seconds, so the window runs it as a job. It measures nothing.
};

const std::vector<EditCommand>& editCommands();
/// Throws EditError if there is none.
const EditCommand& editCommand(std::string_view id);

/// From a JSON object. Throws EditError for a key that is unknown or missing, or a value of the wrong type.
std::any readArguments(const EditCommand& command, std::string_view json);

/// Call it inside an edit. It throws EditError if the command does not apply or an argument is out of range.
/// Without `measure`, sizes come from the document alone. Returns the id of what it has made, if there is
/// one.
std::string runCommand(EditState& state, std::string_view id, std::any arguments = {},
                       const MeasureSelection& measure = {});
std::string runCommand(EditState& state, const EditCommand& command, std::any arguments = {},
                       const MeasureSelection& measure = {});
/// One sentence on what the command does, for the reference. Empty for an unknown id.
std::string_view helpOfCommand(std::string_view id);

} // namespace boxwright
