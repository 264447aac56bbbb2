// The Run dock's content: the run's controls over its timeline and its list of events.
#pragma once

#include "widgets/commands/action_list.h"
#include "widgets/preview/preview.h"

#include <QWidget>

namespace boxwright {

/// Its buttons are the "preview." and "play." actions, which must be registered.
QWidget* makeRunPanel(Preview& preview, const ActionList& actions);

} // namespace boxwright
