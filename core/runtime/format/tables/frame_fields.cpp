#include "core/runtime/format/tables/frame_fields.h"

namespace boxwright {

const FieldTable& fieldsOf(Tag<LevelPoint>) {
    return declareFields<LevelPoint>("point", [](FieldTableBuilder<LevelPoint>& t) {
        t.addId(&LevelPoint::id);
        t.add(&LevelPoint::position, "position", "", "In the body's coordinates.")
            .within(maxWorldCoordinate)
            .alwaysWritten();
    });
}

const FieldTable& fieldsOf(Tag<InBetween>) {
    return declareFields<InBetween>("in-between", [](FieldTableBuilder<InBetween>& t) {
        t.add(&InBetween::points, "points", "", "Named spots, such as a muzzle.");
        t.add(&InBetween::meshes, "meshes", "", "The triangles that are drawn.");
        t.add(&InBetween::fixtures, "fixtures", "", "Its convex pieces, circles and chains.").alwaysWritten();
    });
}

const FieldTable& fieldsOf(Tag<FrameLink>) {
    return declareFields<FrameLink>("link", [](FieldTableBuilder<FrameLink>& t) {
        t.add(&FrameLink::button, "button", "Button", "Pressing it during these frames starts the animation.")
            .alwaysWritten();
        t.add(&FrameLink::animation, "animation", "  leads to", "It plays through once, at once.")
            .names(Reference::Animation)
            .required();
    });
}

const FieldTable& fieldsOf(Tag<LevelFrame>) {
    using R = LevelFrame;
    return declareFields<R>("frame", [](FieldTableBuilder<R>& t) {
        t.add(&R::steps, "steps", "", "How long it lasts.").within(1, 2e9).required();
        t.include<MassSettings>();
        t.add(&R::events, "events", "", "Reported when the frame begins.");
        t.add(&R::soundFile, "soundFile", "Sound", "A WAV or Ogg file that plays when the frame begins.")
            .names(Reference::Sound)
            .addedIn(2);
        t.add(&R::points, "points", "", "Named spots, such as a muzzle.");
        t.add(&R::meshes, "meshes", "", "Drawn under the images.").addedIn(2);
        t.add(&R::images, "images", "", "Drawn in this order.");
        t.add(&R::fixtures, "fixtures", "", "Beside the body's own.").alwaysWritten();
        t.add(&R::shapes, "shapes", "",
              "Those that differ in this frame from their entry in the body's `shapes`.")
            .addedIn(2);
        t.add(&R::move, "move", "Move",
              "How far the body goes during the frame, as it faces. An axis with 0 is left to physics.")
            .measured(Unit::Meters)
            .within(100)
            .addedIn(2);
        t.add(&R::links, "links", "", "Buttons that lead to other animations.").addedIn(2);
        t.add(&R::inBetweens, "inBetweens", "", "The frame itself and then these share its steps evenly.")
            .addedIn(2);
        t.add(&R::inBetweensBack, "inBetweensBack", "", "The same, on a ping-pong's way back.").addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<LevelAnimation>) {
    using R = LevelAnimation;
    return declareFields<R>("animation", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::mode, "mode", "", "How it goes on after its last frame.").alwaysWritten();
        t.add(&R::plays, "plays", "Times",
              "How often it runs through; each way of a ping-pong counts. 0 sets no limit.")
            .within(0, 1e6)
            .addedIn(2);
        t.add(&R::next, "next", "Then",
              "Follows when this one has ended. With no limit on Times, that is after one.")
            .names(Reference::Animation)
            .addedIn(2);
        t.add(&R::frames, "frames", "", "In the order of playing.").alwaysWritten();
    });
}

} // namespace boxwright
