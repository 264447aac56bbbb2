// Traces an image into its body's own shapes, and again when the art changes.
#pragma once
#include "core/exchange/tracing.h"

namespace boxwright {

/// Replaces the traced shapes of that role. The image remembers how. `picture` is its regionOf(), and new
/// solid shapes get `material`.
void traceInto(Figure& figure, const std::string& image, const QImage& picture, const WorldSettings& world,
               const TraceSettings& settings, const std::string& material = {});

enum class TraceState {
    Current,
    Outdated,
    Edited, ///< The art has changed, but so have the shapes, and tracing would undo that work.
};

/// Of an image that has a `trace`.
TraceState traceStateOf(const Figure& figure, const Image& image, const QImage& picture,
                        const WorldSettings& world);

} // namespace boxwright
