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

const LevelAnimation* Animator::find(std::string_view id) const {
    const auto found = std::ranges::find(m_body->animations, id, &LevelAnimation::id);
    return found == m_body->animations.end() ? nullptr : &*found;
}

void Animator::start(const LevelAnimation& animation) {
    m_animation = &animation - m_body->animations.data();
    m_hasRestarted = true;
    m_pass = 0;
    setFrame(0);
}

bool Animator::play(std::string_view id, bool restart) {
    const LevelAnimation* found = find(id);
    if (!found || found->frames.empty())
        return false;
    m_isPaused = false;
    m_requested = static_cast<std::size_t>(found - m_body->animations.data());
    if (animation() == found && !restart && !isFinished())
        return true;
    m_isPerforming = false;
    start(*found);
    return true;
}

bool Animator::perform(std::string_view id) {
    return play(id, true) && (m_isPerforming = true);
}

const LevelAnimation* Animator::linkFor(Button button) const {
    if (!m_animation)
        return nullptr;
    const std::vector<FrameLink>& links = animation()->frames[m_frame].links;
    const auto link = std::ranges::find(links, button, &FrameLink::button);
    return link == links.end() ? nullptr : find(link->animation);
}

bool Animator::followLink(Button button) {
    return linkFor(button) && perform(linkFor(button)->id);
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
    const SharedList<LevelAnimation>& all = m_body->animations;
    const auto [index, reached] =
        clipAfter(steps, all, m_requested,
                  [&](std::size_t clip, std::size_t frame) { return all[clip].frames[frame].steps; });
    if (index != m_animation)
        start(all[index]);
    if (reached.frame != m_frame)
        enter(reached.frame);
    const int shown = inBetweenNumber();
    m_stepsInFrame = reached.stepsInFrame;
    m_isGoingBack = reached.isGoingBack;
    m_pass = reached.pass;
    m_hasChanged = m_hasChanged || inBetweenNumber() != shown;
}

void Animator::enter(std::size_t frame) {
    m_frame = frame;
    m_stepsInFrame = 0;
    m_hasChanged = m_hasEntered = m_isUnseen = true;
}

FrameMoment Animator::moment() const {
    return {m_frame, m_stepsInFrame, m_isGoingBack, m_pass};
}

Playing Animator::playing() const {
    return Playing::of(*animation(), m_isPerforming);
}

int Animator::inBetweenNumber() const {
    const LevelFrame* frame = m_animation ? &animation()->frames[m_frame] : nullptr;
    if (!frame || (frame->inBetweens.empty() && frame->inBetweensBack.empty()))
        return 0;
    const Heading heading = playing().headingAt(moment());
    return inBetweenAt(moment(), heading, frame->steps,
                       (heading == Heading::Back ? frame->inBetweensBack : frame->inBetweens).size());
}

bool Animator::isFinished() const {
    return m_animation && m_stepsInFrame >= animation()->frames[m_frame].steps;
}

void Animator::advance() {
    if (!m_animation || m_isPaused || isFinished())
        return;
    const int shown = inBetweenNumber();
    if (++m_stepsInFrame < animation()->frames[m_frame].steps) {
        m_hasChanged = m_hasChanged || inBetweenNumber() != shown;
        return;
    }
    const Playing how = playing();
    const Heading heading = how.headingAt(moment());
    if (heading != Heading::End) {
        m_pass += how.passes > 0 && how.endsPass(moment()) ? 1 : 0;
        m_isGoingBack = heading == Heading::Back;
        enter(m_isGoingBack ? m_frame - 1 : (m_frame + 1) % how.count);
    } else if (const LevelAnimation* next = find(animation()->next)) {
        m_isPerforming = m_isPerforming && Playing::of(*next).passes > 0;
        start(*next);
    }
}

Vec2 Animator::stride() const {
    if (!m_animation || m_isPaused || isFinished())
        return {};
    const LevelFrame& frame = animation()->frames[m_frame];
    return Vec2{m_isMirrored ? -frame.move.x : frame.move.x, frame.move.y} / frame.steps;
}

void Animator::setMirrored(bool isMirrored) {
    m_hasChanged = m_hasChanged || isMirrored != m_isMirrored;
    m_isMirrored = isMirrored;
}

std::optional<Vec2> Animator::point(std::string_view id) const {
    if (!m_animation)
        return std::nullopt;
    const LevelFrame& frame = animation()->frames[m_frame];
    const InBetween* inBetween = inBetweenOf(frame, inBetweenNumber());
    for (const LevelPoint& point : inBetween ? inBetween->points : frame.points)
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
