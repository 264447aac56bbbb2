#include "core/exchange/import/maps/ground.h"

#include "core/geometry/regions/regions.h"

namespace boxwright {
namespace {

/// It may be written as a text.
std::optional<double> physicsValue(const Properties& properties, const char* name) {
    if (const int* whole = findProperty<int>(properties, name))
        return *whole;
    if (const bool* flag = findProperty<bool>(properties, name))
        return *flag ? 1 : 0;
    if (const double* number = findProperty<double>(properties, name))
        return *number;
    const auto* text = findProperty<std::string>(properties, name);
    if (text && (*text == "true" || *text == "false"))
        return *text == "true" ? 1 : 0;
    bool isNumber = false;
    const double number = text ? QString::fromStdString(*text).toDouble(&isNumber) : 0;
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// A refresh hands a shape's settings on only to one whose id starts alike.
std::string stemOf(const MapPhysics& physics) {
    std::string stem = physics.isSensor ? "sensor" : physics.isOneWay ? "oneWay" : "shape";
    for (const auto& [mark, value] :
         {std::pair(":d", physics.density), {":f", physics.friction}, {":r", physics.restitution}})
        if (value)
            stem += mark + json::numberText(std::abs(*value));
    return stem;
}

/// Each row of one-way squares keeps its own upper side.
Regions unitedGround(const Regions& areas, bool isOneWay) {
    if (!isOneWay)
        return united(areas);
    Regions rows;
    Regions others;
    for (const Region& area : areas)
        (area.outer == Rect::around(area.outer).corners() ? rows : others).push_back(area);
    std::ranges::move(united(others), std::back_inserter(rows));
    return rows;
}

} // namespace

MapPhysics MapPhysics::with(const Properties& properties) const {
    const auto number = [&](const char* name, std::optional<double> outer) {
        const std::optional<double> own = physicsValue(properties, name);
        return own ? own : outer;
    };
    return {number("density", density), number("friction", friction), number("restitution", restitution),
            number("sensor", isSensor ? 1 : 0) != 0, number("oneWay", isOneWay ? 1 : 0) != 0};
}

void MapPhysics::applyTo(Shape& shape) const {
    std::tie(shape.density, shape.friction, shape.restitution) = std::tie(density, friction, restitution);
    shape.role = isSensor ? Role::Sensor : Role::Solid;
    shape.oneWay = isOneWay && !isSensor;
}

bool isPhysicsProperty(const Property& property) {
    constexpr std::array<std::string_view, 5> names{"density", "friction", "restitution", "sensor", "oneWay"};
    return std::ranges::count(names, property.id) > 0;
}

void applyPhysics(Body& body) {
    const auto* type = findProperty<std::string>(body.properties, "bodyType");
    const QString name = QString::fromStdString(type ? *type : "").toLower();
    body.type = name == "dynamic"     ? BodyType::Dynamic
                : name == "kinematic" ? BodyType::Kinematic
                                      : BodyType::Static;
    body.fixedRotation = physicsValue(body.properties, "fixedRotation").value_or(0) != 0;
    for (Shape& shape : body.shapes)
        MapPhysics().with(body.properties).with(shape.properties).applyTo(shape);
}

// It lengthens the last one if it can, which leaves the union far less to do.
void GroundPatch::addSquare(const GroundSort& sort, const Rect& exact) {
    Regions& areas = m_pieces[sort].areas;
    const Ring corners = Rect{tidy(exact.low), tidy(exact.high)}.corners();
    if (Ring* last = areas.empty() ? nullptr : &areas.back().outer;
        last && last->size() == 4 && *last == Rect::around(*last).corners() && (*last)[1] == corners[0] &&
        (*last)[2] == corners[3])
        *last = {(*last)[0], corners[1], corners[2], (*last)[3]};
    else
        areas.push_back({corners, {}});
}

void GroundPatch::addShape(const GroundSort& sort, const Geometry& geometry) {
    constexpr std::size_t maxPoints = 500'000;
    refuseOversized(geometry, {"layer", m_blank.name});
    const Region outline = outlineOf(geometry);
    if ((m_points += outline.outer.size()) > maxPoints)
        throw Problem{Severity::Error,
                      {{{"layer", m_blank.name}}},
                      "Its tiles' collision shapes have more than 500,000 points in 64 by 64 cells.",
                      {}};
    const Rect bounds = Rect::around(outline.outer);
    if (!hasArea(geometry))
        m_pieces[sort].lines.push_back(geometry);
    else if (outline.outer.size() == 4 &&
             std::abs(signedArea(outline.outer)) > bounds.size().x * bounds.size().y - 1e-9 &&
             std::min(bounds.size().x, bounds.size().y) > 1e-4)
        addSquare(sort, bounds);
    else
        std::ranges::move(repaired(outline), std::back_inserter(m_pieces[sort].areas));
}

void GroundPatch::finish(MapIntake& map) const {
    std::map<std::string, Body> bodies;
    for (const auto& [sort, pieces] : m_pieces) {
        std::vector<Geometry> geometries;
        for (const Region& region : unitedGround(pieces.areas, sort.physics.isOneWay)) {
            Polygon polygon{withoutFlatPoints(region.outer, 1e-6), region.holes, {}};
            for (Ring& hole : polygon.holes)
                hole = withoutFlatPoints(hole, 1e-6);
            geometries.push_back(transformed(polygon, Affine()));
        }
        std::ranges::copy(pieces.lines, std::back_inserter(geometries));
        for (Geometry& geometry : geometries) {
            Shape& shape = bodies.try_emplace(sort.className, m_blank).first->second.shapes.emplace_back();
            shape.id = {stemOf(sort.physics)};
            shape.geometry = std::move(geometry);
            sort.physics.applyTo(shape);
            const std::string name = idFromName(sort.className);
            if (sort.physics.isSensor && (name == "ladder" || name == "water"))
                shape.zone = Zone{name == "ladder" ? ZoneKind::Ladder : ZoneKind::Water};
        }
    }
    for (auto& [className, body] : bodies) {
        body.id.text += (className.empty() ? "-ground-" : "-ground-" + idFromName(className) + '-') +
                        std::to_string(m_corner.x()) + '_' + std::to_string(m_corner.y());
        body.name += ' ' + (className.empty() ? "ground" : className);
        body.terrain = true;
        if (!className.empty() && !body.hasTag(className))
            body.tags.push_back(className);
        map.add(std::move(body));
    }
}

} // namespace boxwright
