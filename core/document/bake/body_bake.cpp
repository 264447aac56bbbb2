#include "core/document/bake/body_bake.h"

#include "core/document/bake/edge_pieces.h"
#include "core/document/bake/frame_problems.h"
#include "core/document/bake/reference_problems.h"
#include "core/document/bake/tile_bake.h"
#include "core/document/edits/transform.h"
#include "core/document/frames/animations.h"
#include "core/document/frames/tweens.h"
#include "core/document/paths/path_problems.h"
#include "core/geometry/chains.h"
#include "core/runtime/level/hill_chains.h"

#include <boxwright/safe_polygon.h>

#include <tuple>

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

TerrainPart terrainPartOf(const Body& body, const Shape& shape) {
    TerrainPart part;
    if (const auto* line = std::get_if<Line>(&shape.geometry))
        for (const ChainPiece& chain : chainsOf(*line))
            part.chains.push_back(transformed(chain, transformOf(body)));
    else
        part.outline = transformed(outlineOf(shape.geometry), transformOf(body));
    return part;
}

/// A fault that many frames share is listed once.
void dropRepeats(Problems& problems) {
    std::set<std::tuple<std::string, std::string, std::string>> seen;
    std::erase_if(problems, [&](const Problem& problem) {
        const bool isOfPart = !problem.place.idOf("shape").empty() || !problem.place.idOf("image").empty();
        return isOfPart &&
               !seen.emplace(problem.place.items.back().id, problem.place.key, problem.cause).second;
    });
}

LevelShape dataOf(const Shape& shape) {
    LevelShape data{shape, shape, shape.id.text, shape.enabled};
    if (shape.role == Role::Hit)
        std::tie(data.damage, data.knockback, data.hitStop) =
            std::tie(shape.damage, shape.knockback, shape.hitStop);
    return data;
}

/// What it finds has places without the body, and points in the body's coordinates.
class ShapeBaker {
public:
    ShapeBaker(const Document& document, PiecesMemo& pieces, bool isDynamic, Findings& findings)
        : m_document(document), m_pieces(pieces), m_isDynamic(isDynamic), m_findings(findings) {}

    /// Also notes the files and items that it names.
    void checkValues(const FieldTable& table, const void* record) {
        const std::string outside = "outside"; // Marks the problems that only carry a reference's place.
        std::set<std::string> files;
        std::size_t next = m_findings.references.size();
        Problems problems;
        checkRecord(
            table, record,
            [&](Reference reference, const std::string& target) -> std::optional<Problem> {
                if (!isPath(reference) && reference != Reference::Item && reference != Reference::Effect)
                    return checkReference(m_document, reference, target);
                if (target.empty() || (isPath(reference) && !files.insert(target).second))
                    return std::nullopt;
                m_findings.references.push_back({reference, target, {}});
                return Problem{Severity::Warning, {}, outside, {}};
            },
            problems);
        for (Problem& problem : problems) {
            problem.place.items.erase(problem.place.items.begin());
            if (problem.cause == outside)
                m_findings.references[next++].place = std::move(problem.place);
            else
                m_findings.problems.push_back(std::move(problem));
        }
    }

    void checkOutline(const Shape& shape) { report(shape, checkGeometry(shape.geometry)); }

    void noteLook(const Shape& shape) {
        if (shape.use != ShapeUse::Auto || shape.tint != untinted)
            m_findings.shapeWithLook = shape.id.text;
        if (!shape.enabled)
            noteData(shape);
    }

    void noteData(const Shape& shape) {
        const auto isAlike = [&](const Shape& known) {
            return known.id == shape.id && dataOf(known) == dataOf(shape);
        };
        if (dataOf(shape) == LevelShape{{}, {}, shape.id.text} ||
            std::ranges::any_of(m_findings.shapesWithData, isAlike))
            return;
        m_findings.shapesWithData.push_back(shape);
        checkProperties(m_document, shape.properties, {{{"shape", shape.id.text}}}, m_findings.problems);
    }

    /// It has all but its piece.
    Fixture fixtureOf(const Shape& shape) const {
        const LevelMaterial material = materialOf(m_document, shape);
        Fixture fixture;
        static_cast<ContactSettings&>(fixture) = shape;
        fixture.shape = shape.id.text;
        fixture.material = shape.material;
        fixture.friction = material.friction;
        fixture.restitution = material.restitution;
        fixture.surfaceSpeed = material.surfaceSpeed;
        fixture.traction = material.traction;
        fixture.bouncesCharacter = material.bouncesCharacter;
        fixture.speedFactor = material.speedFactor;
        fixture.rollingResistance = material.rollingResistance;
        fixture.category = shape.layers.empty() ? 1 : bitsOf(shape.layers);
        fixture.mask = 0xffff & ~bitsOf(shape.ignores);
        return fixture;
    }

    /// The shape's overrides do not reach such an edge.
    Fixture fixtureOfEdge(Shape shape, const std::string& material) const {
        shape.material = material;
        shape.friction = shape.restitution = shape.surfaceSpeed = std::nullopt;
        return fixtureOf(shape);
    }

    TerrainShape terrainShapeOf(const Body& body, const Shape& shape) const {
        TerrainShape terrain{fixtureOf(shape), terrainPartOf(body, shape),
                             materialEdgesOf(shape.geometry, transformOf(body))};
        for (const MaterialEdge& edge : terrain.edges)
            if (std::ranges::count(terrain.edgeFixtures, edge.material, &Fixture::material) == 0)
                terrain.edgeFixtures.push_back(fixtureOfEdge(shape, edge.material));
        return terrain;
    }

    /// Returns what the shape weighs. For `allowsChains`, see withEdgeMaterials().
    Mass addPieces(const Shape& shape, std::vector<Fixture>& fixtures, bool allowsChains = false) {
        ShapePieces cut = piecesOf(shape.geometry, m_pieces);
        if (m_isDynamic && !hasArea(shape.geometry) && shape.role == Role::Solid)
            cut.problems.push_back({Severity::Warning,
                                    {},
                                    "A line weighs nothing, and passes through terrain and other lines.",
                                    "Make the body static or kinematic, or draw a thin polygon."});
        report(shape, std::move(cut.problems));
        const Fixture fixture = fixtureOf(shape);
        if (edgeMaterialsOf(shape.geometry).empty() || shape.role != Role::Solid)
            for (Piece& piece : cut.pieces)
                fixtures.emplace_back(fixture).piece = std::move(piece);
        else
            for (auto& [material, piece] : withEdgeMaterials(std::move(cut.pieces), shape.geometry,
                                                             allowsChains && !shape.oneWay, m_pieces))
                fixtures.emplace_back(material.empty() ? fixture : fixtureOfEdge(shape, material)).piece =
                    std::move(piece);
        return shape.role == Role::Solid ? atDensity(cut.unitMass, materialOf(m_document, shape).density)
                                         : Mass{};
    }

    /// Its problems are not listed. A shape that cannot be cut stays as it is in `frame`.
    InBetween inBetweenOf(const Frame& between, const Frame& frame) {
        InBetween baked{{}, {between.points.begin(), between.points.end()}};
        const std::size_t problemCount = m_findings.problems.size();
        for (const Shape& shape : between.shapes) {
            if (!hasPhysics(shape))
                continue;
            const std::size_t first = baked.fixtures.size();
            if (checkGeometry(shape.geometry).empty())
                addPieces(shape, baked.fixtures);
            if (baked.fixtures.size() == first)
                addPieces(*shapeIn(frame, shape.id), baked.fixtures);
            for (Fixture& fixture : std::span(baked.fixtures).subspan(first))
                fixture.tween = shape.tween;
        }
        m_findings.problems.resize(problemCount);
        return baked;
    }

private:
    int bitsOf(const std::vector<std::string>& ids) const {
        const std::vector<CollisionLayer> layers =
            ids.empty() ? std::vector<CollisionLayer>() : collisionLayersOf(m_document);
        int bits = 0;
        for (const std::string& id : ids)
            bits |= 1 << (id == defaultLayer
                              ? 0
                              : std::clamp(std::ranges::find(layers, id, &CollisionLayer::id)->bit, 0, 15));
        return bits;
    }

    void report(const Shape& shape, Problems problems) {
        for (Problem& problem : problems) {
            problem.place.items = {{"shape", shape.id.text}};
            m_findings.problems.push_back(std::move(problem));
        }
    }

    const Document& m_document;
    PiecesMemo& m_pieces;
    bool m_isDynamic;
    Findings& m_findings;
};

/// The body lists the first data of each shape. A frame lists its shapes that have other data, or none.
void addDifferingData(const SharedList<Animation>& animations, BakedFrames& baked) {
    const auto attackOf = [](const LevelShape& data) {
        return std::tuple(data.damage, data.knockback, data.hitStop);
    };
    for (std::size_t a = 0; a < baked.animations.size() && !baked.shapesWithData.empty(); ++a)
        for (std::size_t f = 0; f < animations[a].frames.size(); ++f)
            for (const Shape& shape : animations[a].frames[f].shapes) {
                const auto first = std::ranges::find(baked.shapesWithData, shape.id, &Shape::id);
                if (first != baked.shapesWithData.end() &&
                    (static_cast<const GameData&>(shape) != *first ||
                     attackOf(dataOf(shape)) != attackOf(dataOf(*first)) ||
                     (shape.doesAnything() && static_cast<const Trigger&>(shape) != *first)))
                    baked.animations[a].frames[f].shapes.push_back(dataOf(shape));
            }
}

void addTweens(const Animation& animation, std::size_t index, ShapeBaker& shapes, LevelFrame& baked) {
    const Frame& frame = animation.frames[index];
    if (const Frame* goal = tweenGoalOf(animation, index, Heading::Onward))
        for (Fixture& fixture : baked.fixtures)
            fixture.tween = shapeIn(frame, {fixture.shape})->tween && shapeIn(*goal, {fixture.shape});
    for (const Heading heading : {Heading::Onward, Heading::Back})
        for (int number = 1; number <= inBetweenCount(animation, index, baked.steps, heading); ++number)
            (heading == Heading::Back ? baked.inBetweensBack : baked.inBetweens)
                .push_back(shapes.inBetweenOf(inBetweenFrame(animation, index, baked.steps,
                                                             heading == Heading::Back ? -number : number),
                                              frame));
}

BakedFrames bakeFrames(const Document& document, const ShapeMemos::FramesKey& key, PiecesMemo& pieces) {
    BakedFrames baked;
    ShapeBaker shapes(document, pieces, key.second, baked);
    Body holder;
    holder.id = {"frames"};
    holder.animations = key.first;
    shapes.checkValues(fieldsOf(Tag<Body>{}), &holder);
    if (!hasErrors(baked.problems))
        forEachShape(std::as_const(holder), [&](const Shape& shape) { shapes.checkOutline(shape); });
    baked.hasBadValues = hasErrors(baked.problems);
    for (const Animation& animation :
         baked.hasBadValues ? std::span<const Animation>() : std::span(key.first)) {
        const std::vector<int> steps = stepsOf(animation, document.world.stepRate);
        std::vector<LevelFrame>& frames =
            baked.animations
                .emplace_back(
                    LevelAnimation{animation.id, animation.mode, {}, animation.plays, animation.next})
                .frames;
        baked.masses.emplace_back();
        for (const Frame& frame : animation.frames) {
            frames.push_back({{},
                              steps[frames.size()],
                              {},
                              {frame.images.begin(), frame.images.end()},
                              {frame.points.begin(), frame.points.end()},
                              frame.events});
            Mass& mass = baked.masses.back().emplace_back();
            for (const Shape& shape : frame.shapes) {
                shapes.noteLook(shape);
                if (!hasPhysics(shape))
                    continue;
                shapes.noteData(shape);
                mass = mass + shapes.addPieces(shape, frames.back().fixtures);
            }
            frames.back().move = frame.move;
            frames.back().links = frame.links;
            frames.back().soundFile = frame.soundFile;
            addTweens(animation, frames.size() - 1, shapes, frames.back());
        }
        checkAnimation(animation, key.first, baked.problems);
    }
    addDifferingData(key.first, baked);
    baked.animations.share();
    dropRepeats(baked.problems);
    return baked;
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
