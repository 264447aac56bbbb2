// The keys of a controller.
#include "core/runtime/format/tables/gameplay_fields.h"

#include <array>
#include <tuple>

namespace boxwright {
namespace {

using ControllerTable = FieldTableBuilder<ControllerSettings>;

bool isCharacterKind(const ControllerSettings& controller) {
    return controller.kind == ControllerKind::Character;
}

bool isWalkingKind(const ControllerSettings& controller) {
    return controller.walks();
}

template <class Value>
Field& addCharacterNumber(ControllerTable& t, Value ControllerSettings::* member, std::string_view key,
                          std::string_view label, Unit unit, double greatest, std::string_view help) {
    return t.add(member, key, label, help).measured(unit).within(0, greatest).onlyIf(isCharacterKind);
}

void addFeelFields(ControllerTable& t) {
    using R = ControllerSettings;
    using enum Unit;
    addCharacterNumber(t, &R::speed, "speed", "Speed", MetersPerSecond, 100,
                       "Along the ground, uphill and down.")
        .onlyIf(isWalkingKind);
    addCharacterNumber(t, &R::acceleration, "acceleration", "Acceleration", MetersPerSecondSquared, 1e4,
                       "Also for braking. The ground's traction scales it.")
        .onlyIf(isWalkingKind);
    addCharacterNumber(t, &R::jumpHeight, "jumpHeight", "Jump height", Meters, 100, "With the button held.");
    addCharacterNumber(t, &R::jumpTime, "jumpTime", "Time to the top", Seconds, 10,
                       "Once this is set, it jumps alike under any gravity. Until then, it follows from the "
                       "world's gravity and the body's gravity scale.")
        .within(0.05, 10)
        .addedIn(2);
    addCharacterNumber(t, &R::jumpCut, "jumpCut", "Early release", Share, 1,
                       "How much of its upward speed it loses when the button is let go.");
    addCharacterNumber(t, &R::fallGravity, "fallGravity", "Fall gravity", Share, 10,
                       "Above 100% it comes down faster than it went up.")
        .within(0.05, 10)
        .addedIn(2);
    addCharacterNumber(t, &R::maxFallSpeed, "maxFallSpeed", "Top fall speed", MetersPerSecond, 100,
                       "Leave it empty for no limit.")
        .addedIn(2);
    addCharacterNumber(t, &R::airControl, "airControl", "Air control", Share, 1,
                       "How much of its acceleration it has in the air.");
}

void addForgivenessFields(ControllerTable& t) {
    using R = ControllerSettings;
    using enum Unit;
    constexpr std::string_view section = "Edges and slopes";
    t.add(&R::capAirSpeed, "capAirSpeed", "Cap air speed", "It cannot get faster than it was at take-off.")
        .onlyIf(isCharacterKind)
        .under(section);
    addCharacterNumber(t, &R::coyoteTime, "coyoteTime", "Coyote time", Seconds, 1,
                       "How long after leaving an edge or a wall it can still jump.")
        .under(section);
    addCharacterNumber(t, &R::jumpBuffer, "jumpBuffer", "Jump buffer", Seconds, 1,
                       "How long before landing a press counts.")
        .under(section);
    addCharacterNumber(t, &R::maxSlope, "maxSlope", "Steepest slope", Radians, 1.5,
                       "Anything steeper is a wall.")
        .onlyIf(isWalkingKind)
        .under(section);
    addCharacterNumber(t, &R::stepHeight, "stepHeight", "Step height", Meters, 2,
                       "It walks up a ledge of this height without jumping.")
        .onlyIf(isWalkingKind)
        .under(section)
        .addedIn(2);
    addCharacterNumber(t, &R::cornerReach, "cornerReach", "Corner reach", Meters, 1,
                       "A jump that clips a ceiling's corner by no more than this slides past it.")
        .under(section)
        .addedIn(2);
    t.add(&R::snapsOverEdges, "snapsOverEdges", "Snaps over edges",
          "Running off an edge, it is pulled down at once. Otherwise it falls freely.")
        .onlyIf(isCharacterKind)
        .under(section)
        .addedIn(2);
    t.add(&R::turnsAtLedges, "turnsAtLedges", "Turns at ledges", "Otherwise it walks off them.")
        .onlyIf<R>([](const R& controller) { return controller.kind == ControllerKind::Patrol; })
        .addedIn(2);
}

void addMoveFields(ControllerTable& t) {
    using R = ControllerSettings;
    using enum Unit;
    const auto isMove = [](Field& field) -> Field& { return field.addedIn(2); };
    const auto jumpsInAir = +[](const R& c) { return isCharacterKind(c) && c.airJumps > 0; };
    const auto jumpsOffWalls = +[](const R& c) { return isCharacterKind(c) && c.wallJump; };
    const auto dashes = +[](const R& c) { return isCharacterKind(c) && c.dashSpeed > 0; };
    isMove(
        addCharacterNumber(t, &R::airJumps, "airJumps", "Air jumps", None, 1000, "1 gives a double jump."));
    isMove(addCharacterNumber(t, &R::airJumpHeight, "airJumpHeight", "  height", Meters, 100,
                              "From where the button is pressed."))
        .onlyIf(jumpsInAir);
    isMove(t.add(&R::wallJump, "wallJump", "Wall jump",
                 "It slides down a wall that it steers against, and jumps off it."))
        .onlyIf(isCharacterKind);
    isMove(addCharacterNumber(t, &R::wallSlideSpeed, "wallSlideSpeed", "  slide speed", MetersPerSecond, 100,
                              "At 0 it clings to the wall."))
        .onlyIf(jumpsOffWalls);
    isMove(addCharacterNumber(t, &R::wallJumpHeight, "wallJumpHeight", "  height", Meters, 100,
                              "At 0 it only slides."))
        .onlyIf(jumpsOffWalls);
    isMove(addCharacterNumber(t, &R::wallJumpSpeed, "wallJumpSpeed", "  speed away", MetersPerSecond, 100,
                              "It keeps this for a moment, however it is steered."))
        .onlyIf(jumpsOffWalls);
    isMove(addCharacterNumber(t, &R::dashSpeed, "dashSpeed", "Dash speed", MetersPerSecond, 100,
                              "At 0 it has no dash. It dashes once between landings."));
    isMove(addCharacterNumber(t, &R::dashTime, "dashTime", "  time", Seconds, 10,
                              "The dash covers its speed times this, without falling."))
        .onlyIf(dashes);
    isMove(addCharacterNumber(t, &R::dashRest, "dashRest", "  rest", Seconds, 100, "Between two dashes."))
        .onlyIf(dashes);
    isMove(addCharacterNumber(t, &R::crouchSpeed, "crouchSpeed", "Crouch speed", MetersPerSecond, 100,
                              "At 0 it stands still while Down is held."));
    isMove(addCharacterNumber(t, &R::climbSpeed, "climbSpeed", "Climb speed", MetersPerSecond, 100,
                              "On a sensor whose zone is a ladder."));
    isMove(addCharacterNumber(t, &R::swimSpeed, "swimSpeed", "Swim speed", MetersPerSecond, 100,
                              "In a sensor whose zone is water."));
}

void addAnimationSlots(ControllerTable& t) {
    using R = ControllerSettings;
    const auto addSlot = [&](std::string R::* member, std::string_view key,
                             std::string_view label) -> Field& {
        return t.add(member, key, label, "The animation for this. Without one, it plays a plainer one.")
            .names(Reference::Animation)
            .under("Its animations")
            .onlyIf(isCharacterKind);
    };
    addSlot(&R::idle, "idle", "Idle").onlyIf(isWalkingKind);
    addSlot(&R::run, "run", "Run").onlyIf(isWalkingKind);
    addSlot(&R::jump, "jump", "Jump");
    addSlot(&R::fall, "fall", "Fall").onlyIf(isWalkingKind);
    addSlot(&R::crouch, "crouch", "Crouch");
    addSlot(&R::action, "action", "Action");
    addCharacterNumber(
        t, &R::actionSpeed, "actionSpeed", "  walk speed", Unit::Share, 1,
        "How fast it walks during an action, a link or a rule's animation. At 0 it stands still.")
        .onlyIf(isWalkingKind)
        .under("Its animations")
        .addedIn(2);
    addCharacterNumber(
        t, &R::actionBuffer, "actionBuffer", "  early press", Unit::Seconds, 1,
        "How long before a link, or the end of an action, a press of the action button counts.")
        .under("Its animations")
        .addedIn(2);
    for (const auto& [member, key, label] :
         {std::tuple(&R::crawl, "crawl", "Crawl"), std::tuple(&R::airJump, "airJump", "Air jump"),
          std::tuple(&R::wallSlide, "wallSlide", "Wall slide"),
          std::tuple(&R::wallKick, "wallKick", "Wall jump"), std::tuple(&R::dash, "dash", "Dash"),
          std::tuple(&R::climb, "climb", "Climb"), std::tuple(&R::swim, "swim", "Swim")})
        addSlot(member, key, label).addedIn(2);
}

void addVehicleFields(ControllerTable& t) {
    using R = ControllerSettings;
    const auto drives = +[](const R& controller) { return controller.kind == ControllerKind::Vehicle; };
    t.add(&R::topSpeed, "topSpeed", "Top speed", "It reverses at half of that.")
        .measured(Unit::MetersPerSecond)
        .within(0, 100)
        .onlyIf(drives);
    t.add(&R::power, "power", "Power",
          "What the wheels push with, against its weight. Above 120% a cart tends to flip.")
        .measured(Unit::Share)
        .within(0, 100)
        .onlyIf(drives);
    t.add(&R::lean, "lean", "Lean", "How strongly left and right tilt it.")
        .measured(Unit::Share)
        .within(0, 100)
        .onlyIf(drives);
}

} // namespace

std::span<const Option> optionsOf(Tag<ControllerKind>) {
    static constexpr std::array<Option, 3> options{
        {{"character", "Character"}, {"vehicle", "Vehicle"}, {"patrol", "Patrol", 2}}};
    return options;
}

std::span<const Option> optionsOf(Tag<Move>) {
    static constexpr std::array<Option, 12> options{{{"stand", "Standing"},
                                                     {"run", "Running"},
                                                     {"crouch", "Crouching"},
                                                     {"crawl", "Crawling"},
                                                     {"jump", "Jumping"},
                                                     {"airJump", "Air jump"},
                                                     {"wallJump", "Wall jump"},
                                                     {"fall", "Falling"},
                                                     {"wallSlide", "Wall slide"},
                                                     {"dash", "Dashing"},
                                                     {"climb", "Climbing"},
                                                     {"swim", "Swimming"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<ControllerSettings>) {
    return declareFields<ControllerSettings>("controller", [](ControllerTable& t) {
        t.add(&ControllerSettings::kind, "kind", "Kind",
              "A vehicle drives the round bodies on its wheel and revolute joints. A patrol walks to and fro "
              "by itself.")
            .required();
        addFeelFields(t);
        addForgivenessFields(t);
        addMoveFields(t);
        addAnimationSlots(t);
        addVehicleFields(t);
    });
}

} // namespace boxwright
