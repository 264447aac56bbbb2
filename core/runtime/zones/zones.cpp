#include "core/runtime/zones/zones.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

double topOf(const Piece& piece, const engine::Transform& pose, Vec2 up) {
    return std::visit(
        [&](const auto& form) {
            double top = -HUGE_VAL;
            if constexpr (requires { form.points; })
                for (const Vec2 point : form.points)
                    top = std::max(top, dot(pose.toWorld(point), up));
            else
                top = dot(pose.toWorld(form.center), up) + form.radius;
            return top;
        },
        piece);
}

} // namespace

void Zones::apply() {
    m_visits.clear();
    for (const OverlapTracker::Overlap& overlap : m_runtime.overlaps.overlaps()) {
        if (!overlap.trigger || !overlap.trigger->zone || !countsAsVisitor(overlap))
            continue;
        BodyRecord* visitor = m_runtime.handles.find(overlap.other.handle);
        const BodyRecord* owner = m_runtime.handles.find(overlap.detector.handle);
        if (visitor && owner && visitor->definition->type == BodyType::Dynamic && visitor->isEnabled())
            m_visits.push_back({visitor, owner, overlap.detector.key.second, &*overlap.trigger->zone});
    }
    std::ranges::sort(m_visits, {}, [](const Visit& visit) {
        return std::tuple(visit.visitor->serial, visit.owner->serial, visit.shape);
    });
    for (auto first = m_visits.begin(); first != m_visits.end();) {
        BodyRecord& visitor = *first->visitor;
        const auto end = std::find_if(first, m_visits.end(),
                                      [&](const Visit& visit) { return visit.visitor != &visitor; });
        const ZonesAround zones = gather({first, end});
        if (!visitor.steering || !visitor.steering->isEnabled() || !visitor.steering->takeZones(zones))
            push(visitor, zones);
        first = end;
    }
}

ZonesAround Zones::gather(std::span<const Visit> visits) {
    const Vec2 up = upAgainst(engine::gravityOf(*m_runtime.world));
    ZonesAround zones;
    bool isWet = false;
    m_gauge.begin(up);
    for (const auto& [visitor, owner, shape, zone] : visits) {
        const engine::Transform pose = engine::transformOf(owner->body);
        const Vec2 velocity = engine::velocityAt(owner->body, visitor->centerOfMass());
        if (zone->kind == ZoneKind::Wind) {
            const double facing = owner->isMirrored() ? -1 : 1;
            zones.wind =
                zones.wind + pose.directionToWorld({zone->acceleration.x * facing, zone->acceleration.y});
            continue;
        }
        isWet = isWet || zone->kind == ZoneKind::Water;
        for (const PieceSlot& slot : owner->fixtureSlots) {
            if (!slot.shape || slot.origin.shapeNumber != shape)
                continue;
            const Piece& piece = slot.origin.fixture->piece;
            if (zone->kind == ZoneKind::Water)
                m_gauge.addWater(piece, pose, *zone, velocity);
            else if (const double top = topOf(piece, pose, up); !zones.ladder || top > zones.ladder->top)
                zones.ladder = {top, velocity};
        }
    }
    if (!isWet)
        return zones;
    const BodyRecord& visitor = *visits.front().visitor;
    for (const PieceSlot& slot : visitor.fixtureSlots)
        if (slot.shape && slot.origin.fixture->role == Role::Solid)
            m_gauge.addSolid(slot.origin.fixture->piece, engine::transformOf(visitor.body));
    zones.water = m_gauge.measure();
    return zones;
}

void Zones::push(const BodyRecord& body, const ZonesAround& zones) const {
    constexpr double mostLift =
        10; // Times its weight. With more, a step would shoot a cork out of the water.
    const Submersion& water = zones.water;
    if (water.displacedMass <= 0 && zones.wind == Vec2())
        return;
    const double mass = body.mass();
    const double seconds = m_runtime.stepSeconds();
    const Vec2 lift = engine::gravityOf(*m_runtime.world) *
                      (-engine::gravityScaleOf(body.body) * std::min(water.displacedMass, mostLift * mass));
    // It takes a share of the speed, which is never more than all of it.
    const double braking = -std::expm1(-water.drag / mass * seconds) / seconds;
    const LevelBody& definition = *body.definition;
    engine::applyForce(*m_runtime.world, body.body,
                       lift + (zones.wind + (water.flow - engine::velocityOf(body.body)) * braking) * mass,
                       cross(water.center - body.centerOfMass(), lift) -
                           body.angularVelocity() * braking * definition.inertia);
}

} // namespace boxwright
