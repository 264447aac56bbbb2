#include "core/runtime/format/frame_fields.h"

namespace boxwright {

const FieldTable& fieldsOf(Tag<LevelPoint>) {
    return declareFields<LevelPoint>("point", [](FieldTableBuilder<LevelPoint>& t) {
        t.addId(&LevelPoint::id);
        t.add(&LevelPoint::position, "position", "", "In the body's coordinates.")
            .within(maxWorldCoordinate)
            .alwaysWritten();
    });
}

const FieldTable& fieldsOf(Tag<LevelFrame>) {
    using R = LevelFrame;
    return declareFields<R>("frame", [](FieldTableBuilder<R>& t) {
        t.add(&R::steps, "steps", "", "How long it lasts.").within(1, 2e9).required();
        t.include<MassSettings>();
        t.add(&R::events, "events", "", "Reported when the frame begins.");
        t.add(&R::points, "points", "", "");
        t.add(&R::meshes, "meshes", "", "Drawn under the images.").addedIn(2);
        t.add(&R::images, "images", "", "");
        t.add(&R::fixtures, "fixtures", "", "Beside the body's own.").alwaysWritten();
        t.add(&R::shapes, "shapes", "",
              "Those that differ in this frame from their entry in the body's `shapes`.")
            .addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<LevelAnimation>) {
    using R = LevelAnimation;
    return declareFields<R>("animation", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::mode, "mode", "", "").alwaysWritten();
        t.add(&R::frames, "frames", "", "").alwaysWritten();
    });
}

} // namespace boxwright
