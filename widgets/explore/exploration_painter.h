// Draws what Explore has found over the level.
#pragma once
#include "core/explore/explore.h"
#include "widgets/canvas/overlays/overlay.h"

namespace boxwright {

/// The colors are bright, on dark rims, so that they read on any art and in both themes.
inline const QColor reachedColor{0x4be08a};
inline const QColor unreachedColor{0xff5a6e};
inline const QColor tightColor{0xffc53d};

/// By how many milliseconds a jump's press may be off.
constexpr double easyJumpWindow = 200;
constexpr double hardJumpWindow = 80;

void paintExploration(Overlay& overlay, const Exploration& found, int stepRate);

} // namespace boxwright
