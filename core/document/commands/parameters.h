// The parameters of commands. Their field tables say what each means, and give its unit and range.
#pragma once
#include "core/runtime/format/tables/frame_fields.h"

namespace boxwright::parameters {

struct None {
    bool operator==(const None&) const = default;
};

struct Growth {
    double distance = 0.1;
    bool operator==(const Growth&) const = default;
};

struct Rounding {
    double radius = 0.25;
    bool operator==(const Rounding&) const = default;
};

struct Simplifying {
    double tolerance = 0.05;
    bool operator==(const Simplifying&) const = default;
};

struct Wait {
    double seconds = 1;
    bool operator==(const Wait&) const = default;
};

struct Stretch {
    double factor = 1.2;
    bool operator==(const Stretch&) const = default;
};

struct Parent {
    std::string parent;
    bool operator==(const Parent&) const = default;
};

struct Moment {
    double seconds = 0;
    bool operator==(const Moment&) const = default;
};

struct Offset {
    Vec2 offset;
    bool operator==(const Offset&) const = default;
};

struct Position {
    Vec2 position;
    bool operator==(const Position&) const = default;
};

struct Pivot {
    std::optional<Vec2> pivot;
    bool operator==(const Pivot&) const = default;
};

struct Turning {
    std::optional<Vec2> pivot;
    double seconds = 0;
    bool setsKeys = false;
    bool operator==(const Turning&) const = default;
};

struct Name {
    std::string name;
    bool operator==(const Name&) const = default;
};

struct Link : FrameLink {};

struct NewMaterial {
    std::string name;
    std::string like;
    bool operator==(const NewMaterial&) const = default;
};

struct NewEffect {
    std::string name;
    std::string like;
    bool operator==(const NewEffect&) const = default;
};

struct NewPrefab {
    std::string name;
    Vec2 origin;
    bool operator==(const NewPrefab&) const = default;
};

struct MaterialChoice {
    std::string material;
    bool operator==(const MaterialChoice&) const = default;
};

struct MaterialRemoval {
    std::string material;
    std::string replacement;
    bool operator==(const MaterialRemoval&) const = default;
};

struct EffectChoice {
    std::string effect;
    bool operator==(const EffectChoice&) const = default;
};

struct LayerChoice {
    std::string layer;
    bool operator==(const LayerChoice&) const = default;
};

struct PrefabChoice {
    std::string prefab;
    bool operator==(const PrefabChoice&) const = default;
};

struct PrefabName {
    std::string prefab;
    std::string name;
    bool operator==(const PrefabName&) const = default;
};

struct NewInstance {
    std::string prefab;
    Vec2 position;
    double angle = 0;
    bool mirrored = false;
    bool operator==(const NewInstance&) const = default;
};

const FieldTable& fieldsOf(Tag<None>);
const FieldTable& fieldsOf(Tag<Growth>);
const FieldTable& fieldsOf(Tag<Rounding>);
const FieldTable& fieldsOf(Tag<Simplifying>);
const FieldTable& fieldsOf(Tag<Wait>);
const FieldTable& fieldsOf(Tag<Stretch>);
const FieldTable& fieldsOf(Tag<Parent>);
const FieldTable& fieldsOf(Tag<Moment>);
const FieldTable& fieldsOf(Tag<Offset>);
const FieldTable& fieldsOf(Tag<Position>);
const FieldTable& fieldsOf(Tag<Pivot>);
const FieldTable& fieldsOf(Tag<Turning>);
const FieldTable& fieldsOf(Tag<Name>);
const FieldTable& fieldsOf(Tag<Link>);
const FieldTable& fieldsOf(Tag<NewMaterial>);
const FieldTable& fieldsOf(Tag<NewEffect>);
const FieldTable& fieldsOf(Tag<NewPrefab>);
const FieldTable& fieldsOf(Tag<MaterialChoice>);
const FieldTable& fieldsOf(Tag<MaterialRemoval>);
const FieldTable& fieldsOf(Tag<EffectChoice>);
const FieldTable& fieldsOf(Tag<LayerChoice>);
const FieldTable& fieldsOf(Tag<PrefabChoice>);
const FieldTable& fieldsOf(Tag<PrefabName>);
const FieldTable& fieldsOf(Tag<NewInstance>);

} // namespace boxwright::parameters
