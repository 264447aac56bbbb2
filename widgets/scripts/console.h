// The panel that shows what scripts print, and runs a line of Lua on the project.
#pragma once
#include "widgets/scripts/script_runner.h"

class QWidget;

namespace boxwright {

QWidget* makeConsole(ScriptRunner& runner);

} // namespace boxwright
