// Where a parent takes its child. The runtime and the editor's timeline both use it.
#pragma once
#include <boxwright/level.h>

namespace boxwright {

struct BodyPlace {
    Vec2 position;
    double angle = 0;
};

/// How a parent has moved from where it rests.
struct Carriage {
    BodyPlace rest;
    BodyPlace now;

    /// Of a child that rests at `own`, and that its path has moved by `pose`.
    BodyPlace operator()(const BodyPlace& own, const PathPose& pose, bool isUpright) const {
        const double turn = now.angle - rest.angle;
        const double ownTurn = isUpright ? 0 : turn;
        return {now.position + rotated(own.position - rest.position, turn) + rotated(pose.offset, ownTurn),
                own.angle + pose.angle + ownTurn};
    }
};

constexpr int greatestParentDepth = 64;

/// How many parents lie above the body, or greatestParentDepth if they go round. `find` may give null.
template <class Find>
int parentDepthOf(const BodySettings& body, Find find) {
    int depth = 0;
    for (const BodySettings* next = &body; depth < greatestParentDepth; ++depth)
        if (next->parent.empty() || !(next = find(next->parent)))
            break;
    return depth;
}

} // namespace boxwright
