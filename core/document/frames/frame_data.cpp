#include "core/document/frames/frame_data.h"

#include "core/document/frames/animations.h"

namespace boxwright {

FrameData frameDataOf(const Animation& animation, int stepRate) {
    constexpr int longestCounted = 100000; // Steps of one frame, so that the sums cannot overflow.
    const std::vector<int> steps = stepsOf(animation, stepRate);
    FrameData data;
    std::map<ShapeId, double> strongest; // Of the hit shapes in the frame before, since they appeared.
    for (std::size_t i = 0; i < steps.size(); ++i) {
        std::map<ShapeId, double> now;
        for (const Shape& shape : animation.frames[i].shapes) {
            if (shape.role != Role::Hit || !hasPhysics(shape))
                continue;
            const auto before = strongest.find(shape.id);
            const bool isNew = before == strongest.end();
            if (data.hits == 0)
                data.startup = data.total;
            data.hits += isNew ? 1 : 0;
            now[shape.id] = isNew ? shape.damage : std::max(before->second, shape.damage);
            data.damage += now[shape.id] - (isNew ? 0 : before->second);
        }
        data.total += std::min(steps[i], longestCounted);
        data.move = data.move + animation.frames[i].move;
        if (!now.empty())
            data.active = data.total - data.startup;
        strongest = std::move(now);
    }
    data.recovery = data.hits > 0 ? data.total - data.startup - data.active : 0;
    return data;
}

} // namespace boxwright
