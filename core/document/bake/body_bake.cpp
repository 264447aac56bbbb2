#include "core/document/bake/body_bake.h"

#include "core/document/bake/frame_bake.h"
#include "core/document/bake/frame_problems.h"
#include "core/document/bake/reference_problems.h"
#include "core/document/bake/shape_baker.h"
#include "core/document/bake/tile_bake.h"
#include "core/document/edits/transform.h"
#include "core/document/frames/animations.h"
#include "core/document/paths/path_problems.h"
#include "core/geometry/chains.h"
#include "core/runtime/level/hill_chains.h"

#include <boxwright/safe_polygon.h>

namespace boxwright {
namespace {

/// The first stretch is of whole hills, and goes down to the depth at its left end.
void addEndless(const Hills& hills, Fixture fixture, LevelBody& body) {
    std::vector<Hill> all;
    for (HillSequence sequence(hills); all.empty() || all.back().start < hills.length;)
        all.push_back(sequence.next());
    ChainPiece chain = chainOfHills(all, 0, all.size() - 1, hills.start);
    chain.points.push_back(hills.start - Vec2{0, hills.depth});
    chain.next = chain.points.back() + Vec2{1, 0};
    body.endless.push_back(
        {hills, fixture.shape, hills.start, static_cast<int>(all.size()) - 1, hills.follows});
    body.fixtures.emplace_back(std::move(fixture)).piece = transformed(std::move(chain), Affine());
}

/// Gives the places the item's id, and takes their points to the world.
void placeFindings(Findings& findings, const ItemId& id, const Affine& toWorld) {
    dropRepeats(findings.problems);
    const Place::Item item{"body", id.text};
    for (Problem& problem : findings.problems) {
        problem.place.items.insert(problem.place.items.begin(), item);
        if (problem.place.point)
            problem.place.point = toWorld(*problem.place.point);
    }
    for (OutsideReference& reference : findings.references)
        reference.place.items.insert(reference.place.items.begin(), item);
}

BakedBody bakeMarker(const Document& document, Marker marker, PiecesMemo& pieces) {
    BakedBody baked;
    ShapeBaker shapes(document, pieces, false, baked);
    const Affine toWorld = transformOf(marker.position, marker.angle, marker.mirrored);
    // The slash in the id of an instance's part is by design.
    const ItemId id = std::exchange(marker.id, {"own"});
    shapes.checkValues(fieldsOf(Tag<Marker>{}), &marker);
    checkProperties(document, marker.properties, {}, baked.problems);
    if (!hasErrors(baked.problems))
        for (const Shape& shape : marker.shapes)
            shapes.checkOutline(shape);
    if (!hasErrors(baked.problems)) {
        baked.marker =
            LevelMarker{marker, id.text, marker.name, marker.position, marker.angle, {}, marker.limitsCamera};
        for (const Vec2 point :
             marker.shapes.empty() ? Ring() : outlineOf(marker.shapes.front().geometry).outer)
            baked.marker->outline.push_back(tidy(toWorld(point)));
    }
    placeFindings(baked, id, toWorld);
    return baked;
}

class BodyBaker {
public:
    BodyBaker(const Document& document, const Body& body, ShapeMemos& memos)
        : m_document(document), m_body(body), m_shapes(document, memos.pieces, isDynamic(body), m_baked) {
        static const auto none = std::make_shared<const BakedFrames>();
        const auto bake = [&](const auto& key) {
            return std::make_shared<const BakedFrames>(bakeFrames(document, key, memos.pieces));
        };
        m_baked.frames = body.animations.empty()
                             ? none
                             : memos.frames.get(std::hash<const void*>{}(body.animations.identity()),
                                                {body.animations, isDynamic(body)}, bake);
        m_frames = m_baked.frames.get();
    }

    BakedBody run() {
        if (check())
            build(m_baked.body.emplace());
        placeFindings(m_baked, m_body.id, transformOf(m_body));
        std::ranges::move(m_pathProblems, std::back_inserter(m_baked.problems));
        return std::move(m_baked);
    }

private:
    /// False if a value is so wrong that nothing can be made of the body.
    bool check() {
        Body own = m_body;
        own.animations.clear();
        // The slash in the id of an instance's part is by design. flattened() reports one in any other id.
        own.id = {"own"};
        m_shapes.checkValues(fieldsOf(Tag<Body>{}), &own);
        checkProperties(m_document, m_body.properties, {}, m_baked.problems);
        checkAnimationSlots(m_body, m_baked.problems);
        checkRootMotion(m_body, m_baked.problems);
        checkSolidFrames(m_body, m_baked.problems);
        std::ranges::copy(m_frames->references, std::back_inserter(m_baked.references));
        if (!hasErrors(m_baked.problems))
            for (const Shape& shape : m_body.shapes)
                m_shapes.checkOutline(shape);
        if (m_frames->hasBadValues)
            std::ranges::copy(m_frames->problems, std::back_inserter(m_baked.problems));
        if (m_body.path && !hasErrors(m_baked.problems))
            m_pathProblems = checkPath(m_body, std::max(m_document.world.stepRate, 1));
        return !hasErrors(m_baked.problems) && !hasErrors(m_pathProblems);
    }

    void build(LevelBody& baked) {
        static_cast<BodySettings&>(baked) = m_body;
        baked.id = m_body.id.text;
        baked.images = {m_body.images.begin(), m_body.images.end()};
        if (m_body.path && !m_body.path->muted)
            baked.path = bakePath(*m_body.path);
        if (m_body.path || (!m_body.parent.empty() && !isDynamic(m_body)))
            baked.type = BodyType::Kinematic;
        Mass own;
        for (const Shape& shape : m_body.shapes) {
            m_shapes.noteLook(shape);
            if (!hasPhysics(shape))
                continue;
            m_shapes.noteData(shape);
            if (const auto* hills = std::get_if<Hills>(&shape.geometry); hills && hills->endless)
                addEndless(*hills, m_shapes.fixtureOf(shape), baked);
            else if (mergesAsTerrain(m_body, shape))
                m_baked.terrain.push_back(m_shapes.terrainShapeOf(m_body, shape));
            else
                own = own + m_shapes.addPieces(shape, baked.fixtures, !hasMass(m_body));
        }
        addFrames(own, baked);
        for (const Shape& shape : m_baked.shapesWithData)
            if (const auto listed = std::ranges::find(baked.shapes, shape.id.text, &LevelShape::id);
                listed == baked.shapes.end())
                baked.shapes.push_back(dataOf(shape));
            else
                listed->enabled = listed->enabled && shape.enabled;
        const std::size_t starting = startingAnimation(m_body);
        const bool hasFrame = starting < m_frames->masses.size() && !m_frames->masses[starting].empty();
        if (hasMass(m_body))
            setMass(own + (hasFrame ? m_frames->masses[starting].front() : Mass()), baked);
    }

    void addFrames(const Mass& own, LevelBody& baked) {
        baked.animations = m_frames->animations;
        if (!m_frames->shapeWithLook.empty())
            m_baked.shapeWithLook = m_frames->shapeWithLook;
        std::ranges::copy(m_frames->problems, std::back_inserter(m_baked.problems));
        std::ranges::copy(m_frames->shapesWithData, std::back_inserter(m_baked.shapesWithData));
        for (std::size_t a = 0; a < m_body.animations.size(); ++a) {
            const Animation& animation = m_body.animations[a];
            for (std::size_t f = 0; f < animation.frames.size(); ++f) {
                for (const Shape& shape : animation.frames[f].shapes)
                    if (std::ranges::count(m_body.shapes, shape.id, &Shape::id) > 0)
                        m_baked.problems.push_back({Severity::Error,
                                                    placeOfFrame(animation, animation.frames[f]),
                                                    "The id " + json::inQuotes(shape.id.text) +
                                                        " is also that of one of the body's own shapes.",
                                                    "Rename one of the two."});
                if (const Mass mass = own + m_frames->masses[a][f];
                    m_body.massFollowsFrames && isDynamic(m_body) && mass.mass >= leastMass)
                    setMass(mass, baked.animations[a].frames[f]);
            }
        }
        baked.animations.share();
    }

    void setMass(const Mass& computed, MassSettings& baked) {
        const Body& body = m_body;
        baked.mass = body.mass.value_or(computed.mass);
        baked.center = body.center.value_or(tidy(computed.center));
        // Without shapes to go by, it turns like a ring of 1 m.
        baked.inertia =
            body.inertia.value_or(baked.mass * (computed.mass > 0 ? computed.inertia / computed.mass : 1));
        if (baked.mass < leastMass) {
            m_baked.problems.push_back(
                {Severity::Error,
                 {},
                 isDynamic(body) ? "This dynamic body has no mass." : "This soft platform has no mass.",
                 "Give it a solid shape with some density, or set its mass."});
        } else if (const double least = minInertia(baked.mass, baked.center);
                   baked.inertia < least && !body.fixedRotation && isDynamic(body)) {
            baked.inertia = least;
            m_baked.problems.push_back(
                {Severity::Warning,
                 {},
                 "The mass is so compact and so far from the origin that Box2D needs more "
                 "inertia, and it spins less freely.",
                 "Move the origin to the center of mass."});
        }
    }

    const Document& m_document;
    const Body& m_body;
    BakedBody m_baked;
    ShapeBaker m_shapes;
    const BakedFrames* m_frames = nullptr;
    Problems m_pathProblems; ///< Their places have the body already.
};

BakedBody bakeBody(const Document& document, const Body& body, ShapeMemos& memos) {
    if (!body.mirrored || !isTerrain(body))
        return BodyBaker(document, body, memos).run();
    // Terrain is merged in the world, so its mirroring must be in its shapes.
    Body unmirrored = body;
    transformParts(unmirrored, Affine::scale({-1, 1}, {}));
    unmirrored.mirrored = false;
    return BodyBaker(document, unmirrored, memos).run();
}

BakedBody bakeTiles(const Document& document, const Tiles& layer, ShapeMemos& memos) {
    BakedBody baked = bakeBody(document, bodyOf(layer), memos);
    BakedBody grid;
    Tiles own;
    own.id = {"own"};
    own.tiles = layer.tiles;
    ShapeBaker(document, memos.pieces, false, grid).checkValues(fieldsOf(Tag<Tiles>{}), &own);
    placeFindings(grid, layer.id, {});
    std::ranges::move(grid.problems, std::back_inserter(baked.problems));
    std::ranges::move(grid.references, std::back_inserter(baked.references));
    if (hasErrors(baked.problems))
        baked.body.reset();
    else
        baked.body->tiles = layer.tiles;
    return baked;
}

} // namespace

BakedBody bakeItem(const Document& document, std::shared_ptr<const ProjectItem> item, ShapeMemos& memos) {
    // Notes are not exported, and an instance is baked as its parts.
    BakedBody baked =
        item->visit([&](const Body& body) { return bakeBody(document, body, memos); },
                    [&](const Marker& marker) { return bakeMarker(document, marker, memos.pieces); },
                    [](const Note&) { return BakedBody(); }, [](const Instance&) { return BakedBody(); },
                    [&](const Tiles& layer) { return bakeTiles(document, layer, memos); });
    baked.source = std::move(item);
    return baked;
}

} // namespace boxwright
