#include "core/runtime/playback/jump_trials.h"

#include "core/runtime/controllers/character_memory.h"
#include "core/runtime/controllers/feeler.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

class Jumper {
public:
    Jumper(BodyRecord& body, Vec2 feet) : m_body(body), m_feeler(body), m_start(feet) {}

    JumpTrial jump(JumpKind kind, double side) {
        constexpr double deepest = 12; // m below the take-off.
        constexpr double longest = 6;  // s
        takeOff(side);
        JumpTrial trial{kind, {m_start}};
        const BuiltInController& controller = *m_body.steering;
        for (int step = 0;
             step * m_body.runtime.stepSeconds() < longest && dot(m_start - feet(), m_feeler.up()) < deepest;
             ++step) {
            const Move before = controller.move();
            Buttons buttons = step == 0 ? Buttons{.jump = true} : choose(kind, side);
            buttons.axis = side;
            m_body.steering->setButtons(buttons);
            m_body.runtime.step();
            const Move now = controller.move();
            trial.lands = step > 0 && (controller.isGrounded() || now == Move::Swim);
            if (trial.lands)
                break;
            if (now != before && (now == Move::AirJump || now == Move::WallJump || now == Move::Dash))
                trial.moves.push_back(trial.way.back());
            trial.way.push_back(feet());
        }
        return trial;
    }

private:
    Vec2 feet() const {
        const Extent& extent = m_feeler.extent();
        return m_body.state().position - m_feeler.up() * extent.down +
               m_feeler.right() * ((extent.right - extent.left) / 2);
    }

    void takeOff(double side) {
        constexpr double clearance = 0.015; // m
        m_body.steering->restart();
        m_body.animator().setMirrored(side < 0);
        m_body.swapper->apply();
        m_feeler.update();
        if (m_feeler.extent().isEmpty())
            return;
        m_feeler.shift(m_start - feet() + m_feeler.up() * clearance);
        // On a slope, the body stands higher than the point between its feet.
        for (int lift = 0; lift < 30 && !m_feeler.isFree({}); ++lift)
            m_feeler.shift(m_feeler.up() * clearance);
        const Vec2 velocity = m_feeler.right() * (side * m_body.steering->settings().speed);
        engine::setVelocity(m_body.body, velocity);
        CharacterMemory& memory = *m_body.steering->memory();
        memory.commanded = memory.solved = velocity;
        memory.run = dot(velocity, m_feeler.right());
        memory.coyoteLeft = 1;
    }

    /// Each further move is made at the top of the one before.
    Buttons choose(JumpKind kind, double& side) const {
        const CharacterMemory& memory = *m_body.steering->memory();
        const bool isAtTop = memory.move == Move::Fall || memory.move == Move::WallSlide;
        if (kind == JumpKind::WallJump && isAtTop && memory.wallCoyoteLeft > 0) {
            side = memory.before.jump ? side : -memory.wallSide;
            return {.jump = !memory.before.jump};
        }
        if ((kind == JumpKind::AirJumps || kind == JumpKind::AirJumpsAndDash) && isAtTop &&
            memory.airJumpsUsed < m_body.steering->settings().airJumps && memory.wallCoyoteLeft == 0)
            return {.jump = !memory.before.jump};
        return {.jump = kind != JumpKind::Tapped,
                .dash = isAtTop && (kind == JumpKind::Dash || kind == JumpKind::AirJumpsAndDash)};
    }

    BodyRecord& m_body;
    Feeler m_feeler;
    Vec2 m_start;
};

} // namespace

std::vector<JumpTrial> tryJumps(std::shared_ptr<const Level> level, Vec2 feet,
                                const std::function<void()>& checkIn) {
    const Outcome<std::unique_ptr<Runtime>> runtime = Runtime::create(level->world);
    const std::size_t index = level->bodies.size() - 1;
    const std::optional<LoadedLevel*> loaded =
        runtime.value ? (*runtime.value)->load(std::move(level)).value : std::nullopt;
    if (!loaded)
        return {};
    BodyRecord& body = BodyRecord::of(*(*loaded)->at(index));
    Feeler feeler(body);
    feeler.update();
    const ControllerSettings settings = body.steering->settings();
    const bool jumpsInAir = settings.airJumps > 0;
    const bool dashes = settings.dashSpeed > 0;
    std::vector<JumpTrial> trials;
    using enum JumpKind;
    for (const auto& [kind, isOn] :
         {std::pair(Held, true), std::pair(Tapped, true), std::pair(AirJumps, jumpsInAir),
          std::pair(Dash, dashes), std::pair(AirJumpsAndDash, jumpsInAir && dashes),
          std::pair(WallJump, settings.wallJump)})
        for (const double side : {-1.0, 1.0}) {
            checkIn();
            if (!isOn || feeler.extent().isEmpty())
                continue;
            JumpTrial trial = Jumper(body, feet).jump(kind, side);
            if (trial.moves.size() >= (kind == AirJumpsAndDash ? 2U : kind > Tapped ? 1U : 0U))
                trials.push_back(std::move(trial));
        }
    return trials;
}

} // namespace boxwright
