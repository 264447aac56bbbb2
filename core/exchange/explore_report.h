// What exploring has found, as `boxwright explore` prints it and a script gets it.
#pragma once
#include "core/explore/explore.h"

#include <QJsonObject>

namespace boxwright {

/// It holds no time, so that a budget of steps gives the same text on any machine.
QJsonObject reportAsJson(const Exploration& found);

} // namespace boxwright
