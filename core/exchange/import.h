// Makes a project from another tool's file, recognized by its content.
#pragma once
#include "core/exchange/tracing.h"

#include <boxwright/problem.h>

namespace boxwright {

struct ImportSettings {
    double pixelsPerMeter = 32;
    TraceSettings trace;
    bool tracesFrames = false;
};

/// A picture becomes one traced body with its origin in the middle, and a sprite sheet one animated body.
Outcome<Document> importFile(const QString& file, const ImportSettings& settings);

} // namespace boxwright
