#include "core/document/commands/parameters.h"

namespace boxwright::parameters {

const FieldTable& fieldsOf(Tag<None>) {
    return declareFields<None>("parameters", [](FieldTableBuilder<None>&) {});
}

const FieldTable& fieldsOf(Tag<Growth>) {
    return declareFields<Growth>("parameters", [](FieldTableBuilder<Growth>& t) {
        t.add(&Growth::distance, "distance", "Distance; negative shrinks",
              "How far the outline moves outward.")
            .measured(Unit::Meters);
    });
}

const FieldTable& fieldsOf(Tag<Rounding>) {
    return declareFields<Rounding>("parameters", [](FieldTableBuilder<Rounding>& t) {
        t.add(&Rounding::radius, "radius", "Radius",
              "Of each corner. It is smaller where the edges are too short.")
            .measured(Unit::Meters)
            .within(0, 1e12);
    });
}

const FieldTable& fieldsOf(Tag<Simplifying>) {
    return declareFields<Simplifying>("parameters", [](FieldTableBuilder<Simplifying>& t) {
        t.add(&Simplifying::tolerance, "tolerance", "How far the outline may move",
              "Points that matter less than this are removed.")
            .measured(Unit::Meters)
            .within(0, 1e12);
    });
}

const FieldTable& fieldsOf(Tag<Wait>) {
    return declareFields<Wait>("parameters", [](FieldTableBuilder<Wait>& t) {
        t.add(&Wait::seconds, "seconds", "How long it stays at the selected keys",
              "Later keys are put off by as much.")
            .measured(Unit::Seconds)
            .within(0, 1e12);
    });
}

const FieldTable& fieldsOf(Tag<Stretch>) {
    return declareFields<Stretch>("parameters", [](FieldTableBuilder<Stretch>& t) {
        t.add(&Stretch::factor, "factor", "How long the selected keys then take",
              "The earliest stays where it is.")
            .measured(Unit::Share)
            .within(0.01, 100);
    });
}

const FieldTable& fieldsOf(Tag<Parent>) {
    return declareFields<Parent>("parameters", [](FieldTableBuilder<Parent>& t) {
        t.add(&Parent::parent, "parent", "Parent", "A body's id. Empty frees the selected bodies.")
            .names(Reference::Body);
    });
}

const FieldTable& fieldsOf(Tag<Moment>) {
    return declareFields<Moment>("parameters", [](FieldTableBuilder<Moment>& t) {
        t.add(&Moment::seconds, "seconds", "Time", "On the timeline.").measured(Unit::Seconds);
    });
}

const FieldTable& fieldsOf(Tag<Offset>) {
    return declareFields<Offset>("parameters", [](FieldTableBuilder<Offset>& t) {
        t.add(&Offset::offset, "offset", "Offset", "From the originals, in the world.")
            .measured(Unit::Meters);
    });
}

const FieldTable& fieldsOf(Tag<Position>) {
    return declareFields<Position>("parameters", [](FieldTableBuilder<Position>& t) {
        t.add(&Position::position, "position", "Position", "In the world.").measured(Unit::Meters);
    });
}

const FieldTable& fieldsOf(Tag<Pivot>) {
    return declareFields<Pivot>("parameters", [](FieldTableBuilder<Pivot>& t) {
        t.add(&Pivot::pivot, "pivot", "Pivot",
              "What a circle or a pendulum goes about. By default it is above the body.")
            .measured(Unit::Meters);
    });
}

const FieldTable& fieldsOf(Tag<Turning>) {
    return declareFields<Turning>("parameters", [](FieldTableBuilder<Turning>& t) {
        t.add(&Turning::pivot, "pivot", "Pivot",
              "The point that stays. By default it is the middle of the selection.")
            .measured(Unit::Meters);
        t.add(&Turning::seconds, "seconds", "Time", "A body with a path is taken where it is at this time.")
            .measured(Unit::Seconds);
        t.add(&Turning::setsKeys, "setsKeys", "Set keys",
              "A turn sets a key at that time, in place of turning the whole path.");
    });
}

const FieldTable& fieldsOf(Tag<Name>) {
    return declareFields<Name>("parameters", [](FieldTableBuilder<Name>& t) {
        t.add(&Name::name, "name", "Name", "What the designer sees.").required();
    });
}

const FieldTable& fieldsOf(Tag<Link>) {
    return declareFields<Link>("parameters", [](FieldTableBuilder<Link>& t) { t.include<FrameLink>(); });
}

const FieldTable& fieldsOf(Tag<NewMaterial>) {
    return declareFields<NewMaterial>("parameters", [](FieldTableBuilder<NewMaterial>& t) {
        t.add(&NewMaterial::name, "name", "Name", "Its id is made from it.").required();
        t.add(&NewMaterial::like, "like", "Like", "A material to copy, with its pairs.")
            .names(Reference::Material);
    });
}

const FieldTable& fieldsOf(Tag<NewEffect>) {
    return declareFields<NewEffect>("parameters", [](FieldTableBuilder<NewEffect>& t) {
        t.add(&NewEffect::name, "name", "Name", "Its id is made from it.").required();
        t.add(&NewEffect::like, "like", "Like", "An effect to copy.").names(Reference::Effect);
    });
}

const FieldTable& fieldsOf(Tag<NewPrefab>) {
    return declareFields<NewPrefab>("parameters", [](FieldTableBuilder<NewPrefab>& t) {
        t.add(&NewPrefab::name, "name", "Name", "Its id is made from it.").required();
        t.add(&NewPrefab::origin, "origin", "Origin",
              "The point in the world that becomes an instance's position.")
            .measured(Unit::Meters);
    });
}

const FieldTable& fieldsOf(Tag<MaterialChoice>) {
    return declareFields<MaterialChoice>("parameters", [](FieldTableBuilder<MaterialChoice>& t) {
        t.add(&MaterialChoice::material, "material", "Material", "Its id.")
            .required()
            .names(Reference::Material);
    });
}

const FieldTable& fieldsOf(Tag<MaterialRemoval>) {
    return declareFields<MaterialRemoval>("parameters", [](FieldTableBuilder<MaterialRemoval>& t) {
        t.add(&MaterialRemoval::material, "material", "Material", "The id of the one to delete.")
            .required()
            .names(Reference::Material);
        t.add(&MaterialRemoval::replacement, "replacement", "Replacement",
              "What its shapes get. By default they get none.")
            .names(Reference::Material);
    });
}

const FieldTable& fieldsOf(Tag<EffectChoice>) {
    return declareFields<EffectChoice>("parameters", [](FieldTableBuilder<EffectChoice>& t) {
        t.add(&EffectChoice::effect, "effect", "Effect", "Its id.").required().names(Reference::Effect);
    });
}

const FieldTable& fieldsOf(Tag<LayerChoice>) {
    return declareFields<LayerChoice>("parameters", [](FieldTableBuilder<LayerChoice>& t) {
        t.add(&LayerChoice::layer, "layer", "Layer", "Its id.").required().names(Reference::Layer);
    });
}

const FieldTable& fieldsOf(Tag<PrefabChoice>) {
    return declareFields<PrefabChoice>("parameters", [](FieldTableBuilder<PrefabChoice>& t) {
        t.add(&PrefabChoice::prefab, "prefab", "Prefab", "Its id.").required().names(Reference::Prefab);
    });
}

const FieldTable& fieldsOf(Tag<PrefabName>) {
    return declareFields<PrefabName>("parameters", [](FieldTableBuilder<PrefabName>& t) {
        t.add(&PrefabName::prefab, "prefab", "Prefab", "Its id, which stays.")
            .required()
            .names(Reference::Prefab);
        t.add(&PrefabName::name, "name", "Name", "The new one.").required();
    });
}

const FieldTable& fieldsOf(Tag<NewInstance>) {
    return declareFields<NewInstance>("parameters", [](FieldTableBuilder<NewInstance>& t) {
        t.add(&NewInstance::prefab, "prefab", "Prefab", "Its id.").required().names(Reference::Prefab);
        t.add(&NewInstance::position, "position", "Position", "Where the prefab's origin goes.")
            .measured(Unit::Meters);
        t.add(&NewInstance::angle, "angle", "Angle", "Counter-clockwise.").measured(Unit::Radians);
        t.add(&NewInstance::mirrored, "mirrored", "Mirrored", "From left to right, before it is turned.");
    });
}

} // namespace boxwright::parameters
