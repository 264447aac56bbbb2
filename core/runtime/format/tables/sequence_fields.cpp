#include "core/runtime/format/tables/sequence_fields.h"

#include "core/runtime/format/tables/level_fields.h"

namespace boxwright {

const FieldTable& fieldsOf(Tag<TrackKey>) {
    return declareFields<TrackKey>("track key", [](FieldTableBuilder<TrackKey>& t) {
        t.add(&TrackKey::time, "time", "Time", "From the start of the sequence.")
            .measured(Unit::Seconds)
            .within(0, greatestPathTime)
            .required();
        t.add(&TrackKey::value, "value", "", "As the keyed field itself is written.").required();
        t.include<Easing>();
    });
}

const FieldTable& fieldsOf(Tag<TrackTarget>) {
    using R = TrackTarget;
    return declareFields<R>("track", [](FieldTableBuilder<R>& t) {
        t.add(&R::body, "body", "Body", "Whose field it keys. Click, then pick it on the canvas.")
            .names(Reference::Body)
            .onlyIf<R>([](const R& target) { return target.joint.empty() || !target.body.empty(); });
        t.add(&R::joint, "joint", "Joint", "Whose field it keys. Click, then pick it on the canvas.")
            .names(Reference::Joint)
            .onlyIf<R>([](const R& target) { return !target.joint.empty(); });
        t.add(&R::shape, "shape", "Shape", "The name of a shape of that body.")
            .onlyIf<R>([](const R& target) { return !target.shape.empty(); });
        t.add(&R::key, "key", "",
              "A key of that item, such as enabled, zone/acceleration or properties/NAME.")
            .required();
    });
}

const FieldTable& fieldsOf(Tag<LevelTrack>) {
    return declareFields<LevelTrack>("track", [](FieldTableBuilder<LevelTrack>& t) {
        t.include<TrackTarget>();
        t.add(&LevelTrack::keys, "keys", "", "In rising time. Until the first, the item's own value holds.")
            .alwaysWritten();
    });
}

const FieldTable& fieldsOf(Tag<Cue>) {
    return declareFields<Cue>("cue", [](FieldTableBuilder<Cue>& t) {
        t.borrow(fieldsOf(Tag<TrackKey>{}), "time", &Cue::time);
        t.add(&Cue::name, "name", "Name", "The game gets an event of this name.").required();
        t.add(&Cue::soundFile, "soundFile", "Sound", "A WAV or Ogg file that plays with it.")
            .names(Reference::Sound);
    });
}

const FieldTable& fieldsOf(Tag<SequenceSettings>) {
    using R = SequenceSettings;
    return declareFields<R>("sequence", [](FieldTableBuilder<R>& t) {
        t.add(&R::name, "name", "Name", "What the timeline calls it. Games know it by its id, which stays.");
        t.add(&R::duration, "duration", "Duration", "Of one pass, at a speed of 100%.")
            .measured(Unit::Seconds)
            .within(leastSequenceDuration, greatestPathTime)
            .alwaysWritten();
        t.add(&R::speed, "speed", "Speed", "Retimes its tracks, cues, paths and animations together.")
            .measured(Unit::Share)
            .within(leastSequenceSpeed, greatestSequenceSpeed);
        const FieldTable& path = fieldsOf(Tag<PathSettings>{});
        t.borrow(path, "mode", &R::mode);
        t.borrow(path, "start", &R::start).help =
            "At once, when something steps on one of its paths, or when a trigger or the game plays it.";
        t.borrow(path, "phase", &R::phase);
        t.add(&R::cues, "cues", "", "Named moments that reach the game as events.");
    });
}

const FieldTable& fieldsOf(Tag<LevelSequence>) {
    return declareFields<LevelSequence>("sequence", [](FieldTableBuilder<LevelSequence>& t) {
        t.writeOneKeyPerLine();
        t.addId(&LevelSequence::id).allowsSlash = true;
        t.include<SequenceSettings>();
        t.add(&LevelSequence::tracks, "tracks", "", "Each keys one field.");
    });
}

const FieldTable& fieldsOf(Tag<KeyedShape>) {
    return declareFields<KeyedShape>("shape", [](FieldTableBuilder<KeyedShape>& t) {
        t.include<LevelShape>();
        t.borrow(fieldsOf(Tag<LevelMaterial>{}), "surfaceSpeed", &KeyedShape::surfaceSpeed).keyable();
    });
}

} // namespace boxwright
