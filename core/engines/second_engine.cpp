#include "core/engines/second_engine.h"

const boxwright::PlaybackEngine* boxwrightSecondEngine() {
    return &boxwright::nativePlaybackEngine();
}
