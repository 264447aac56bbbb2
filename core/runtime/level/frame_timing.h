// Which frame an animation shows after so many steps. The runtime and the editor's timeline both use it.
#pragma once
#include <boxwright/path.h>

#include <algorithm>
#include <cstdint>

namespace boxwright {

struct FrameMoment {
    std::size_t frame = 0;
    int stepsInFrame = 0;
    bool isGoingBack = false;
};

/// `stepsOf` gives the length of each of the `count` frames, and there is at least one.
template <class StepsOf>
FrameMoment frameAfter(std::int64_t steps, Repeat mode, std::size_t count, StepsOf stepsOf) {
    const std::size_t turns = mode == Repeat::PingPong && count > 1 ? 2 * count - 2 : count;
    const auto frameOf = [&](std::size_t turn) { return turn < count ? turn : turns - turn; };
    std::int64_t total = 0;
    for (std::size_t turn = 0; turn < turns; ++turn)
        total += stepsOf(frameOf(turn));
    if (mode == Repeat::Once && steps >= total)
        return {count - 1, stepsOf(count - 1)};
    std::int64_t left = std::max<std::int64_t>(steps, 0) % std::max<std::int64_t>(total, 1);
    std::size_t turn = 0;
    for (; turn + 1 < turns && left >= stepsOf(frameOf(turn)); ++turn)
        left -= stepsOf(frameOf(turn));
    return {frameOf(turn), static_cast<int>(left), turn >= count};
}

} // namespace boxwright
