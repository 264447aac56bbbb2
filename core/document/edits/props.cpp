#include "core/document/edits/props.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/ground.h"

#include <random>

namespace boxwright {
namespace {

constexpr double maxPropsInStroke = 2000;

struct PropPlace {
    Vec2 position;
    double slope = 0;
};

int gapsAlong(double length, double spacing) {
    if (!(length / spacing < maxPropsInStroke))
        throw EditError("That would be more than 2,000 at once. Space them wider, or lay a shorter stretch.");
    return static_cast<int>(length / spacing + 1e-6);
}

std::vector<PropPlace> placesInRow(const PropStroke& stroke) {
    const Vec2 way = normalized(stroke.to - stroke.from);
    std::vector<PropPlace> places;
    for (int i = 0; i <= gapsAlong(distance(stroke.from, stroke.to), stroke.spacing); ++i)
        places.push_back({stroke.from + way * (i * stroke.spacing), angleOf(way.x < 0 ? -way : way)});
    return places;
}

/// Part of a circle, with one at each end.
std::vector<PropPlace> placesInArc(const PropStroke& stroke) {
    const Vec2 chord = stroke.to - stroke.from;
    const double sweep = 4 * std::atan(2 * stroke.rise) * (chord.x < 0 ? 1 : -1);
    if (std::abs(sweep) < 1e-6 || length(chord) < 1e-6)
        return placesInRow(stroke);
    const Vec2 center = stroke.from + chord / 2 + leftOf(chord) / (2 * std::tan(sweep / 2));
    const int gaps = std::max(
        gapsAlong(std::abs(sweep) * distance(center, stroke.from) + stroke.spacing / 2, stroke.spacing), 1);
    std::vector<PropPlace> places;
    for (int i = 0; i <= gaps; ++i) {
        const double turn = sweep * i / gaps;
        places.push_back({center + rotated(stroke.from - center, turn),
                          angleOf(chord.x < 0 ? -chord : chord) - sweep / 2 + turn});
    }
    return places;
}

/// From 0 to 1. The standard's distributions differ between libraries; its generators do not.
double nextShare(std::mt19937& random) {
    return static_cast<double>(random()) / 4294967296.0;
}

std::vector<PropPlace> placesOnGround(const EditState& state, const PropStroke& stroke) {
    constexpr double jitter = 0.7; // Of the spacing.
    const double span = stroke.to.x - stroke.from.x;
    const Ground ground(state.document, layerCalled(state.document, state.currentLayer).parallax,
                        std::min(stroke.from.x, stroke.to.x) - stroke.spacing,
                        std::max(stroke.from.x, stroke.to.x) + stroke.spacing);
    std::mt19937 random(static_cast<std::uint32_t>(stroke.seed) ^ 0x5bd1e995U);
    std::vector<PropPlace> places;
    for (int i = 0; i <= gapsAlong(std::abs(span), stroke.spacing); ++i) {
        const double along = (i + (i > 0 ? jitter * (nextShare(random) - 0.5) : 0)) * stroke.spacing;
        const double height = std::lerp(stroke.from.y, stroke.to.y, span == 0 ? 0 : along / std::abs(span));
        if (const std::optional<Footing> footing =
                ground.nearestTo({stroke.from.x + std::copysign(along, span), height}))
            places.push_back({footing->point, footing->slope});
    }
    if (places.empty())
        throw EditError("There is no ground above or below to scatter on.");
    return places;
}

/// Just behind the current layer's instances and moving bodies, which scenery should not hide.
std::optional<double> orderBehindActors(const EditState& state) {
    constexpr double stride = 0.001;
    const std::string& layer = layerCalled(state.document, state.currentLayer).id;
    double rearmost = INFINITY;
    for (const ProjectItem& item : state.document.items)
        if (const Body* body = item.as<Body>();
            (item.is<Instance>() || (body && body->type != BodyType::Static)) &&
            layerOf(state.document, item).id == layer)
            rearmost = std::min(rearmost, item.order());
    double behind = rearmost - 1;
    for (const ProjectItem& item : state.document.items)
        if (item.order() < rearmost)
            behind = std::max(behind, item.order());
    return std::isfinite(rearmost) ? std::optional(tidy(behind + std::min(stride, (rearmost - behind) / 2)))
                                   : std::nullopt;
}

} // namespace

std::span<const Option> optionsOf(Tag<PropPattern>) {
    static constexpr std::array<Option, 3> options{{{"row", "Row"}, {"arc", "Arc"}, {"scatter", "Scatter"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<Prop>) {
    return declareFields<Prop>("prop", [](FieldTableBuilder<Prop>& t) {
        t.add(&Prop::prefab, "prefab", "Prefab", "Its id. A prop has this or a file.");
        t.add(&Prop::file, "file", "Picture", "Its path.");
        t.add(&Prop::foot, "foot", "Foot", "From its origin down to where it stands.")
            .measured(Unit::Meters)
            .within(1e4);
    });
}

const FieldTable& fieldsOf(Tag<PropSettings>) {
    using R = PropSettings;
    return declareFields<R>("props", [](FieldTableBuilder<R>& t) {
        t.add(&R::pattern, "pattern", "Pattern",
              "Scatter stands them on the ground that is nearest to the drag.");
        t.add(&R::spacing, "spacing", "Spacing", "From one to the next.")
            .measured(Unit::Meters)
            .within(0.01, 1e4);
        t.add(&R::rise, "rise", "Rise", "The arc's height, as a share of its span. Negative sags.")
            .measured(Unit::Share)
            .within(2)
            .onlyIf<R>([](const R& settings) { return settings.pattern == PropPattern::Arc; });
        t.add(&R::followsSlope, "followsSlope", "Follow slope",
              "Each leans with the ground or the row. Off, they stay upright.");
        t.add(&R::sizeVariation, "sizeVariation", "Vary size",
              "Each is larger or smaller by up to this much.")
            .measured(Unit::Share)
            .within(0, 0.9);
        t.add(&R::flips, "flips", "Flip some", "Mirrors about half of them.");
        t.add(&R::seed, "seed", "Seed",
              "Each seed gives other sizes, flips and choices, and always the same ones.")
            .within(0, 1e9);
    });
}

const FieldTable& fieldsOf(Tag<PropStroke>) {
    using R = PropStroke;
    return declareFields<R>("parameters", [](FieldTableBuilder<R>& t) {
        t.add(&R::props, "props", "Props", "Each place gets one of them, at random.").required();
        t.add(&R::from, "from", "From", "In the world.").measured(Unit::Meters).within(maxWorldCoordinate);
        t.add(&R::to, "to", "To", "In the world.").measured(Unit::Meters).within(maxWorldCoordinate);
        t.include<PropSettings>();
        t.add(&R::angle, "angle", "Angle", "Turns each of them.")
            .measured(Unit::Radians)
            .within(greatestAngle);
        t.add(&R::mirrored, "mirrored", "Mirrored", "Mirrors each of them.");
    });
}

void layProps(EditState& state, const PropStroke& stroke) {
    if (stroke.props.empty())
        throw EditError("Choose a picture in the Art panel, or a prefab in the Prefabs panel.");
    if (const Layer& layer = layerCalled(state.document, state.currentLayer); !layer.visible || layer.locked)
        throw EditError("The current layer is hidden or locked. Click another in the outliner.");
    const bool stands = stroke.pattern == PropPattern::Scatter;
    std::mt19937 random(static_cast<std::uint32_t>(stroke.seed));
    std::vector<ProjectItem> items;
    Body pictures;
    for (const PropPlace& place : stands                               ? placesOnGround(state, stroke)
                                  : stroke.pattern == PropPattern::Arc ? placesInArc(stroke)
                                                                       : placesInRow(stroke)) {
        const Prop& prop = stroke.props[static_cast<std::size_t>(nextShare(random) *
                                                                 static_cast<double>(stroke.props.size()))];
        const double scale = std::round(100 * (1 + stroke.sizeVariation * (2 * nextShare(random) - 1))) / 100;
        const bool isMirrored = (nextShare(random) < 0.5 && stroke.flips) != stroke.mirrored;
        const double lean = stroke.followsSlope ? place.slope : 0;
        const Vec2 position = tidy(place.position + rotated({0, stands ? prop.foot * scale : 0}, lean));
        const double angle = tidyAngle(lean + stroke.angle);
        if (const Prefab* prefab = findPrefab(state.document, prop.prefab)) {
            Instance instance;
            instance.prefab = prop.prefab;
            instance.name = prefab->name.empty() ? prop.prefab : prefab->name;
            std::tie(instance.position, instance.angle, instance.mirrored, instance.scale) =
                std::tie(position, angle, isMirrored, scale);
            items.emplace_back(std::move(instance));
            continue;
        }
        if (prop.file.empty())
            throw EditError("There is no prefab " + json::inQuotes(prop.prefab) + '.');
        const std::string stem = utf8FromPath(pathFromUtf8(prop.file).stem());
        if (pictures.images.empty())
            std::tie(pictures.name, pictures.position) = std::tie(stem, position);
        pictures.images.push_back({{.id = stem + '-' + std::to_string(pictures.images.size() + 1),
                                    .file = prop.file,
                                    .center = tidy(position - pictures.position),
                                    .angle = angle,
                                    .scale = {isMirrored ? -scale : scale, scale}}});
    }
    const bool hasPictures = !pictures.images.empty();
    const std::optional<double> order = stands && hasPictures ? orderBehindActors(state) : std::nullopt;
    if (hasPictures)
        items.emplace_back(std::move(pictures));
    const std::vector<ItemId> ids = addItems(state, std::move(items));
    if (order)
        state.document.items.update(ids.back(), [&](ProjectItem& scenery) { scenery.order() = *order; });
}

} // namespace boxwright
