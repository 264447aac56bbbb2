#include "core/document/shapes/trace_settings.h"

#include <array>

namespace boxwright {

std::span<const Option> optionsOf(Tag<TraceFit>) {
    static constexpr std::array<Option, 5> options{{{"outline", "Outline"},
                                                    {"hull", "Hull"},
                                                    {"box", "Box"},
                                                    {"circle", "Circle"},
                                                    {"capsule", "Capsule"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<TraceSettings>) {
    using R = TraceSettings;
    return declareFields<R>("trace", [](FieldTableBuilder<R>& t) {
        t.add(&R::fit, "fit", "", "The kind of shape that is fitted to the picture.");
        t.add(&R::role, "role", "", "Of the traced shapes.");
        t.add(&R::maxPieces, "maxPieces", "", "Convex pieces. 0 sets no limit.").within(0, 1000);
        t.add(&R::threshold, "threshold", "", "Pixels more opaque than this are solid.").within(0, 1);
        t.add(&R::tolerance, "tolerance", "", "In pixels.").within(0, 1000);
        t.add(&R::leastSize, "leastSize", "", "In pixels. What is smaller is dropped.").within(0, 64);
        t.add(&R::keepsHoles, "holes", "", "Holes in the picture stay holes.");
        t.add(&R::keepsIslands, "islands", "", "Without it, only the largest part is kept.");
        t.add(&R::joinsDiagonals, "diagonals", "", "Pixels that touch at a corner belong together.");
    });
}

const FieldTable& fieldsOf(Tag<TraceRecord>) {
    using R = TraceRecord;
    return declareFields<R>("trace", [](FieldTableBuilder<R>& t) {
        t.include<TraceSettings>();
        t.add(&R::pixels, "pixels", "", "A fingerprint of the picture as it was traced.");
        t.add(&R::outline, "outline", "", "A measure of the shapes as they were traced.");
    });
}

} // namespace boxwright
