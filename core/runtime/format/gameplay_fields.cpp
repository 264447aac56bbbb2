#include "core/runtime/format/gameplay_fields.h"

#include <array>
#include <tuple>

namespace boxwright {

std::span<const Option> optionsOf(Tag<ControllerKind>) {
    static constexpr std::array<Option, 2> options{{{"character", "Character"}, {"vehicle", "Vehicle"}}};
    return options;
}

std::span<const Option> optionsOf(Tag<ActionKind>) {
    static constexpr std::array<Option, 9> options{{{"playPath", "Play path"},
                                                    {"pausePath", "Pause path"},
                                                    {"reversePath", "Reverse path"},
                                                    {"playAnimation", "Play animation"},
                                                    {"switchMotor", "Switch motor"},
                                                    {"switchBody", "Switch body"},
                                                    {"switchShape", "Switch shape"},
                                                    {"setCheckpoint", "Set checkpoint"},
                                                    {"respawn", "Respawn"}}};
    return options;
}

std::span<const Option> optionsOf(Tag<Switch>) {
    static constexpr std::array<Option, 3> options{{{"off", "Off"}, {"on", "On"}, {"toggle", "Flip"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<ControllerSettings>) {
    using R = ControllerSettings;
    return declareFields<R>("controller", [](FieldTableBuilder<R>& t) {
        const auto walks = +[](const R& controller) { return controller.kind == ControllerKind::Character; };
        const auto drives = +[](const R& controller) { return controller.kind == ControllerKind::Vehicle; };
        t.add(&R::kind, "kind", "Kind", "A vehicle drives the round bodies on its wheel and revolute joints.")
            .required();
        t.add(&R::speed, "speed", "Speed", "Along the ground, uphill and down.")
            .measured(Unit::MetersPerSecond)
            .within(0, 100)
            .onlyIf(walks);
        t.add(&R::acceleration, "acceleration", "Acceleration",
              "Also for braking. The ground's traction scales it.")
            .measured(Unit::MetersPerSecondSquared)
            .within(0, 1e4)
            .onlyIf(walks);
        t.add(&R::jumpHeight, "jumpHeight", "Jump height", "With the button held.")
            .measured(Unit::Meters)
            .within(0, 100)
            .onlyIf(walks);
        t.add(&R::jumpCut, "jumpCut", "Early release",
              "How much of its upward speed it loses when the button is let go.")
            .measured(Unit::Share)
            .within(0, 1)
            .onlyIf(walks);
        t.add(&R::airControl, "airControl", "Air control", "How much of its acceleration it has in the air.")
            .measured(Unit::Share)
            .within(0, 1)
            .onlyIf(walks);
        t.add(&R::capAirSpeed, "capAirSpeed", "Cap air speed",
              "It cannot get faster than it was at take-off.")
            .onlyIf(walks);
        t.add(&R::coyoteTime, "coyoteTime", "Coyote time",
              "How long after leaving an edge it can still jump.")
            .measured(Unit::Seconds)
            .within(0, 1)
            .onlyIf(walks);
        t.add(&R::jumpBuffer, "jumpBuffer", "Jump buffer", "How long before landing a press counts.")
            .measured(Unit::Seconds)
            .within(0, 1)
            .onlyIf(walks);
        t.add(&R::maxSlope, "maxSlope", "Steepest slope", "Anything steeper is a wall.")
            .measured(Unit::Radians)
            .within(0, 1.5)
            .onlyIf(walks);
        for (const auto& [member, key, label] :
             {std::tuple(&R::idle, "idle", "Idle"), std::tuple(&R::run, "run", "Run"),
              std::tuple(&R::jump, "jump", "Jump"), std::tuple(&R::fall, "fall", "Fall"),
              std::tuple(&R::crouch, "crouch", "Crouch"), std::tuple(&R::action, "action", "Action")})
            t.add(member, key, label, "The name of the animation. One that the body lacks is skipped.")
                .under("Its animations")
                .onlyIf(walks);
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
    });
}

const FieldTable& fieldsOf(Tag<Action>) {
    return declareFields<Action>("action", [](FieldTableBuilder<Action>& t) {
        using enum ActionKind;
        t.add(&Action::kind, "kind", "Do",
              "Play runs a path forward and Reverse backward. Respawn takes the visitor to the checkpoint, "
              "or to where it began.")
            .required();
        t.add(&Action::target, "target", "  target", "Click, then pick it on the canvas.")
            .names(Reference::Item)
            .onlyIf<Action>([](const Action& action) { return action.kind != Respawn; });
        t.add(&Action::name, "name", "  name", "Of the target's animation or shape.")
            .onlyIf<Action>([](const Action& action) {
                return action.kind == PlayAnimation || action.kind == SwitchShape;
            });
        t.add(&Action::to, "to", "  to", "").onlyIf<Action>([](const Action& action) {
            return action.kind >= SwitchMotor && action.kind <= SwitchShape;
        });
    });
}

const FieldTable& fieldsOf(Tag<Trigger>) {
    return declareFields<Trigger>("", [](FieldTableBuilder<Trigger>& t) {
        t.add(&Trigger::filterTag, "filterTag", "Only for tag",
              "Its actions are only for bodies with this tag. Leave it empty for all.");
        t.add(&Trigger::onEnter, "onEnter", "", "For each visitor.");
        t.add(&Trigger::onExit, "onExit", "", "When the last visitor has left.");
    });
}

} // namespace boxwright
