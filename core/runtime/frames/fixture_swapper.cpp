#include "core/runtime/frames/fixture_swapper.h"

#include "core/runtime/world/body_builder.h"
#include "core/runtime/world/box2d_types.h"
#include "core/runtime/world/placement.h"

#include <algorithm>
#include <utility>

namespace boxwright {
namespace {

bool canChangeInPlace(const Fixture& from, const Fixture& to) {
    return from.piece.index() == to.piece.index() && !std::holds_alternative<ChainPiece>(to.piece) &&
           static_cast<const ContactSettings&>(from) == to && from.category == to.category &&
           from.mask == to.mask;
}

struct Waker : b2QueryCallback {
    bool ReportFixture(b2Fixture* fixture) override {
        fixture->GetBody()->SetAwake(true);
        return true;
    }
};

} // namespace

FixtureSwapper::FixtureSwapper(b2Body& body, const LevelBody& definition,
                               std::shared_ptr<const PreparedPieces> frames, std::uint32_t bodySerial,
                               FixtureIndex& index, OverlapTracker& overlaps)
    : m_body(body), m_definition(definition), m_bodySerial(bodySerial), m_index(index), m_overlaps(overlaps),
      m_animator(definition), m_own(definition.fixtures), m_frames(std::move(frames)) {
    addSlots(m_own, false);
    adoptFixtures();
    addSlots(*m_frames, true);
}

void FixtureSwapper::addSlots(const PreparedPieces& pieces, bool isOfFrame) {
    const std::size_t first = m_slots.size();
    for (std::size_t i = 0; i < pieces.pieceSlots().size(); ++i) {
        const std::size_t firstOfShape = pieces.pieceSlots()[i].firstOfShape;
        const std::uint32_t serial =
            firstOfShape == i ? m_index.newSerial() : m_slots[first + firstOfShape].origin.shapeSerial;
        m_slots.push_back({.origin = {&m_definition, nullptr, m_bodySerial, serial, isOfFrame},
                           .own = isOfFrame ? nullptr : pieces.find(0, 0, i),
                           .isFirstPiece = firstOfShape == i});
    }
}

void FixtureSwapper::adoptFixtures() {
    for (b2Fixture* fixture = m_body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        const FixtureOrigin* origin = m_index.find(fixture);
        if (!origin)
            continue;
        // The first slots are those of the body's own fixtures, in their order.
        Slot& slot = m_slots[static_cast<std::size_t>(origin->fixture - m_definition.fixtures.data())];
        slot.origin = *origin;
        slot.current = &slot.own->front();
        slot.fixture = fixture;
    }
}

void FixtureSwapper::apply() {
    if (!std::exchange(m_animator.m_hasChanged, false))
        return;
    const LevelAnimation* animation = m_animator.animation();
    const bool hasRestarted = std::exchange(m_animator.m_hasRestarted, false);
    const b2Vec2 velocity = m_body.GetLinearVelocity();
    bool anyChanged = false;
    bool solidChanged = false;
    for (std::size_t i = 0; i < m_slots.size(); ++i) {
        Slot& slot = m_slots[i];
        const Facings* facings =
            slot.own || !animation
                ? slot.own
                : m_frames->find(*m_animator.m_animation, m_animator.frame(), i - m_own.pieceSlots().size());
        const Variant* next = facings && m_animator.allows(facings->front().fixture, !slot.own)
                                  ? &(*facings)[m_animator.isMirrored() ? 1 : 0]
                                  : nullptr;
        if (!slot.own && slot.isFirstPiece && slot.current && (!next || hasRestarted))
            m_overlaps.rearm(slot.origin.shapeSerial);
        if (next == slot.current)
            continue;
        const auto isSolid = [](const Variant* variant) {
            return variant && variant->fixture.role == Role::Solid;
        };
        if (!solidChanged && (isSolid(next) || isSolid(slot.current))) {
            solidChanged = true;
            // What rested on the old shapes has a contact. What the new ones reach is found afterward.
            for (const b2ContactEdge* edge = m_body.GetContactList(); edge; edge = edge->next)
                edge->other->SetAwake(true);
        }
        anyChanged = true;
        change(slot, next);
    }

    // Destroying a fixture wipes the mass, and shifts the velocity with its center.
    const LevelFrame* frame = animation && animation->frames[m_animator.frame()].mass > 0
                                  ? &animation->frames[m_animator.frame()]
                                  : nullptr;
    if (!anyChanged && !frame)
        return;
    MassSettings mass = frame ? MassSettings(*frame) : MassSettings(m_definition);
    if (m_animator.isMirrored())
        mass.center.x = -mass.center.x;
    applyMass(m_body, mass);
    if (m_body.IsAwake())
        m_body.SetLinearVelocity(velocity);
    // This tells the broad phase of shapes that were changed in place.
    m_body.SetTransform(m_body.GetPosition(), m_body.GetAngle());
    if (solidChanged)
        wakeNeighbors();
}

void FixtureSwapper::change(Slot& slot, const Variant* next) {
    const bool isInPlace = slot.current && next && canChangeInPlace(slot.current->fixture, next->fixture);
    const bool keepsEntry =
        isInPlace && slot.indexed && next->fixture.material == slot.current->fixture.material;
    if (isInPlace) {
        // Its contacts live on, so nothing hears of a parting and a new touch.
        if (const auto* polygon = std::get_if<b2PolygonShape>(&next->shape))
            *static_cast<b2PolygonShape*>(slot.fixture->GetShape()) = *polygon;
        else
            *static_cast<b2CircleShape*>(slot.fixture->GetShape()) = std::get<b2CircleShape>(next->shape);
        if (next->fixture.friction != slot.current->fixture.friction ||
            next->fixture.restitution != slot.current->fixture.restitution ||
            next->fixture.material != slot.current->fixture.material ||
            next->fixture.surfaceSpeed != slot.current->fixture.surfaceSpeed) {
            slot.fixture->SetFriction(toFloat(next->fixture.friction));
            slot.fixture->SetRestitution(toFloat(next->fixture.restitution));
            for (b2ContactEdge* edge = m_body.GetContactList(); edge; edge = edge->next) {
                edge->contact->ResetFriction();
                edge->contact->ResetRestitution();
                edge->contact->SetTangentSpeed(0);
            }
        }
    } else {
        if (slot.fixture) {
            m_body.DestroyFixture(slot.fixture);
            m_index.remove(slot.fixture);
        }
        slot.fixture = next ? createFixture(m_body, next->fixture) : nullptr;
    }
    slot.current = next;
    slot.origin.fixture = next ? &next->fixture : nullptr;
    if (keepsEntry)
        slot.indexed->fixture = slot.origin.fixture;
    else
        slot.indexed = next ? &m_index.add(slot.fixture, slot.origin) : nullptr;
}

/// Box2D wakes nothing for a fixture that appears or is changed in place.
void FixtureSwapper::wakeNeighbors() {
    Waker waker;
    m_body.SetAwake(true);
    // Box2D does wake what an awake dynamic body comes to touch.
    if (m_body.GetType() == b2_dynamicBody)
        return;
    for (const b2Fixture* fixture = m_body.IsEnabled() ? m_body.GetFixtureList() : nullptr; fixture;
         fixture = fixture->GetNext())
        for (int32 child = 0; !fixture->IsSensor() && child < fixture->GetShape()->GetChildCount(); ++child)
            m_body.GetWorld()->QueryAABB(&waker, fixture->GetAABB(child));
}

void FixtureSwapper::reportEvents(std::int64_t step, std::vector<Event>& events) {
    if (!std::exchange(m_animator.m_hasEntered, false))
        return;
    for (const std::string& name :
         m_frames->animations()[*m_animator.m_animation].frames[m_animator.frame()].events)
        events.push_back({.type = EventType::Frame, .step = step, .body = m_definition.id, .name = name});
}

} // namespace boxwright
