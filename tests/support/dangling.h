// Finds references that lead nowhere.
#pragma once

#include "core/document/document.h"

#include <QString>

namespace boxwright {

/// Empty if there are none.
QString danglingIn(Document project);

} // namespace boxwright
