// The game's camera. It follows the player, inside the markers that limit it.
#pragma once
#include "core/runtime/look/camera_aim.h"

namespace boxwright {

struct BodyRecord;
struct RuntimeState;

class FollowCamera {
public:
    explicit FollowCamera(const RuntimeState& runtime) : m_runtime(runtime) {}

    /// After a level has come or gone.
    void readLevels();
    /// Jumps to the player, or with `focus` to there.
    void cut(std::optional<Vec2> focus = {});
    /// At the end of each step.
    void follow();

    /// `share` is from the step before the last, 0, to the last, 1.
    CameraAim aim(double share = 1) const { return CameraAim::between(m_before, m_now, share); }

private:
    CameraAim wantedAim() const;
    /// The smallest that holds the point, or else the nearest.
    Bounds roomAt(Vec2 point) const;

    const RuntimeState& m_runtime;
    std::vector<Bounds> m_rooms;
    Vec2 m_middle; ///< What it looks at without a player.
    CameraAim m_before;
    CameraAim m_now;
};

} // namespace boxwright
