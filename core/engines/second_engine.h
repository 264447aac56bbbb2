// The one function of the shared library that holds the runtime for a second Box2D. The two versions, and so
// the two runtimes, use the same names for different types. All else in the library is hidden, or they would
// be mixed up.
#pragma once
#include "core/runtime/playback/playback.h"

extern "C" const boxwright::PlaybackEngine* boxwrightSecondEngine();
