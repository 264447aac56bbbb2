#include "core/runtime/world/follow_camera.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {

void FollowCamera::readLevels() {
    m_rooms.clear();
    Bounds bodies;
    for (const auto& [serial, copy] : m_runtime.copies) {
        if (copy->isSpawned())
            continue;
        const Level& level = copy->blueprint->level();
        for (const LevelMarker& marker : level.markers)
            if (marker.limitsCamera && !marker.outline.empty())
                m_rooms.push_back(Bounds::around(marker.outline));
        for (const LevelBody& body : level.bodies)
            bodies.include(body.position);
    }
    m_middle = !m_rooms.empty() ? m_rooms.front().center() : bodies.isEmpty() ? Vec2() : bodies.center();
}

Bounds FollowCamera::roomAt(Vec2 point) const {
    const auto best = std::ranges::min_element(m_rooms, {}, [point](const Bounds& room) {
        const Vec2 nearest{std::clamp(point.x, room.low.x, room.high.x),
                           std::clamp(point.y, room.low.y, room.high.y)};
        return std::pair(distance(point, nearest), room.size().x * room.size().y);
    });
    return best == m_rooms.end() ? Bounds() : *best;
}

CameraAim FollowCamera::wantedAim() const {
    const BodyRecord* player = m_runtime.player();
    if (!player)
        return {m_middle, roomAt(m_middle)};
    const CameraSettings& settings = m_runtime.settings.camera;
    const BodyState state = player->state();
    // What the smoothing loses at this speed is given back, and the rest must leave the player in view.
    const double farthest = settings.height * 0.4 + std::abs(state.velocity.x) * settings.smoothing;
    const double ahead = std::clamp(state.velocity.x * settings.lookAhead, -farthest, farthest);
    return {state.position + settings.offset + Vec2{ahead, 0}, roomAt(state.position)};
}

void FollowCamera::cut(std::optional<Vec2> focus) {
    m_now = wantedAim();
    m_now.focus = focus.value_or(m_now.focus);
    m_before = m_now;
}

void FollowCamera::follow() {
    const CameraSettings& settings = m_runtime.settings.camera;
    const CameraAim wanted = wantedAim();
    m_before = m_now;
    m_now = CameraAim::between(
        m_now, wanted,
        settings.smoothing > 0 ? 1 - std::exp(-m_runtime.stepSeconds() / settings.smoothing) : 1);
    // A long fall must not leave it behind.
    const double slack = settings.height / 4;
    m_now.focus.y = std::max(std::min(m_now.focus.y, wanted.focus.y + slack), wanted.focus.y - slack);
}

} // namespace boxwright
