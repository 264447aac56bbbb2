// Reduces a project to the plain bodies, markers and joints that are exported.
#pragma once

#include "core/document/document.h"

namespace boxwright {

/// Expands instances, drops notes and layers that are not exported, and folds the layers into the drawing
/// order.
Document flattened(const Document& document, Problems& problems);

} // namespace boxwright
