// Starts Explore, and lists what it has found.
#pragma once
#include "widgets/commands/action_list.h"
#include "widgets/explore/playtester.h"
#include "widgets/problems/problems_panel.h"

namespace boxwright {

/// It takes `findings` into itself.
QWidget* makeExplorePanel(Editor& editor, Playtester& playtester, const ActionList& actions,
                          ProblemsPanel* findings);

} // namespace boxwright
