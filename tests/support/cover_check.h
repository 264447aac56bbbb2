// Holds pieces against the geometry promise by sampling points, with none of the code that made them.
#pragma once
#include "core/geometry/planar.h"

#include <QString>

namespace boxwright {

/// Names the first fault, or is empty.
QString coverFault(const Regions& outline, const std::vector<Ring>& pieces, int samples);

} // namespace boxwright
