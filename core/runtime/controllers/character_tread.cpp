// The effects that the pairs of materials have for a character's footsteps and landings.
#include "core/runtime/controllers/character.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {

void Character::reportTread(const Touch& ground, std::int64_t step, std::vector<Event>& events) {
    constexpr double strideByHeight = 0.8;
    constexpr double lift = 0.04; // m, so that particles begin outside the ground.
    PairTable& pairs = m_record.runtime.rules.pairs;
    const auto sole = std::ranges::find_if(m_record.fixtureSlots, [](const PieceSlot& slot) {
        return slot.shape && slot.origin.fixture->role == Role::Solid;
    });
    if (pairs.empty() || sole == m_record.fixtureSlots.end())
        return;
    const Extent& extent = m_feeler.extent();
    const bool lands = !m_memory.isGrounded;
    const double speed =
        lands ? dot(ground.velocity - m_memory.commanded, ground.normal) : std::abs(m_memory.run);
    m_memory.sinceFootstep = lands ? 0 : m_memory.sinceFootstep + speed * m_dt;
    if (lands ? speed < engine::leastApproach : m_memory.sinceFootstep < strideByHeight * extent.height())
        return;
    m_memory.sinceFootstep = 0;

    const EffectCause cause = lands ? EffectCause::Landing : EffectCause::Footstep;
    const double intensity = lands ? speed * engine::massOf(m_body) : speed;
    const PairTable::Rule* rule =
        pairs.find(sole->origin.material, ground.fixture ? pairs.numberOf(ground.fixture->material) : 0);
    if (!rule || !rule->effectOf(cause) || intensity < rule->thresholdOf(cause))
        return;
    const Vec2 along = -leftOf(ground.normal);
    const Vec2 middle = engine::transformOf(m_body).position() + m_right * ((extent.right - extent.left) / 2);
    const Vec2 feet = ground.point + along * dot(middle - ground.point, along) + ground.normal * lift;
    const Vec2 ahead = along * std::copysign(extent.width() / 2 + lift, m_memory.run);
    Event& event = events.emplace_back();
    event.emission = {rule->effectOf(cause),
                      cause,
                      intensity,
                      feet - ahead,
                      ground.normal,
                      {},
                      ground.velocity + along * m_memory.run,
                      sole->origin.fixture->material};
    if (lands)
        event.emission.secondPoint = feet + ahead;
    nameParties(event, &sole->origin, nullptr);
    if (const BodyRecord* other = m_record.runtime.handles.find(ground.handle))
        std::tie(event.other, event.otherShape, event.otherHandle, event.emission.otherMaterial) =
            std::tie(other->definition->id, ground.fixture->shape, other->identity, ground.fixture->material);
    completeEffect(event, step);
}

} // namespace boxwright
