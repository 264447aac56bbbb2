// What can be wrong with a body's path.
#pragma once
#include "core/document/document.h"

#include <boxwright/problem.h>

namespace boxwright {

/// The body must have a path whose values are in range.
Problems checkPath(const Body& body, int stepRate);

} // namespace boxwright
