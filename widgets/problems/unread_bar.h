// Says above the canvas that some of the file's records could not be read. It is hidden while there are none.
#pragma once
#include "widgets/editor/session.h"

class QWidget;

namespace boxwright {

QWidget* makeUnreadBar(Session& session, const std::function<void()>& showProblems);

} // namespace boxwright
