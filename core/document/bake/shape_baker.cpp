#include "core/document/bake/shape_baker.h"

#include "core/document/bake/edge_pieces.h"
#include "core/document/bake/reference_problems.h"
#include "core/document/frames/animations.h"
#include "core/document/frames/tweens.h"
#include "core/geometry/chains.h"

#include <tuple>

namespace boxwright {
namespace {

TerrainPart terrainPartOf(const Body& body, const Shape& shape) {
    TerrainPart part;
    if (const auto* line = std::get_if<Line>(&shape.geometry))
        for (const ChainPiece& chain : chainsOf(*line))
            part.chains.push_back(transformed(chain, transformOf(body)));
    else
        part.outline = transformed(outlineOf(shape.geometry), transformOf(body));
    return part;
}

} // namespace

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

void ShapeBaker::checkValues(const FieldTable& table, const void* record) {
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

void ShapeBaker::checkOutline(const Shape& shape) {
    report(shape, checkGeometry(shape.geometry));
}

void ShapeBaker::noteLook(const Shape& shape) {
    if (shape.use != ShapeUse::Auto || shape.tint != untinted)
        m_findings.shapeWithLook = shape.id.text;
    if (!shape.enabled)
        noteData(shape);
}

void ShapeBaker::noteData(const Shape& shape) {
    const auto isAlike = [&](const Shape& known) {
        return known.id == shape.id && dataOf(known) == dataOf(shape);
    };
    if (dataOf(shape) == LevelShape{{}, {}, shape.id.text} ||
        std::ranges::any_of(m_findings.shapesWithData, isAlike))
        return;
    m_findings.shapesWithData.push_back(shape);
    checkProperties(m_document, shape.properties, {{{"shape", shape.id.text}}}, m_findings.problems);
}

Fixture ShapeBaker::fixtureOf(const Shape& shape) const {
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

Fixture ShapeBaker::fixtureOfEdge(Shape shape, const std::string& material) const {
    shape.material = material;
    shape.friction = shape.restitution = shape.surfaceSpeed = std::nullopt;
    return fixtureOf(shape);
}

TerrainShape ShapeBaker::terrainShapeOf(const Body& body, const Shape& shape) const {
    TerrainShape terrain{fixtureOf(shape), terrainPartOf(body, shape),
                         materialEdgesOf(shape.geometry, transformOf(body))};
    for (const MaterialEdge& edge : terrain.edges)
        if (std::ranges::count(terrain.edgeFixtures, edge.material, &Fixture::material) == 0)
            terrain.edgeFixtures.push_back(fixtureOfEdge(shape, edge.material));
    return terrain;
}

Mass ShapeBaker::addPieces(const Shape& shape, std::vector<Fixture>& fixtures, bool allowsChains) {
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

InBetween ShapeBaker::inBetweenOf(const Frame& between, const Frame& frame) {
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

int ShapeBaker::bitsOf(const std::vector<std::string>& ids) const {
    const std::vector<CollisionLayer> layers =
        ids.empty() ? std::vector<CollisionLayer>() : collisionLayersOf(m_document);
    int bits = 0;
    for (const std::string& id : ids)
        bits |= 1 << (id == defaultLayer
                          ? 0
                          : std::clamp(std::ranges::find(layers, id, &CollisionLayer::id)->bit, 0, 15));
    return bits;
}

void ShapeBaker::report(const Shape& shape, Problems problems) {
    for (Problem& problem : problems) {
        problem.place.items = {{"shape", shape.id.text}};
        m_findings.problems.push_back(std::move(problem));
    }
}

} // namespace boxwright
