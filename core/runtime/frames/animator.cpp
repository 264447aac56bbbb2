#include "core/runtime/level/frame_timing.h"

#include <boxwright/animator.h>

#include <algorithm>

namespace boxwright {

Animator::Animator(const LevelBody& body) : m_body(&body), m_isMirrored(body.mirrored) {
    if (!body.animations.empty() && !play(body.animation))
        play(body.animations.front().id);
    for (const LevelShape& shape : body.shapes)
        if (!shape.enabled)
            m_shapesOff.push_back(shape.id);
}

bool Animator::play(std::string_view id, bool restart) {
    const auto found = std::ranges::find(m_body->animations, id, &LevelAnimation::id);
    if (found == m_body->animations.end())
        return false;
    m_isPaused = false;
    if (animation() == &*found && !restart && !isFinished())
        return true;
    m_animation = found - m_body->animations.begin();
    m_hasRestarted = true;
    return setFrame(0);
}

bool Animator::setFrame(std::size_t frame) {
    if (!m_animation || frame >= animation()->frames.size())
        return false;
    m_isGoingBack = false;
    enter(frame);
    return true;
}

void Animator::seek(std::int64_t steps) {
    if (!m_animation)
        return;
    const std::vector<LevelFrame>& frames = animation()->frames;
    const FrameMoment moment =
        frameAfter(steps, animation()->mode, frames.size(), [&](std::size_t i) { return frames[i].steps; });
    if (moment.frame != m_frame)
        enter(moment.frame);
    m_stepsInFrame = moment.stepsInFrame;
    m_isGoingBack = moment.isGoingBack;
}

void Animator::enter(std::size_t frame) {
    m_frame = frame;
    m_stepsInFrame = 0;
    m_hasChanged = m_hasEntered = true;
}

bool Animator::isFinished() const {
    return m_animation && m_stepsInFrame >= animation()->frames[m_frame].steps;
}

void Animator::advance() {
    if (!m_animation || m_isPaused || isFinished() || ++m_stepsInFrame < animation()->frames[m_frame].steps)
        return;
    const std::size_t last = animation()->frames.size() - 1;
    if (animation()->mode == Repeat::PingPong && last > 0) {
        m_isGoingBack = m_frame == last || (m_isGoingBack && m_frame > 0);
        enter(m_isGoingBack ? m_frame - 1 : m_frame + 1);
    } else if (m_frame < last || animation()->mode != Repeat::Once) {
        enter(m_frame < last ? m_frame + 1 : 0);
    }
}

void Animator::setMirrored(bool isMirrored) {
    m_hasChanged = m_hasChanged || isMirrored != m_isMirrored;
    m_isMirrored = isMirrored;
}

std::optional<Vec2> Animator::point(std::string_view id) const {
    if (!m_animation)
        return std::nullopt;
    for (const LevelPoint& point : animation()->frames[m_frame].points)
        if (point.id == id)
            return Vec2{m_isMirrored ? -point.position.x : point.position.x, point.position.y};
    return std::nullopt;
}

void Animator::setShapeEnabled(std::string_view id, bool isEnabled) {
    std::erase(m_shapesOff, id);
    if (!isEnabled)
        m_shapesOff.emplace_back(id);
    m_hasChanged = true;
}

void Animator::setRoleEnabled(Role role, bool isEnabled) {
    const unsigned bit = 1U << static_cast<unsigned>(role);
    m_rolesOff = isEnabled ? m_rolesOff & ~bit : m_rolesOff | bit;
    m_hasChanged = true;
}

void Animator::setFrameShapesEnabled(bool isEnabled) {
    m_frameShapesAreOn = isEnabled;
    m_hasChanged = true;
}

bool Animator::allows(const Fixture& fixture, bool isOfFrame) const {
    return (m_frameShapesAreOn || !isOfFrame) && !(m_rolesOff >> static_cast<unsigned>(fixture.role) & 1U) &&
           std::ranges::find(m_shapesOff, fixture.shape) == m_shapesOff.end();
}

} // namespace boxwright
