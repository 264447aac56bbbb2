#include "core/runtime/format/gameplay_fields.h"

#include <array>

namespace boxwright {

std::span<const Option> optionsOf(Tag<ZoneKind>) {
    static constexpr std::array<Option, 3> options{
        {{"ladder", "Ladder"}, {"water", "Water"}, {"wind", "Wind"}}};
    return options;
}

std::span<const Option> optionsOf(Tag<ActionKind>) {
    static constexpr std::array<Option, 15> options{{{"playPath", "Play path"},
                                                     {"pausePath", "Pause path"},
                                                     {"reversePath", "Reverse path"},
                                                     {"playAnimation", "Play animation"},
                                                     {"switchMotor", "Switch motor"},
                                                     {"switchBody", "Switch body"},
                                                     {"switchShape", "Switch shape"},
                                                     {"setCheckpoint", "Set checkpoint"},
                                                     {"respawn", "Respawn"},
                                                     {"restartPath", "Restart path", 2},
                                                     {"sendPath", "Send to key", 2},
                                                     {"playSequence", "Play sequence", 2},
                                                     {"pauseSequence", "Pause sequence", 2},
                                                     {"restartSequence", "Restart sequence", 2},
                                                     {"seekSequence", "Seek sequence", 2}}};
    return options;
}

std::span<const Option> optionsOf(Tag<Button>) {
    static constexpr std::array<Option, 7> options{{{"left", "Left"},
                                                    {"right", "Right"},
                                                    {"up", "Up"},
                                                    {"down", "Down"},
                                                    {"jump", "Jump"},
                                                    {"action", "Action"},
                                                    {"dash", "Dash", 2}}};
    return options;
}

std::span<const Option> optionsOf(Tag<Switch>) {
    static constexpr std::array<Option, 3> options{{{"off", "Off"}, {"on", "On"}, {"toggle", "Flip"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<Zone>) {
    return declareFields<Zone>("zone", [](FieldTableBuilder<Zone>& t) {
        const auto isWater = +[](const Zone& zone) { return zone.kind == ZoneKind::Water; };
        t.add(&Zone::kind, "kind", "Kind",
              "A character climbs a ladder and swims in water. Wind blows every loose body.")
            .required();
        t.add(&Zone::density, "density", "Density", "What is lighter floats. Wood has 0.7.")
            .measured(Unit::KilogramsPerSquareMeter)
            .within(0, 1e4)
            .keyable()
            .onlyIf(isWater);
        t.add(&Zone::drag, "drag", "Drag", "How quickly it slows what is in it. 1 is thin, and 10 is mud.")
            .within(0, 100)
            .keyable()
            .onlyIf(isWater);
        t.add(&Zone::acceleration, "acceleration", "Acceleration",
              "It turns with the body. To lift something, it must exceed that thing's gravity.")
            .measured(Unit::MetersPerSecondSquared)
            .within(1e3)
            .keyable()
            .onlyIf<Zone>([](const Zone& zone) { return zone.kind == ZoneKind::Wind; });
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
        t.add(&Action::key, "key", "  key",
              "The key of its path that it travels to and stops at. The first is 0.")
            .within(0, 1e6)
            .onlyIf<Action>([](const Action& action) { return action.kind == SendPath; })
            .addedIn(2);
        t.add(&Action::time, "time", "  time", "From the start of the sequence.")
            .measured(Unit::Seconds)
            .within(0, 1e6)
            .onlyIf<Action>([](const Action& action) { return action.kind == SeekSequence; })
            .addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<Trigger>) {
    return declareFields<Trigger>("", [](FieldTableBuilder<Trigger>& t) {
        t.add(&Trigger::filterTag, "filterTag", "Only for tag",
              "Its actions and its zone are only for bodies with this tag. Leave it empty for all.");
        t.add(&Trigger::onEnter, "onEnter", "", "For each visitor.");
        t.add(&Trigger::onExit, "onExit", "", "When the last visitor has left.");
        t.add(&Trigger::onHit, "onHit", "", "Of a hurt shape, for each hit.").addedIn(2);
        t.add(&Trigger::zone, "zone", "Zone", "Makes it a ladder, water or wind.").addedIn(2);
    });
}

} // namespace boxwright
