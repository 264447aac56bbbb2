// Lays prefabs and pictures in rows and arcs, or scatters them over the ground.
#pragma once
#include "core/document/history.h"

namespace boxwright {

/// A prefab or a picture.
struct Prop {
    std::string prefab;
    std::string file;
    double foot = 0; ///< m from its origin down to where it stands.
    bool operator==(const Prop&) const = default;
};

enum class PropPattern { Row, Arc, Scatter };

struct PropSettings {
    PropPattern pattern = PropPattern::Row;
    double spacing = 1; ///< m
    double rise = 0.3;  ///< Of an arc, as a share of its span.
    bool followsSlope = false;
    double sizeVariation = 0; ///< Each is larger or smaller by up to this share.
    bool flips = false;
    int seed = 1;
    bool operator==(const PropSettings&) const = default;
};

struct PropStroke : PropSettings {
    std::vector<Prop> props; ///< Each place gets one of them, at random.
    Vec2 from;
    Vec2 to;
    double angle = 0; ///< These two are for all of them.
    bool mirrored = false;
    bool operator==(const PropStroke&) const = default;
};

std::span<const Option> optionsOf(Tag<PropPattern>);
const FieldTable& fieldsOf(Tag<Prop>);
const FieldTable& fieldsOf(Tag<PropSettings>);
const FieldTable& fieldsOf(Tag<PropStroke>);

/// Prefabs become instances, and pictures the images of one new body, on the current layer. Equal strokes
/// give equal results, and a longer row or scatter begins as a shorter one does.
void layProps(EditState& state, const PropStroke& stroke);

} // namespace boxwright
