// Writes a level as R.U.B.E. JSON, in the subset that all of its loaders read alike.
#pragma once

#pragma once
#include <boxwright/level.h>
#include <boxwright/problem.h>

#include <QString>

namespace boxwright {

/// Image paths are written relative to `folder`. Appends a warning for each thing that the format cannot
/// carry.
std::string writeRube(const Level& level, const QString& folder, Problems& lost);

} // namespace boxwright
