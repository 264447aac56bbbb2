// The moves that a search makes with a character. They look at the level, as a player would, and take down to
// be where gravity pulls.
#include "core/explore/pilot.h"

namespace boxwright {
namespace {

/// Something to land on, or to pass through.
struct Aim {
    std::optional<std::size_t> body;
    Vec2 point; ///< From the body's position, if there is one.
    double leeway = 0;
};

struct Flight {
    int side = 0;
    double jumpSeconds = 0; ///< For which jump is held. At 0 it only falls.
    double steerFrom = 0;   ///< These two are seconds.
    double steerUntil = HUGE_VAL;
    int sideAfter = 0;
    std::optional<Aim> aim;
    int airJumps = 0;
    double airJumpDrop = 0;         ///< m below the top of each arc.
    std::optional<double> dashDrop; ///< The same, for the last arc.
    bool grabs = false;
};

class CharacterMoves {
public:
    explicit CharacterMoves(Pilot& pilot)
        : m_pilot(pilot), m_dice(pilot.dice), m_now(pilot.now()), m_probe(pilot.probe),
          m_course(pilot.course()), m_own(m_course.controller()), m_dt(1.0 / m_course.level->world.stepRate),
          m_half(m_course.landmarks[m_course.player].extent.size().x / 2),
          m_gravity(std::max(m_own.gravityUnder(length(m_course.level->world.gravity) *
                                                m_course.level->bodies[m_course.player].gravityScale),
                             0.1)) {}

    void makeOne() {
        const bool isOnWall =
            m_own.wallJump && (m_now.move == Move::WallSlide || (!m_now.isSupported && isBlocked()));
        chooseSide();
        if (isOnWall)
            return kickOffWall();
        if (m_now.move == Move::Climb || m_now.move == Move::Swim)
            return climbOrSwim();
        if (!m_now.isSupported)
            return fly(flightTo(m_pilot.side, false));
        const double idling = m_pilot.hurries ? 0.3 : 1;
        const bool isNearMovers = !moversNearby().empty();
        const std::array<std::pair<double, void (CharacterMoves::*)()>, 10> moves{{
            {5, &CharacterMoves::runAndJump},
            {1.5 * idling, &CharacterMoves::hop},
            {1.5, &CharacterMoves::walk},
            {2, &CharacterMoves::jumpAtSomething},
            {isNearMovers ? 3 : 0, &CharacterMoves::jumpAtMover},
            {(isNearMovers ? 1.5 : 0.3) * idling, &CharacterMoves::wait},
            {m_course.hasOneWayShapes ? 0.5 : 0, &CharacterMoves::drop},
            {m_course.hasLadders ? 1 : 0, &CharacterMoves::walkToLadder},
            {m_course.canStrike ? 1 : 0, &CharacterMoves::strike},
            {m_own.dashSpeed > 0 ? 0.5 : 0, &CharacterMoves::dash},
        }};
        double total = 0;
        for (const auto& move : moves)
            total += move.first;
        double roll = m_dice.between(0, total);
        for (const auto& [weight, move] : moves)
            if ((roll -= weight) < 0)
                return (this->*move)();
    }

private:
    void chooseSide() {
        const std::optional<Vec2> lure = m_pilot.lure();
        if (m_pilot.side != 0 && !m_pilot.hurries && m_dice.chance(0.8))
            return;
        const bool follows =
            lure && std::abs(lure->x - m_now.position.x) > 0.3 && m_dice.chance(m_pilot.hurries ? 0.85 : 0.4);
        m_pilot.side = !follows ? m_dice.side() : lure->x < m_now.position.x ? -1 : 1;
    }

    Held forward() const { return heldToward(m_pilot.side); }

    bool isBlocked() const { return (m_now.held & heldSideways) != 0 && std::abs(m_now.velocity.x) < 0.05; }

    /// `lead` is from the middle of its feet.
    bool isEdgeAt(double lead) const {
        const Vec2 ahead = m_probe.feet() + Vec2{m_pilot.side * lead, 0};
        const double slope = 0.35 + std::abs(lead);
        return !m_probe.look(ahead + Vec2{0, slope}, ahead - Vec2{0, slope});
    }

    bool isWallWithin(double lead) const {
        const Vec2 knee = m_probe.feet() + Vec2{0, m_own.stepHeight + 0.1};
        const std::optional<Sighting> wall =
            m_probe.look(knee, knee + Vec2{m_pilot.side * (m_half + lead), 0});
        return wall && wall->normal.y < std::cos(m_own.maxSlope);
    }

    bool isHazardWithin(double lead) const {
        const Rect way =
            Rect::between(m_probe.feet(), m_probe.feet() + Vec2{m_pilot.side * (m_half + lead), 0.8});
        return std::ranges::any_of(m_course.hazards, [&](std::size_t body) {
            return (m_course.landmarks[body].moves || m_course.landmarks[body].reach.overlaps(way)) &&
                   m_probe.boundsOf(body).overlaps(way);
        });
    }

    std::vector<std::size_t> moversNearby() const {
        std::vector<std::size_t> found;
        const std::optional<std::size_t> footing = m_probe.footing();
        for (const std::size_t body : m_course.gadgets)
            if (const Landmark& mark = m_course.landmarks[body];
                (mark.moves || mark.period > 0) &&
                (body == footing || mark.reach.grown(8).contains(m_now.position) ||
                 m_probe.boundsOf(body).grown(8).contains(m_now.position)))
                found.push_back(body);
        return found;
    }

    /// Seconds until a full jump has come down to that height. Nothing if it never gets so high.
    std::optional<double> airTimeTo(double height) const {
        const double extra = m_own.airJumps * m_own.airJumpHeight.value_or(m_own.jumpHeight);
        if (height > m_own.jumpHeight + extra)
            return std::nullopt;
        return std::sqrt(2 * m_own.jumpHeight / m_gravity) +
               m_own.airJumps * std::sqrt(2 * m_own.jumpHeight / m_gravity) +
               std::sqrt(2 * (m_own.jumpHeight + extra - height) /
                         (m_gravity * std::max(m_own.fallGravity, 0.1)));
    }

    Vec2 pointOf(const Aim& aim, double secondsAhead = 0) const {
        if (!aim.body)
            return aim.point;
        const BodyState state = m_probe.world().state(*aim.body);
        return state.position + aim.point + state.velocity * secondsAhead;
    }

    Flight flightTo(int side, bool jumps) {
        Flight flight{side};
        flight.jumpSeconds = !jumps ? 0 : m_dice.chance(0.75) ? 9 : m_dice.between(0.03, 0.35);
        if (m_dice.chance(m_pilot.hurries ? 0.2 : 0.4)) {
            flight.steerUntil = m_dice.between(0.05, 1.2);
            flight.sideAfter = m_dice.chance(0.25) ? -side : 0;
        }
        flight.airJumps = m_dice.chance(0.75) ? m_own.airJumps : 0;
        const auto anyDrop = [&] {
            return m_dice.chance(0.4) ? 0 : m_dice.between(0, 1.3 * m_own.jumpHeight);
        };
        flight.airJumpDrop = anyDrop();
        if (m_own.dashSpeed > 0 && m_dice.chance(0.6))
            flight.dashDrop = anyDrop();
        flight.grabs = m_course.hasLadders && m_dice.chance(0.4);
        return flight;
    }

    /// It lets go in time to stop over the aim, and steers again only once it is well off.
    Held steeringTo(const Aim& aim) const {
        const double braking = std::max(m_own.acceleration * m_own.airControl, 1.0);
        const double slide = m_now.velocity.x * std::abs(m_now.velocity.x) / (2 * braking);
        const double off = pointOf(aim, 0.15).x - m_probe.feet().x - slide;
        const bool isSteering = (m_now.held & heldToward(off)) != 0;
        return std::abs(off) > (isSteering ? 0.05 : std::max(aim.leeway, 0.25)) ? heldToward(off) : Held{0};
    }

    void fly(Flight flight) {
        if (flight.jumpSeconds > 0 && (m_now.held & heldJump) != 0)
            m_pilot.act(m_now.held & heldSideways);
        const double kickBelow = m_dice.chance(0.6) ? 0.5 : m_dice.between(0, 8); // m/s
        double top = m_now.position.y;
        double jumpUntil = flight.jumpSeconds;
        for (int step = 0; step < m_course.stepsIn(5); ++step) {
            const double time = step * m_dt;
            top = std::max(top, m_now.position.y);
            const auto hasDropped = [&](double drop) {
                return step > 1 && m_now.velocity.y <= 0.3 && m_now.move != Move::Dash &&
                       top - m_now.position.y >= drop;
            };
            Held held = time < flight.steerFrom ? Held{0}
                        : flight.aim            ? steeringTo(*flight.aim)
                                     : heldToward(time < flight.steerUntil ? flight.side : flight.sideAfter);
            if (flight.airJumps > 0 && hasDropped(flight.airJumpDrop) && (m_now.held & heldJump) == 0) {
                --flight.airJumps;
                std::tie(top, jumpUntil) = std::tuple(m_now.position.y, time + 9);
            } else if (step > 1 && m_now.velocity.y <= 0.3) {
                jumpUntil = 0;
            }
            if (flight.airJumps == 0 && jumpUntil == 0 && flight.dashDrop && hasDropped(*flight.dashDrop)) {
                flight.dashDrop.reset();
                held |= heldDash;
            }
            held |= (time < jumpUntil ? heldJump : Held{0}) | (flight.grabs && step > 5 ? heldUp : Held{0});
            if (!m_pilot.act(held) || (step > 1 && m_now.isSupported) ||
                (m_own.wallJump && step > 12 && isBlocked() && m_now.velocity.y < kickBelow && isAtWall()))
                return;
        }
    }

    bool isAtWall() const {
        const int side = (m_now.held & bitOf(Button::Left)) != 0 ? -1 : 1;
        return m_probe.look(m_now.position, m_now.position + Vec2{side * (m_half + 0.15), 0}).has_value();
    }

    void runAndJump() {
        const double lastMoment = 1.5 * m_own.speed * m_dt - m_half;
        const bool usesCoyote = m_own.coyoteTime >= m_dt && m_dice.chance(0.3);
        const double lead = m_dice.chance(0.4) ? lastMoment : m_dice.between(lastMoment, 1);
        const double wallLead = m_dice.chance(0.3) ? 0.05 : m_dice.between(0, 0.5 * m_own.speed);
        const double hazardLead = m_dice.between(0.2, 0.4 * m_own.speed);
        bool mustJump = false;
        m_pilot.hold(forward(), m_dice.between(0.1, 2.5), [&] {
            return mustJump = !m_now.isSupported || (!usesCoyote && isEdgeAt(lead)) ||
                              isWallWithin(wallLead) || isHazardWithin(hazardLead);
        });
        if (usesCoyote && !m_now.isSupported && m_dice.chance(0.7))
            m_pilot.hold(forward(), m_dice.between(0, m_own.coyoteTime - m_dt));
        if (!mustJump && m_dice.chance(m_pilot.hurries ? 0.85 : 0.5))
            return;
        Flight flight = flightTo(m_pilot.side, true);
        if (m_dice.chance(0.35))
            flight.aim = groundAhead();
        fly(flight);
    }

    void hop() {
        Flight flight = flightTo(m_dice.chance(0.15) ? 0 : m_pilot.side, true);
        flight.steerFrom = m_dice.chance(0.4) ? m_dice.between(0, 0.5) : 0;
        // Out from under a ledge, and back onto it.
        if (m_dice.chance(0.15))
            std::tie(flight.steerFrom, flight.steerUntil, flight.sideAfter) =
                std::tuple(0.0, m_dice.between(0.1, 0.4), -flight.side);
        fly(flight);
    }

    /// It pushes what is in its way, and falls off what ends.
    void walk() {
        const bool crawls = m_own.crouchSpeed > 0 && m_dice.chance(0.3);
        int stuck = 0;
        m_pilot.hold(forward() | (crawls ? heldDown : Held{0}), m_dice.between(0.1, 2), [&] {
            stuck = isBlocked() ? stuck + 1 : 0;
            return !m_now.isSupported || stuck > 8;
        });
        if (!m_now.isSupported)
            fly(flightTo(m_pilot.side, false));
    }

    std::optional<Aim> groundAhead() {
        const double reach = m_own.speed * airTimeTo(0).value_or(1) + m_own.dashSpeed * m_own.dashTime + 1;
        for (int tries = 0; tries < 6; ++tries) {
            const Vec2 from =
                m_probe.feet() + Vec2{m_pilot.side * m_dice.between(0.5, reach),
                                      m_dice.between(0.3, m_own.jumpHeight * (1 + m_own.airJumps) + 0.3)};
            const std::optional<Sighting> ground = m_probe.look(from, from - Vec2{0, 12});
            if (!ground || (tries < 3 && std::abs(ground->point.y - m_probe.feet().y) < 0.1 &&
                            ground->body == m_probe.footing()))
                continue;
            return ground->body
                       ? Aim{ground->body, ground->point - m_probe.world().state(*ground->body).position}
                       : Aim{{}, ground->point};
        }
        return std::nullopt;
    }

    /// It walks on until the aim is in reach, and waits at an edge for one that moves.
    void jumpAt(const Aim& aim, double patience) {
        const double daring = m_dice.between(0.45, 1.05);
        const double lead =
            m_dice.between(0, 0.4) + m_own.speed * m_own.speed / (2 * std::max(m_own.acceleration, 1.0));
        const auto isInReach = [&] {
            const std::optional<double> rough =
                airTimeTo(std::min(pointOf(aim).y - m_probe.feet().y, m_own.jumpHeight));
            const Vec2 way = pointOf(aim, rough.value_or(0) * daring) - m_probe.feet();
            const std::optional<double> seconds = airTimeTo(way.y + 0.05);
            return seconds && way.y > -8 &&
                   std::abs(way.x) - aim.leeway <=
                       daring * (*seconds * m_own.speed + m_own.dashSpeed * m_own.dashTime);
        };
        for (int left = m_course.stepsIn(patience); !isInReach(); --left) {
            const double off = pointOf(aim).x - m_probe.feet().x;
            m_pilot.side = off < 0 ? -1 : 1;
            const bool stays = std::abs(off) < 1 ||
                               isEdgeAt((m_now.held & heldSideways) != 0 ? lead : lead + 0.6) ||
                               isWallWithin(0.3);
            if (left == 0 || !m_now.isSupported || !m_pilot.act(stays ? Held{0} : forward()))
                return;
        }
        m_pilot.side = pointOf(aim).x < m_probe.feet().x ? -1 : 1;
        Flight flight = flightTo(m_pilot.side, true);
        flight.aim = aim;
        fly(flight);
    }

    void jumpAtSomething() {
        const std::optional<Vec2> lure = m_pilot.lure();
        if (lure && distance(*lure, m_now.position) < 2 * m_own.speed && m_dice.chance(0.6))
            return jumpAt({{},
                           {lure->x, std::min(lure->y + m_probe.feet().y - m_now.position.y,
                                              m_probe.feet().y + m_own.jumpHeight - 0.1)}},
                          1);
        const std::optional<Aim> aim = groundAhead();
        aim ? jumpAt(*aim, 1) : runAndJump();
    }

    void jumpAtMover() {
        const std::vector<std::size_t> movers = moversNearby();
        std::size_t body = movers[m_dice.below(movers.size())];
        for (int tries = 0;
             tries < 3 && (body == m_probe.footing() ||
                           (m_course.landmarks[body].reach.center().x - m_now.position.x) * m_pilot.side < 0);
             ++tries)
            body = movers[m_dice.below(movers.size())];
        // From a ride, it aims at the shore.
        if (body == m_probe.footing())
            return rideToShore();
        const Rect& extent = m_course.landmarks[body].extent;
        jumpAt({body, {extent.center().x, extent.high.y}, std::max(extent.size().x / 2 - 0.3, 0.0)},
               m_dice.between(0.5, 4));
    }

    void rideToShore() {
        for (int left = 16; left > 0 && m_now.isSupported; --left) {
            if (const std::optional<Aim> shore = groundAhead(); shore && shore->body != m_probe.footing())
                return jumpAt(*shore, 0.5);
            m_pilot.hold(0, 0.15);
        }
    }

    void wait() {
        m_pilot.hold(0, m_dice.between(0.1, m_pilot.hurries ? 0.8 : 2.5),
                     [this] { return !m_now.isSupported; });
    }

    void drop() {
        m_pilot.hold(heldDown, 0.05);
        m_pilot.hold(heldDown | heldJump, 0.05);
        if (!m_now.isSupported)
            fly(flightTo(m_dice.chance(0.5) ? 0 : m_pilot.side, false));
    }

    void walkToLadder() {
        const Held climbing = m_dice.chance(0.75) ? heldUp : heldDown;
        m_pilot.hold(climbing, 0.05);
        m_pilot.hold(forward() | climbing, m_dice.between(0.2, 1.5),
                     [this] { return m_now.move == Move::Climb || !m_now.isSupported; });
        if (m_now.move == Move::Climb)
            m_pilot.hold(climbing, m_dice.between(0.3, 4), [this] { return m_now.move != Move::Climb; });
    }

    void strike() {
        m_pilot.hold(forward(), m_dice.between(0.02, 0.6));
        m_pilot.hold(heldAction, 0.05);
        m_pilot.hold(0, m_dice.between(0.1, 0.6));
    }

    void dash() {
        m_pilot.hold(forward() | heldDash, m_own.dashTime);
        m_pilot.hold(forward(), 0.05);
    }

    void kickOffWall() {
        const int wall = (m_now.held & bitOf(Button::Left)) != 0 ? -1 : 1;
        m_pilot.hold(heldToward(wall), m_dice.chance(0.8) ? 0 : m_dice.between(0, 0.4));
        m_pilot.side = m_dice.chance(0.7) ? -wall : wall;
        Flight flight = flightTo(m_pilot.side, m_dice.chance(0.9));
        flight.steerUntil = m_dice.chance(0.8) ? HUGE_VAL : flight.steerUntil;
        fly(flight);
    }

    void climbOrSwim() {
        const Move move = m_now.move;
        if (m_dice.chance(0.3))
            return fly(flightTo(m_pilot.side, true));
        const Held vertical = m_dice.chance(0.55) ? heldUp : m_dice.chance(0.6) ? heldDown : Held{0};
        const Held sideways = m_dice.chance(move == Move::Swim ? 0.8 : 0.25) ? forward() : Held{0};
        m_pilot.hold(vertical | sideways, m_dice.between(0.2, 2), [&] { return m_now.move != move; });
    }

    Pilot& m_pilot;
    Dice& m_dice;
    const Standing& m_now;
    const Probe& m_probe;
    const Course& m_course;
    const ControllerSettings& m_own;
    double m_dt;
    double m_half;    ///< Of its width.
    double m_gravity; ///< m/s² on its way up.
};

} // namespace

void moveCharacter(Pilot& pilot) {
    CharacterMoves(pilot).makeOne();
}

} // namespace boxwright
