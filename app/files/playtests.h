// Opens the run that a playtester has saved from a published page.
#pragma once
#include "app/window/main_window.h"

namespace boxwright {

/// Replays one of its attempts for scrubbing, and shows where the replay parts from what the playtester saw.
void openPlaytest(MainWindow& window, const QString& file);

} // namespace boxwright
