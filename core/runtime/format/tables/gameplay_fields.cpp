#include "core/runtime/format/tables/gameplay_fields.h"

#include <array>

namespace boxwright {
namespace {

template <ActionKind Kind>
bool isOfKind(const Action& action) {
    return action.kind == Kind;
}

} // namespace

std::span<const Option> optionsOf(Tag<ZoneKind>) {
    static constexpr std::array<Option, 3> options{
        {{"ladder", "Ladder"}, {"water", "Water"}, {"wind", "Wind"}}};
    return options;
}

std::span<const Option> optionsOf(Tag<ActionKind>) {
    static constexpr std::array<Option, 23> options{{{"playPath", "Play path"},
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
                                                     {"seekSequence", "Seek sequence", 2},
                                                     {"playEffect", "Play effect", 2},
                                                     {"playSound", "Play sound", 2},
                                                     {"launch", "Launch", 2},
                                                     {"spawn", "Spawn", 2},
                                                     {"removeBody", "Remove body", 2},
                                                     {"setCounter", "Set counter", 2},
                                                     {"addCounter", "Add to counter", 2},
                                                     {"finish", "Finish", 2}}};
    return options;
}

std::span<const Option> optionsOf(Tag<Comparison>) {
    static constexpr std::array<Option, 3> options{{{"atLeast", "≥"}, {"below", "<"}, {"exactly", "="}}};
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
            .onlyIf<Action>([](const Action& action) {
                return action.takesTarget() && !(action.onVisitor && action.takesBody());
            });
        t.add(&Action::onVisitor, "onVisitor", "  on the visitor",
              "Its target is what has entered, left or hit.")
            .onlyIf<Action>([](const Action& action) { return action.takesBody(); })
            .addedIn(2);
        t.add(&Action::name, "name", "  name", "Of the target's animation or shape, or of the counter.")
            .onlyIf<Action>([](const Action& action) {
                return action.kind == PlayAnimation || action.kind == SwitchShape || action.isOnCounter();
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
        t.add(&Action::effect, "effect", "  effect", "It gives its fullest burst, and its sound.")
            .names(Reference::Effect)
            .onlyIf(isOfKind<PlayEffect>)
            .addedIn(2);
        t.add(&Action::soundFile, "soundFile", "  sound", "WAV or Ogg.")
            .names(Reference::Sound)
            .onlyIf(isOfKind<PlaySound>)
            .addedIn(2);
        t.add(&Action::height, "height", "  height", "How far the visitor rises from where it is.")
            .measured(Unit::Meters)
            .within(0, 1000)
            .onlyIf(isOfKind<Launch>)
            .addedIn(2);
        t.add(&Action::prefab, "prefab", "  prefab", "It is turned and mirrored as its target is.")
            .names(Reference::Prefab)
            .onlyIf(isOfKind<Spawn>)
            .addedIn(2);
        t.add(&Action::offset, "offset", "  offset", "From the target, or without one from this body.")
            .measured(Unit::Meters)
            .within(1e4)
            .onlyIf<Action>([](const Action& action) { return action.hasPlace(); })
            .addedIn(2);
        t.add(&Action::amount, "amount", "  amount", "A counter starts at 0.")
            .within(greatestCount)
            .onlyIf<Action>([](const Action& action) { return action.isOnCounter(); })
            .addedIn(2);
        t.add(&Action::level, "level", "  next level", "The project that follows. It gets the counters.")
            .names(Reference::Level)
            .onlyIf(isOfKind<Finish>)
            .addedIn(2);
        t.add(&Action::delay, "delay", "  after", "It waits this long.")
            .measured(Unit::Seconds)
            .within(0, 1e6)
            .addedIn(2);
        const auto hasCondition = +[](const Action& action) { return !action.ifCounter.empty(); };
        t.add(&Action::ifCounter, "ifCounter", "  only if",
              "The name of a counter, which is tested before the delay. Leave it empty for always.")
            .addedIn(2);
        t.add(&Action::ifIs, "ifIs", "    is", "At least, below or exactly.").onlyIf(hasCondition).addedIn(2);
        t.add(&Action::ifValue, "ifValue", "    value", "")
            .within(greatestCount)
            .onlyIf(hasCondition)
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
