// Turns R.U.B.E.'s fixtures into shapes. An export has Box2D's pieces, and a project has what was drawn.
#include "core/exchange/import/joined_pieces.h"
#include "core/exchange/import/rube/values.h"
#include "core/runtime/format/limits.h"

namespace boxwright::rube {
namespace {

/// These files are from a Box2D whose chains stop what comes from either side.
Line lineThrough(Ring points, bool isLoop) {
    if (points.size() > 3 && distance(points.front(), points.back()) < 1e-4) {
        points.pop_back();
        isLoop = true;
    }
    const bool closed = isLoop && points.size() > 2;
    return {std::move(points), closed, SolidSide::Both, {}};
}

std::vector<Geometry> exportedGeometry(const JsonValue& fixture) {
    if (const JsonValue circle = fixture["circle"])
        return {Circle{numberOf(circle["radius"]), vectorOf(circle["center"])}};
    if (const JsonValue edge = fixture["edge"])
        return {lineThrough({vectorOf(edge["vertex1"]), vectorOf(edge["vertex2"])}, false)};
    for (const char* kind : {"loop", "chain"})
        if (fixture[kind])
            return {lineThrough(pointsOf(fixture[kind]["vertices"]), kind[0] == 'l')};
    if (!fixture["polygon"])
        return {};
    Ring points = pointsOf(fixture["polygon"]["vertices"]);
    return {points.size() == 2 ? Geometry(lineThrough(points, false)) : Polygon{points, {}, {}}};
}

/// A radius thickens each edge.
std::vector<Geometry> drawnGeometry(const JsonValue& fixture) {
    const Ring points = pointsOf(fixture["vertices"]);
    if (points.size() * fixture["shapes"].size() > maxShapePoints)
        fixture.refuse("A fixture has more than 100,000 points.");
    std::vector<Geometry> all;
    for (const JsonValue& shape : fixture["shapes"].items()) {
        const std::string type = shape["type"].text();
        const double radius = numberOf(shape["radius"]);
        if (type == "circle") {
            for (const Vec2 point : points)
                all.emplace_back(Circle{radius, point});
            continue;
        }
        if (type != "polygon" && type != "line" && type != "loop")
            shape["type"].refuse("Expected polygon, circle, line or loop.");
        if (type == "polygon")
            all.emplace_back(Polygon{points, {}, {}});
        else if (radius <= 0)
            all.emplace_back(lineThrough(points, type == "loop"));
        for (std::size_t i = type == "line" ? 1 : 0; radius > 0 && i < points.size(); ++i) {
            const Vec2 from = points[(i + points.size() - 1) % points.size()];
            all.emplace_back(Capsule{tidy({distance(from, points[i]) + 2 * radius, 2 * radius}),
                                     tidy(lerp(from, points[i], 0.5)), angleOf(points[i] - from)});
        }
    }
    return all;
}

} // namespace

void addFixtures(Intake& intake, const JsonValue& fixtures, const std::vector<std::string>& layerNames,
                 Body& body) {
    for (const JsonValue& fixture : fixtures.items()) {
        intake.progress(0);
        Shape shape;
        shape.id = {fixture["name"].text()};
        shape.role = fixture["sensor"].flag() ? Role::Sensor : Role::Solid;
        shape.group = fixture["filter-groupIndex"].whole();
        readProperties(fixture, shape);
        if (shape.role == Role::Solid)
            intake.setSurface(shape, {numberOf(fixture["density"]), numberOf(fixture["friction"]),
                                      numberOf(fixture["restitution"])});
        // R.U.B.E. has 32 bits, of which Box2D takes 16.
        const auto bitsOf = [&](const char* key, double fallback) {
            return static_cast<int>(std::fmod(fixture[key].number(fallback), 65536));
        };
        intake.setFilter(shape, bitsOf("filter-categoryBits", 1), bitsOf("filter-maskBits", 0xffff),
                         layerNames);
        std::vector<Geometry> all = fixture["shapes"] ? drawnGeometry(fixture) : exportedGeometry(fixture);
        if (all.empty())
            intake.note("A fixture without a shape was left out.", {"body", body.name});
        for (Geometry& geometry : all)
            body.shapes.emplace_back(shape).geometry = std::move(geometry);
    }
    if (fixtures.size() > 1 && !fixtures.items().front()["shapes"])
        joinPieces(body.shapes);
}

} // namespace boxwright::rube
