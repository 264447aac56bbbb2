#include "core/runtime/format/tables/path_fields.h"

#include "core/runtime/format/tables/level_fields.h"

#include <array>

namespace boxwright {

std::span<const Option> optionsOf(Tag<Repeat>) {
    static constexpr std::array<Option, 3> options{
        {{"loop", "Loop"}, {"pingPong", "Ping-pong"}, {"once", "Once"}}};
    return options;
}

std::span<const Option> optionsOf(Tag<Ease>) {
    static constexpr std::array<Option, 18> options{{{"sine", "Sine"},
                                                     {"linear", "Linear"},
                                                     {"hold", "Hold, then jump"},
                                                     {"sineIn", "Sine in"},
                                                     {"sineOut", "Sine out"},
                                                     {"quadIn", "Quad in"},
                                                     {"quadOut", "Quad out"},
                                                     {"quadInOut", "Quad in and out"},
                                                     {"cubicIn", "Cubic in"},
                                                     {"cubicOut", "Cubic out"},
                                                     {"cubicInOut", "Cubic in and out"},
                                                     {"backIn", "Back in"},
                                                     {"backOut", "Back out"},
                                                     {"bezier", "Bézier curve"},
                                                     {"bounceIn", "Bounce in", 2},
                                                     {"bounceOut", "Bounce out", 2},
                                                     {"elasticIn", "Elastic in", 2},
                                                     {"elasticOut", "Elastic out", 2}}};
    return options;
}

std::span<const Option> optionsOf(Tag<PathStart>) {
    static constexpr std::array<Option, 3> options{
        {{"auto", "At once"}, {"rider", "With a rider"}, {"manual", "When told"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<Easing>) {
    using R = Easing;
    return declareFields<R>("easing", [](FieldTableBuilder<R>& t) {
        t.add(&R::ease, "ease", "Ease", "How it speeds up and slows down on the way to the next key.");
        t.add(&R::control1, "control1", "", "The Bézier ease's first control point.").within(-1, 2);
        t.add(&R::control2, "control2", "", "The Bézier ease's second control point.").within(-1, 2);
    });
}

const FieldTable& fieldsOf(Tag<KeySettings>) {
    using R = KeySettings;
    return declareFields<R>("path key", [](FieldTableBuilder<R>& t) {
        t.add(&R::time, "time", "Time", "When it is here. In the file, counted from the path's first key.")
            .measured(Unit::Seconds)
            .within(0, greatestPathTime)
            .required();
        t.add(&R::offset, "offset", "Offset", "From the body's position, on the world's axes.")
            .measured(Unit::Meters)
            .within(greatestPathOffset);
        t.add(&R::angle, "angle", "Angle", "Added to the body's. 720° is two turns.")
            .measured(Unit::Radians)
            .within(greatestAngle);
        t.include<Easing>();
        t.add(&R::turning, "turning", "Angle apart", "Gives the angle an ease of its own.").addedIn(2);
        t.add(&R::cue, "cue", "Cue", "If it has a name, the game gets an event when the body is here.")
            .addedIn(2);
        t.add(&R::soundFile, "soundFile", "  sound", "A WAV or Ogg file that plays with the cue.")
            .names(Reference::Sound)
            .onlyIf<R>([](const R& key) { return !key.cue.empty(); })
            .addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<LevelKey>) {
    using R = LevelKey;
    return declareFields<R>("path key", [](FieldTableBuilder<R>& t) {
        t.include<KeySettings>();
        t.add(&R::via, "via", "", "The offsets passed on the way to the next key.")
            .within(2 * greatestPathOffset);
        t.add(&R::viaAngles, "viaAngles", "", "Added to the angle at each of those.").within(greatestAngle);
    });
}

const FieldTable& fieldsOf(Tag<Softness>) {
    using R = Softness;
    return declareFields<R>("spring", [](FieldTableBuilder<R>& t) {
        t.add(&R::frequency, "frequency", "Frequency", "Lower sags more. So does a lighter platform.")
            .measured(Unit::Hertz)
            .within(0.05, 100)
            .alwaysWritten();
        t.add(&R::dampingRatio, "dampingRatio", "Damping ratio",
              "0 bounces on and on; 1 comes back without overshooting.")
            .within(0, 10)
            .alwaysWritten();
        t.add(&R::travel, "travel", "Travel", "The farthest that it gives.")
            .measured(Unit::Meters)
            .within(0.02, 100);
    });
}

const FieldTable& fieldsOf(Tag<PathSettings>) {
    using R = PathSettings;
    return declareFields<R>("path", [](FieldTableBuilder<R>& t) {
        t.add(&R::sequence, "sequence", "Sequence", "It then runs on that sequence's time, in step with it.")
            .names(Reference::Sequence)
            .addedIn(2);
        t.add(&R::mode, "mode", "Repeat",
              "Loop starts over, ping-pong retraces its way, once stays at the end.")
            .alwaysWritten();
        t.add(&R::start, "start", "Starts",
              "At once, when something steps on it, or when the game tells it to play.")
            .onlyIf<R>([](const R& path) { return path.sequence.empty(); });
        t.add(&R::phase, "phase", "Phase", "How far the motion lags behind the clock.")
            .measured(Unit::Seconds)
            .within(greatestPathTime);
        t.add(&R::mirrors, "mirrors", "Mirrors",
              "For art that looks to the right: the body is mirrored while it travels to the left.")
            .addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<LevelPath>) {
    using R = LevelPath;
    return declareFields<R>("path", [](FieldTableBuilder<R>& t) {
        t.include<PathSettings>();
        t.add(&R::soft, "soft", "", "Makes it give under a rider.");
        t.add(&R::keys, "keys", "", "In rising time, from 0.").alwaysWritten();
    });
}

} // namespace boxwright
