// Which animation a character plays and which way it faces. Both change its shapes, so both wait for room.
#include "core/runtime/controllers/character.h"

#include <utility>

namespace boxwright {
namespace {

constexpr double harmlessGrowth = 0.03; ///< m. Box2D pushes the body out of that much by itself.

} // namespace

const LevelAnimation* Character::findAnimation(const std::string& id) const {
    const auto found = std::ranges::find(definition().animations, id, &LevelAnimation::id);
    return found == definition().animations.end() ? nullptr : &*found;
}

const LevelAnimation* Character::animationForMove(double rise) const {
    const ControllerSettings& names = current();
    const auto firstOf = [&](std::initializer_list<const std::string*> ids) {
        for (const std::string* id : ids)
            if (const LevelAnimation* animation = findAnimation(*id))
                return animation;
        return findAnimation(names.idle);
    };
    const std::string* aloft = rise > 0 || !findAnimation(names.fall) ? &names.jump : &names.fall;
    switch (m_memory.move) {
    case Move::AirJump: return firstOf({&names.airJump, aloft});
    case Move::WallJump: return firstOf({&names.wallKick, aloft});
    case Move::WallSlide: return firstOf({&names.wallSlide, aloft});
    case Move::Dash: return firstOf({&names.dash, &names.run});
    case Move::Climb: return firstOf({&names.climb});
    case Move::Swim: return firstOf({&names.swim, &names.fall});
    case Move::Jump:
    case Move::Fall: return firstOf({aloft});
    default: break;
    }
    // A cramped one goes on asking for its standing animation.
    if (!m_wish.down)
        return firstOf({steering() != 0 ? &names.run : &names.idle});
    return firstOf({m_memory.move == Move::Crawl ? &names.crawl : &names.crouch, &names.crouch});
}

/// Moves the body off the floor or a wall that the new shapes would reach into. False if they do not fit.
bool Character::makeRoomFor(const LevelAnimation& animation) {
    const Extent& now = m_feeler.extent();
    Extent next = m_feeler.extentWith(&animation.frames.front(), m_animator.isMirrored());
    if (now.isEmpty() || next.isEmpty())
        return true;
    for (const LevelFrame& frame : animation.frames)
        next.up = std::max(next.up, m_feeler.extentWith(&frame, false).up);
    const auto shiftAlong = [&](Vec2 axis, double growth, double growthBehind) -> std::optional<Vec2> {
        const auto lack = [&](Vec2 direction, double needed) {
            return needed > harmlessGrowth ? needed - m_feeler.room(direction, needed) : 0;
        };
        const double forward = lack(-axis, growthBehind);
        const double back = lack(axis, growth);
        const double shift = forward > harmlessGrowth ? forward : back > harmlessGrowth ? -back : 0;
        if (shift != 0 && lack(axis * std::copysign(1, shift),
                               std::abs(shift) + (shift > 0 ? growth : growthBehind)) > harmlessGrowth)
            return std::nullopt;
        return axis * shift;
    };
    const std::optional<Vec2> upward = shiftAlong(m_up, next.up - now.up, next.down - now.down);
    const std::optional<Vec2> sideways = shiftAlong(m_right, next.right - now.right, next.left - now.left);
    if (!upward || !sideways ||
        (*upward + *sideways != Vec2() && !m_feeler.isFree(*upward + *sideways, 2 * harmlessGrowth)))
        return false;
    if (*upward + *sideways != Vec2())
        m_feeler.shift(*upward + *sideways);
    m_hasGrown = m_hasGrown || std::max({next.left - now.left, next.right - now.right, next.down - now.down,
                                         next.up - now.up}) > harmlessGrowth;
    return true;
}

void Character::face(bool isLeft) {
    const Extent& now = m_feeler.extent();
    if (isLeft == m_animator.isMirrored())
        return;
    const Extent turned = m_feeler.extentWith(m_record.swapper->frame(), isLeft);
    for (const auto& [direction, growth] :
         {std::pair(m_right, turned.right - now.right), std::pair(-m_right, turned.left - now.left)})
        if (!now.isEmpty() && growth > harmlessGrowth &&
            m_feeler.room(direction, growth) < growth - harmlessGrowth)
            return;
    m_animator.setMirrored(isLeft);
    m_hasGrown = m_hasGrown || std::abs(turned.right - now.right) > harmlessGrowth;
}

void Character::wait() {
    for (bool Buttons::* button : buttonMembers) {
        m_memory.pressedInStop.*button =
            m_memory.pressedInStop.*button || (buttons().*button && !(m_memory.before.*button));
        m_memory.before.*button = buttons().*button;
    }
}

void Character::takePressesOfStop() {
    for (bool Buttons::* button : buttonMembers)
        if (std::exchange(m_memory.pressedInStop.*button, false) && current().takesButtons()) {
            m_wish.*button = true;
            m_memory.before.*button = false;
        }
}

/// A frame's links come before the action.
void Character::startActions() {
    m_memory.actionLeft = isPressed(&Buttons::action) ? current().actionBuffer + m_dt / 2
                                                      : std::max(m_memory.actionLeft - m_dt, 0.0);
    const auto isAskedFor = [this](bool Buttons::* button) {
        return button == &Buttons::action ? m_memory.actionLeft > 0 : isPressed(button);
    };
    const LevelAnimation* wanted = nullptr;
    for (std::size_t i = 0; i < buttonMembers.size() && !wanted; ++i)
        wanted = isAskedFor(buttonMembers[i]) ? m_animator.linkFor(static_cast<Button>(i)) : nullptr;
    if (!wanted && isAskedFor(&Buttons::action) && !m_animator.isPerforming())
        wanted = findAnimation(current().action);
    if (wanted && makeRoomFor(*wanted)) {
        m_animator.perform(wanted->id);
        m_memory.actionLeft = 0;
    }
}

void Character::animate(Vec2 velocity) {
    if (m_animator.isPerforming())
        return;
    if (const double facing = m_memory.move == Move::Dash ? m_memory.dashSide
                              : m_memory.kickLeft > 0     ? -m_memory.wallSide
                                                          : steering();
        facing != 0)
        face(facing < 0);
    const LevelAnimation* shown = m_animator.requested();
    const LevelAnimation* wanted = animationForMove(dot(velocity, m_up));
    m_memory.isCramped = false;
    if (wanted && wanted != shown && !makeRoomFor(*wanted)) {
        m_memory.isCramped = shown->id == current().crouch || shown->id == current().crawl;
        const LevelAnimation* low =
            findAnimation(m_memory.move == Move::Crawl ? current().crawl : current().crouch);
        wanted = m_memory.isCramped && low && low != shown && makeRoomFor(*low) ? low : nullptr;
    }
    if (wanted && wanted != shown)
        m_animator.play(wanted->id);
    if (shown && shown->id == current().climb && m_memory.move == Move::Climb)
        m_animator.setPaused(!m_wish.up && !m_wish.down && steering() == 0);
}

} // namespace boxwright
