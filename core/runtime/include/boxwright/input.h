// What a player or a designer does to a Run.
#pragma once
#include <boxwright/level.h>

namespace boxwright {

/// It acts on the move from `step` to the next.
struct Input {
    struct Grab {
        Vec2 point;
        double reach;
    };

    struct DragTo {
        Vec2 point;
    };

    struct Release {};

    struct MovePlayer {
        Vec2 position;
    };

    /// It stands for what the levels before have counted.
    struct SetCounter {
        std::string name;
        double value;
    };

    using Tuning = std::shared_ptr<const Level>;

    std::int64_t step = 0;
    std::variant<Buttons, Grab, DragTo, Release, MovePlayer, Tuning, SetCounter> what;
};

} // namespace boxwright
