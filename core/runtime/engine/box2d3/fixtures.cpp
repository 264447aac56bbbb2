// Fixtures in Box2D 3, where each segment of a chain is a shape of its own.
#include "core/runtime/engine/box2d3/world.h"
#include "core/runtime/level/engine_limits.h"

namespace boxwright::engine {
namespace {

b2ShapeDef shapeDefinitionOf(const World& world, const FixtureOrigin& origin) {
    const Fixture& fixture = *origin.fixture;
    b2ShapeDef definition = b2DefaultShapeDef();
    definition.material = surfaceOf(origin);
    definition.density = 0;
    definition.updateBodyMass = false;
    definition.isSensor = fixture.role != Role::Solid;
    // The game's own sensors see the level's solids. The level's sensors are the runtime's to watch.
    definition.enableSensorEvents = !definition.isSensor;
    definition.enablePreSolveEvents = needsPreSolve(world, origin);
    // The 48 categories that a level does not know are left to the game.
    definition.filter = {static_cast<std::uint64_t>(fixture.category),
                         static_cast<std::uint64_t>(fixture.mask) | ~std::uint64_t{0xffff}, fixture.group};
    return definition;
}

b2ShapeId createConvex(World& world, b2BodyId body, const Outline& outline, const FixtureOrigin& origin) {
    const b2ShapeDef definition = shapeDefinitionOf(world, origin);
    const auto* polygon = std::get_if<b2Polygon>(&outline.shape);
    const auto* circle = std::get_if<b2Circle>(&outline.shape);
    const b2ShapeId shape = polygon ? b2CreatePolygonShape(body, &definition, polygon)
                                    : b2CreateCircleShape(body, &definition, circle);
    world.noteOf(shape) = {shape, &origin, polygon ? polygon->centroid : circle->center};
    return shape;
}

/// A chain cannot be a sensor, but its segments can.
b2ShapeId createSensorLine(World& world, b2BodyId body, const ChainPiece& chain,
                           const FixtureOrigin& origin) {
    const b2ShapeDef definition = shapeDefinitionOf(world, origin);
    b2ShapeId last = b2_nullShapeId;
    for (std::size_t i = chain.loop ? 0 : 1; i < chain.points.size(); ++i) {
        const b2Segment segment{toBox2d(chain.points[(i + chain.points.size() - 1) % chain.points.size()]),
                                toBox2d(chain.points[i])};
        const b2ShapeId shape = b2CreateSegmentShape(body, &definition, &segment);
        world.noteOf(shape) = {shape, &origin, {}, last};
        last = shape;
    }
    return last;
}

std::vector<b2ShapeId> segmentsOf(b2ChainId chain) {
    std::vector<b2ShapeId> segments(static_cast<std::size_t>(b2Chain_GetSegmentCount(chain)));
    b2Chain_GetSegments(chain, segments.data(), static_cast<int>(segments.size()));
    return segments;
}

b2ShapeId createChain(World& world, b2BodyId body, const ChainPiece& chain, const FixtureOrigin& origin) {
    std::vector<b2Vec2> points;
    if (!chain.loop)
        points.push_back(toBox2d(chain.previous));
    std::ranges::transform(chain.points, std::back_inserter(points), toBox2d);
    if (!chain.loop)
        points.push_back(toBox2d(chain.next));
    if (points.size() == 3) // Box2D wants four.
        points.push_back(b2Lerp(points[2], points[0], 0.5F));
    const b2ShapeDef shape = shapeDefinitionOf(world, origin);
    b2ChainDef definition = b2DefaultChainDef();
    definition.points = points.data();
    definition.count = static_cast<int>(points.size());
    definition.materials = &shape.material;
    definition.materialCount = 1;
    definition.filter = shape.filter;
    definition.isLoop = chain.loop;
    definition.enableSensorEvents = true;
    const std::vector<b2ShapeId> segments = segmentsOf(b2CreateChain(body, &definition));
    for (const b2ShapeId segment : segments) {
        world.noteOf(segment) = {segment, &origin};
        b2Shape_EnablePreSolveEvents(segment, shape.enablePreSolveEvents);
        b2Shape_SetDensity(segment, 0, false);
    }
    return segments.front();
}

double reachOfOutline(const Outline& outline) {
    if (const auto* circle = std::get_if<b2Circle>(&outline.shape))
        return b2Length(circle->center) + circle->radius;
    const b2Polygon& polygon = *std::get_if<b2Polygon>(&outline.shape);
    float most = 0;
    for (const b2Vec2 point : std::span(polygon.vertices, polygon.count))
        most = std::max(most, b2LengthSquared(point));
    return std::sqrt(most);
}

bool contains(const Outline& outline, b2Vec2 point) {
    if (const auto* circle = std::get_if<b2Circle>(&outline.shape))
        return b2PointInCircle(point, circle);
    const b2Polygon& polygon = *std::get_if<b2Polygon>(&outline.shape);
    for (int i = 0; i < polygon.count; ++i)
        if (b2Dot(polygon.normals[i], b2Sub(point, polygon.vertices[i])) > 0)
            return false;
    return true;
}

} // namespace

Outline convexOutline(const PolygonPiece& polygon) {
    std::array<b2Vec2, B2_MAX_POLYGON_VERTICES> points{};
    std::ranges::transform(polygon.points, points.begin(), toBox2d);
    const b2Hull hull = b2ComputeHull(points.data(), static_cast<int>(polygon.points.size()));
    return {b2MakePolygon(&hull, 0)};
}

Outline convexOutline(const CirclePiece& circle) {
    return {b2Circle{toBox2d(circle.center), toFloat(circle.radius)}};
}

std::shared_ptr<const Outline> outlineOf(const Piece& piece) {
    if (const auto* polygon = std::get_if<PolygonPiece>(&piece))
        return std::make_shared<const Outline>(convexOutline(*polygon));
    const auto* circle = std::get_if<CirclePiece>(&piece);
    return circle ? std::make_shared<const Outline>(convexOutline(*circle)) : nullptr;
}

Shape createFixture(World& world, Body body, const Piece& piece, const FixtureOrigin& origin) {
    keepWithinReach(world, body.native(), reachOf(piece));
    return std::visit(
        [&]<class Kind>(const Kind& kind) {
            if constexpr (std::is_same_v<Kind, ChainPiece>)
                return (origin.fixture->role == Role::Solid ? createChain : createSensorLine)(
                    world, body.native(), kind, origin);
            else
                return createConvex(world, body.native(), convexOutline(kind), origin);
        },
        piece);
}

void destroyFixture(World& world, Shape shape) {
    if (b2Shape_GetType(shape.native()) == b2_chainSegmentShape) {
        const b2ChainId chain = b2Shape_GetParentChain(shape.native());
        for (const b2ShapeId segment : segmentsOf(chain))
            world.noteOf(segment) = {};
        return b2DestroyChain(chain);
    }
    while (shape) {
        b2DestroyShape(shape.native(), false);
        shape = std::exchange(world.noteOf(shape.native()), {}).nextSegment;
    }
}

Shape reshapeFixture(World& world, Shape handle, const Outline& outline) {
    const b2ShapeId shape = handle.native();
    const b2BodyId body = b2Shape_GetBody(shape);
    const ShapeNote note = world.noteOf(shape);
    keepWithinReach(world, body, reachOfOutline(outline));
    // With its old centroid outside of it, a fast shape would pass through chains.
    if (!b2Shape_IsSensor(shape) && b2Body_GetType(body) == b2_dynamicBody &&
        !contains(outline, note.centroid)) {
        void* userData = b2Shape_GetUserData(shape);
        destroyFixture(world, shape);
        const b2ShapeId made = createConvex(world, body, outline, *note.origin);
        b2Shape_SetUserData(made, userData);
        return made;
    }
    if (const auto* polygon = std::get_if<b2Polygon>(&outline.shape))
        b2Shape_SetPolygon(shape, polygon);
    else
        b2Shape_SetCircle(shape, std::get_if<b2Circle>(&outline.shape));
    return shape;
}

/// Box2D 3 does this as each shape is changed.
void refreshBounds(Body) {}

void refreshSurfaces(World& world, Body body, Shape only) {
    forEachShape(body, [&](Shape shape) {
        if (const FixtureOrigin* origin = !only || shape == only ? originOf(world, shape) : nullptr)
            b2Shape_SetSurfaceMaterial(shape.native(), surfaceOf(*origin));
    });
}

const FixtureOrigin* originOf(const World& world, Shape shape) {
    const auto index = static_cast<std::size_t>(shape.native().index1);
    return index < world.shapeNotes.size() && world.shapeNotes[index].shape == shape
               ? world.shapeNotes[index].origin
               : nullptr;
}

Piece pieceOf(Shape handle) {
    const b2ShapeId shape = handle.native();
    if (b2Shape_GetType(shape) == b2_circleShape)
        return CirclePiece{b2Shape_GetCircle(shape).radius, fromBox2d(b2Shape_GetCircle(shape).center)};
    if (b2Shape_GetType(shape) == b2_polygonShape) {
        const b2Polygon polygon = b2Shape_GetPolygon(shape);
        PolygonPiece piece;
        for (const b2Vec2 point : std::span(polygon.vertices, polygon.count))
            piece.points.push_back(fromBox2d(point));
        return piece;
    }
    const b2Segment line = b2Shape_IsSensor(shape) ? b2Shape_GetSegment(shape) : b2Segment();
    const b2ChainSegment edge = b2Shape_IsSensor(shape) ? b2ChainSegment{line.point1, line, line.point2}
                                                        : b2Shape_GetChainSegment(shape);
    return ChainPiece{{fromBox2d(edge.segment.point1), fromBox2d(edge.segment.point2)},
                      false,
                      fromBox2d(edge.ghost1),
                      fromBox2d(edge.ghost2)};
}

void forEachShape(Body body, FunctionRef<void(Shape)> visit) {
    for (const b2ShapeId shape : shapesOf(worldOf(body), body.native()))
        visit(shape);
}

} // namespace boxwright::engine
