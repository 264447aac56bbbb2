// Asks for the parameters of a script's command.
#pragma once
#include "core/script/registration.h"
#include "widgets/editor/editor.h"

class QWidget;

namespace boxwright {

struct ParameterRequest {
    ScriptCommand command;
    ScriptArguments last; ///< As `use` got them the last time. For a file, that is its name.
    std::function<QString(const QString& current)> chooseFile;
    std::function<void(const ScriptArguments& typed, const ScriptArguments& withContents)> use;
};

/// Returns at once.
void askParameters(Editor& editor, QWidget& window, ParameterRequest request);

} // namespace boxwright
