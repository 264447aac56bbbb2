#include "core/document/expansion.h"

#include "core/document/file/versions.h"
#include "core/document/frames/animations.h"
#include "core/document/frames/tweens.h"
#include "core/document/prefabs/instances.h"
#include "core/document/prefabs/overrides.h"
#include "core/runtime/format/limits.h"

#include <boxwright/safe_polygon.h>

#include <unordered_map>

namespace boxwright {
namespace {

constexpr double pointsPerRecord = 4; ///< What a shape, image, frame or property counts for by itself.
constexpr int maxPrefabDepth = 16;

double slicesOf(const Contour& contour, double tolerance) {
    double count = 0;
    for (std::size_t i = 0; i < contour.edgeCount(); ++i)
        count += contour.edge(i).slicesFor(tolerance);
    return count;
}

Problem pastLimit(Place place, std::string cause) {
    return {Severity::Error, std::move(place), std::move(cause), "Make it simpler, or split the level."};
}

class Measurer {
public:
    explicit Measurer(const Document& document) : m_document(document) {}

    /// It stops at the first limit that is passed.
    void add(const ProjectItem& item, double sign, Expansion& total) {
        const Size own = of(item, 0);
        total = {total.items + sign * own.items, total.points + sign * (own.points + own.framePoints)};
        check(total, {"body", item.id().text});
    }

    void addWhole(Expansion& total) {
        // Each prefab is also exported by itself.
        for (const Prefab& prefab : exportedPrefabs(m_document)) {
            const Size own = of(prefab, 0);
            total = {total.items + own.items, total.points + own.points + own.framePoints};
            check(total, {"prefab", prefab.id.text});
        }
        total.items += static_cast<double>(m_document.joints.size());
        for (const ProjectItem& item : m_document.items)
            add(item, 1, total);
    }

private:
    static void check(const Expansion& total, const Place::Item& item) {
        if (total.items > maxBodies)
            throw pastLimit({{item}}, "With this one, the level has more than 300,000 bodies and joints.");
        if (total.points > maxLevelPoints)
            throw pastLimit({{item}}, "With this one, the level has more than 5 million points once its "
                                      "curves and hills are flattened.");
    }

    static double pointsOf(const ItemId& owner, const Shape& shape) {
        const double points = pointCountOf(shape.geometry);
        if (points > maxShapePoints)
            throw pastLimit({{{"body", owner.text}, {"shape", shape.id.text}}},
                            "The shape has more than 100,000 points once it is flattened.");
        return pointsPerRecord * static_cast<double>(1 + shape.properties.size()) + points;
    }

    static double framePointsOf(const Body& body) {
        double points = 0;
        for (const Animation& animation : body.animations)
            for (const Frame& frame : animation.frames) {
                points +=
                    pointsPerRecord * static_cast<double>(1 + frame.images.size() + frame.points.size());
                // Each in-between holds all of its frame, and a ping-pong has them both ways.
                const double forms =
                    hasTweens(frame) ? 2.0 * maxTweenSteps * std::clamp(frame.duration, 0.1, 1.0) : 1;
                for (const Shape& shape : frame.shapes)
                    points += forms * pointsOf(body.id, shape);
            }
        return points;
    }

    /// A body with its parts. Instances share their prefab's frames, so those are counted apart.
    struct Size {
        double items = 0;
        double points = 0;
        double framePoints = 0; ///< Of frames that only this has.
        double sharedFramePoints = 0;
    };

    /// Each instance then needs frames of its own, which name its own parts.
    static bool namesItemsInFrames(const Body& body) {
        const auto isReference = [](const Property& property) {
            return property.kind() == PropertyKind::Reference;
        };
        bool names = false;
        for (const Animation& animation : body.animations)
            for (const Frame& frame : animation.frames)
                for (const Shape& shape : frame.shapes)
                    names = names || shape.hasActions() || std::ranges::any_of(shape.properties, isReference);
        return names;
    }

    /// Whether an override may change a frame's shape. One that names a shape of a nested instance is assumed
    /// to.
    bool overridesFrames(const Instance& instance) const {
        return std::ranges::any_of(instance.overrides, [&](const Override& override) {
            const ProjectItem* part = findPrefab(m_document, instance.prefab)->items.find({override.body});
            return !override.shape.empty() &&
                   !(part && std::ranges::count(part->shapes(), ShapeId{override.shape}, &Shape::id) > 0);
        });
    }

    Size of(const ProjectItem& item, int depth) {
        Size own{1, pointsPerRecord *
                        static_cast<double>(item.images().size() + item.gameData().properties.size())};
        for (const Shape& shape : item.shapes())
            own.points += pointsOf(item.id(), shape);
        item.visit([&](const Body& body) { addMotion(body, own); }, [](const Marker&) {}, [](const Note&) {},
                   [&](const Instance& instance) { addParts(instance, depth, own); },
                   [&](const Tiles& layer) {
                       own.points += pointsPerRecord * static_cast<double>(layer.tiles.palette.size()) +
                                     static_cast<double>(layer.tiles.runs.size());
                   });
        return own;
    }

    static void addMotion(const Body& body, Size& own) {
        own.framePoints = framePointsOf(body);
        if (body.path)
            own.points += slicesOf(contourOf(*body.path), pathTolerance) +
                          pointsPerRecord * static_cast<double>(body.path->keys.size());
    }

    void addParts(const Instance& instance, int depth, Size& own) {
        own.points += pointsPerRecord * static_cast<double>(instance.overrides.size());
        if (const Prefab* prefab = findPrefab(m_document, instance.prefab)) {
            const Size inner = of(*prefab, depth + 1);
            own.items += inner.items;
            // A curve's points grow with the root of its size.
            const double growth = std::sqrt(std::clamp(instance.scale, 1.0, greatestInstanceScale));
            own.points += inner.points * growth + overriddenPoints(instance);
            (overridesFrames(instance) || instance.scale != 1 ? own.points : own.sharedFramePoints) +=
                (inner.framePoints + inner.sharedFramePoints) * growth;
        }
    }

    /// An override can make a part's hills as fine as any.
    double overriddenPoints(const Instance& instance) const {
        const auto reshapes = [](const Override& override) {
            return !override.shape.empty() &&
                   (override.key == "length" || override.key == "wavelength" || override.key == "height");
        };
        double points = 0;
        if (std::ranges::any_of(instance.overrides, reshapes))
            for (const ProjectItem& part : unplacedPartsOf(m_document, instance).items)
                forEachShape(part, [&](const Shape& shape) { points += pointsOf(part.id(), shape); });
        return points;
    }

    /// One that contains itself counts as empty there, and baking reports it.
    Size of(const Prefab& prefab, int depth) {
        if (depth > 4 * maxPrefabDepth || !m_known.try_emplace(prefab.id).second)
            return m_known[prefab.id];
        Size sum{static_cast<double>(prefab.joints.size() + trackCountOf(prefab)), 0};
        for (const ProjectItem& item : prefab.items) {
            const Size own = of(item, depth);
            const Body* body = item.as<Body>();
            sum.items += own.items;
            sum.points += own.points;
            (body && namesItemsInFrames(*body) ? sum.points : sum.framePoints) += own.framePoints;
            sum.sharedFramePoints += own.sharedFramePoints;
        }
        return m_known[prefab.id] = sum;
    }

    const Document& m_document;
    std::unordered_map<PrefabId, Size> m_known;
};

bool mayExportOtherPrefabs(const Document& document, const Document& before, const Changes& changes) {
    const auto isUsedAnew = [&](const ItemId& id) {
        const auto prefabIn = [&](const Document& version) {
            return findInstance(version, id) ? findInstance(version, id)->prefab : "";
        };
        return prefabIn(document) != prefabIn(before);
    };
    const auto& [added, removed, changed] = changes.items;
    return document.linked &&
           (changes.definitions || std::ranges::any_of(added, isUsedAnew) ||
            std::ranges::any_of(removed, isUsedAnew) || std::ranges::any_of(changed, isUsedAnew));
}

} // namespace

double pointCountOf(const Geometry& geometry) {
    if (std::holds_alternative<Box>(geometry))
        return 4;
    if (const auto* polygon = std::get_if<Polygon>(&geometry);
        polygon && polygon->handles.empty() && polygon->holes.empty())
        return static_cast<double>(polygon->points.size());
    // A capsule's caps have the points of a circle, and working out its outline would take far longer.
    if (const auto* capsule = std::get_if<Capsule>(&geometry))
        return 2 + slicesOf(contoursOf(Circle{std::min(capsule->size.x, capsule->size.y) / 2}).front(),
                            curveTolerance);
    if (const auto* hills = std::get_if<Hills>(&geometry)) {
        const double count = std::clamp(hills->length, 0.1, maxPieceCoordinate) /
                                 std::max((hills->wavelength.x + hills->wavelength.y) / 2, 1.0) +
                             1;
        return std::ceil(
            count * (2 + std::numbers::pi / 2 *
                             std::sqrt(std::clamp(std::max(hills->height.x, hills->height.y), 0.0, 100.0) /
                                       curveTolerance)));
    }
    double count = 0;
    for (const Contour& contour : contoursOf(geometry))
        count += slicesOf(contour, curveTolerance);
    // A circle stays one piece, however it is drawn.
    return std::holds_alternative<Circle>(geometry) ? std::ceil(count / 8) : count;
}

Outcome<Expansion> expansionOf(const Document& document) {
    try {
        Expansion total;
        Measurer(document).addWhole(total);
        return {total, {}};
    } catch (const Problem& problem) {
        return {std::nullopt, {problem}};
    }
}

Outcome<Expansion> expansionOf(const Document& document, const Document& before, Expansion known) {
    const Changes changes = changesBetween(before, document);
    if (changes.affectsAllItems || mayExportOtherPrefabs(document, before, changes))
        return expansionOf(document);
    try {
        known.items +=
            static_cast<double>(document.joints.size()) - static_cast<double>(before.joints.size());
        Measurer measurer(document);
        for (const auto* ids : {&changes.items.removed, &changes.items.changed})
            for (const ItemId& id : *ids)
                measurer.add(*before.items.find(id), -1, known);
        for (const auto* ids : {&changes.items.changed, &changes.items.added})
            for (const ItemId& id : *ids)
                measurer.add(*document.items.find(id), 1, known);
        return {known, {}};
    } catch (const Problem&) {
        return expansionOf(document);
    }
}

} // namespace boxwright
