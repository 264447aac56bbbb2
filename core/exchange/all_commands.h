// The document's commands, together with those that read pictures or built-in files.
#pragma once
#include "core/document/commands/commands.h"

namespace boxwright {

const std::vector<EditCommand>& allEditCommands();
/// Null if there is none.
const EditCommand* findEditCommand(std::string_view id);

} // namespace boxwright
