#include "core/runtime/frames/fixture_swapper.h"

#include "core/runtime/snapshots/snapshot.h"
#include "core/runtime/world/runtime_state.h"

#include <utility>

namespace boxwright {
namespace {

bool canChangeInPlace(const Fixture& from, const Fixture& to) {
    return from.piece.index() == to.piece.index() && !std::holds_alternative<ChainPiece>(to.piece) &&
           static_cast<const ContactSettings&>(from) == to && from.category == to.category &&
           from.mask == to.mask;
}

bool haveSameSurface(const Fixture& a, const Fixture& b) {
    return a.friction == b.friction && a.restitution == b.restitution && a.material == b.material &&
           a.surfaceSpeed == b.surfaceSpeed;
}

bool isSolidVariant(const PreparedPieces::Variant* variant) {
    return variant && variant->fixture.role == Role::Solid;
}

} // namespace

FixtureSwapper::FixtureSwapper(BodyRecord& body)
    : m_body(body), m_own(body.levelCopy.blueprint->ownPiecesOf(*body.definition)),
      m_frames(body.levelCopy.blueprint->framePiecesOf(*body.definition)), m_animator(*body.definition) {
    m_animator.m_isMirrored = body.start().mirrored;
    const std::size_t ownCount = m_own.pieceSlots().size();
    for (std::size_t i = 0; i < ownCount; ++i)
        body.fixtureSlots[i].current = &m_own.planOf(0, 0, 0)[i]->front();
    for (std::size_t i = 0; i < m_frames.pieceSlots().size(); ++i)
        body.fixtureSlots[ownCount + i].origin = {
            &body, nullptr, static_cast<std::uint32_t>(ownCount + m_frames.pieceSlots()[i].firstOfShape),
            true};
}

const LevelFrame* FixtureSwapper::frame() const {
    const LevelAnimation* animation = m_animator.animation();
    return animation ? &animation->frames[m_animator.frame()] : nullptr;
}

const FixtureSwapper::Variant* FixtureSwapper::variantIn(const PreparedPieces::Plan& plan, std::size_t index,
                                                         bool isOfFrame) const {
    const PreparedPieces::Facings* facings = index < plan.size() ? plan[index] : nullptr;
    return facings && m_animator.allows(facings->front().fixture, isOfFrame)
               ? &(*facings)[m_animator.isMirrored() ? 1 : 0]
               : nullptr;
}

void FixtureSwapper::advance() {
    const LevelFrame* shown = frame();
    if (!shown || m_body.hitStop.isHolding)
        return apply();
    // What began since the last step would be gone again before anything has looked at it.
    if (m_animator.m_isUnseen && !m_animator.isPaused() &&
        (shown->steps == 1 || !shown->inBetweens.empty())) {
        apply();
        reportEvents(m_body.runtime.stepCount, m_body.runtime.events);
        m_body.runtime.overlaps.lookAt(*m_body.runtime.world, m_body);
    }
    const bool isSteady = !m_animator.m_hasChanged;
    const Heading heading = m_animator.playing().headingAt(m_animator.moment());
    m_animator.advance();
    m_animator.m_isUnseen = false;
    apply(isSteady && heading != Heading::End ? std::optional(heading) : std::nullopt);
}

void FixtureSwapper::apply(std::optional<Heading> heading) {
    if (!std::exchange(m_animator.m_hasChanged, false))
        return;
    const engine::Body body = m_body.body;
    const bool hasRestarted = std::exchange(m_animator.m_hasRestarted, false);
    const Vec2 velocity = engine::velocityOf(body);
    bool anyChanged = false;
    bool solidChanged = false;
    const std::size_t ownCount = m_own.pieceSlots().size();
    const PreparedPieces::Plan& own = m_own.planOf(0, 0, 0);
    const PreparedPieces::Plan& ofFrame =
        frame() ? m_frames.planOf(*m_animator.m_animation, m_animator.frame(), m_animator.inBetweenNumber())
                : own;
    for (std::size_t i = 0; i < m_body.fixtureSlots.size(); ++i) {
        PieceSlot& slot = m_body.fixtureSlots[i];
        const Variant* next =
            i < ownCount ? variantIn(own, i, false) : variantIn(ofFrame, i - ownCount, true);
        if (slot.origin.isOfFrame && slot.origin.shapeNumber == i && slot.current && (!next || hasRestarted))
            m_body.runtime.overlaps.rearm(slot.origin.shapeKey());
        if (next == slot.current)
            continue;
        // What rested on the old shapes is woken now. What the new ones reach is found afterward.
        if ((isSolidVariant(next) || isSolidVariant(slot.current)) && !std::exchange(solidChanged, true))
            engine::wakeTouching(body);
        anyChanged = true;
        if (heading && next && slot.current &&
            (heading == Heading::Back ? next : slot.current)->fixture.tween)
            m_body.runtime.sweeps.noteTween(slot, slot.current->fixture.piece);
        change(slot, next);
    }

    const LevelFrame* weighed = frame() && frame()->mass > 0 ? frame() : nullptr;
    if (!anyChanged && !weighed)
        return;
    // Destroying a fixture wipes the mass, and shifts the velocity with its center.
    MassSettings mass = weighed ? MassSettings(*weighed) : MassSettings(*m_body.definition);
    if (m_animator.isMirrored())
        mass.center.x = -mass.center.x;
    engine::applyMass(body, mass);
    if (engine::isAwake(body))
        engine::setVelocity(body, velocity);
    engine::refreshBounds(body);
    if (solidChanged) {
        engine::setAwake(body, true);
        engine::wakeOverlapping(body);
    }
}

void FixtureSwapper::change(PieceSlot& slot, const Variant* next) {
    engine::World& world = *m_body.runtime.world;
    const Variant* before = std::exchange(slot.current, next);
    const bool isInPlace = before && next && canChangeInPlace(before->fixture, next->fixture);
    if (slot.shape && !isInPlace)
        engine::destroyFixture(world, std::exchange(slot.shape, {}));
    if (!next)
        return;
    slot.origin.fixture = &next->fixture;
    if (!before || before->fixture.material != next->fixture.material)
        slot.origin.material = m_body.runtime.rules.pairs.numberOf(next->fixture.material);
    slot.shape = isInPlace ? engine::reshapeFixture(world, slot.shape, *next->outline)
                           : engine::createFixture(world, m_body.body, next->fixture.piece, slot.origin);
    if (isInPlace && !haveSameSurface(before->fixture, next->fixture))
        engine::refreshSurfaces(world, m_body.body, slot.shape);
}

void FixtureSwapper::reportEvents(std::int64_t step, std::vector<Event>& events) {
    if (!std::exchange(m_animator.m_hasEntered, false))
        return;
    const LevelFrame& frame = m_frames.animations()[*m_animator.m_animation].frames[m_animator.frame()];
    Event event{.type = EventType::Frame,
                .step = step,
                .body = m_body.definition->id,
                .name = "sound",
                .bodyHandle = m_body.identity,
                .sound = {frame.soundFile}};
    if (frame.events.empty() && !frame.soundFile.empty())
        events.push_back(event);
    for (const std::string& name : frame.events) {
        event.name = name;
        events.push_back(event);
        event.sound = {};
    }
}

std::optional<std::uint32_t> FixtureSwapper::numberOfFrameShape(std::string_view id) const {
    for (auto number = static_cast<std::uint32_t>(m_own.pieceSlots().size());
         number < m_body.fixtureSlots.size(); ++number)
        if (idOfFrameShape(number) == id)
            return number;
    return std::nullopt;
}

std::string_view FixtureSwapper::idOfFrameShape(std::uint32_t number) const {
    return m_frames.pieceSlots()[number - m_own.pieceSlots().size()].variants.front()->front().fixture.shape;
}

FramesSnapshot FixtureSwapper::snapshot() const {
    const Animator& now = m_animator;
    return {now.animation() ? now.animation()->id : "",
            static_cast<int>(now.m_frame),
            now.m_stepsInFrame,
            now.m_isGoingBack,
            now.m_isPaused,
            now.m_isMirrored,
            now.m_frameShapesAreOn,
            static_cast<int>(now.m_rolesOff),
            now.m_shapesOff,
            now.m_hasEntered,
            now.m_hasRestarted,
            now.requested() != now.animation() ? now.requested()->id : "",
            now.m_pass,
            now.m_isPerforming,
            now.m_isUnseen};
}

void FixtureSwapper::restart() {
    m_animator = Animator(*m_body.definition);
    m_animator.m_isMirrored = m_body.start().mirrored;
    apply();
}

bool FixtureSwapper::restore(const FramesSnapshot& saved) {
    Animator& now = m_animator;
    const bool isThere = saved.animation.empty() ||
                         (now.play(saved.animation) && now.setFrame(static_cast<std::size_t>(saved.frame)));
    if (!isThere)
        restart();
    else if (!saved.animation.empty())
        std::tie(now.m_stepsInFrame, now.m_isGoingBack, now.m_hasEntered, now.m_pass, now.m_isPerforming,
                 now.m_isUnseen) = std::tie(saved.steps, saved.isGoingBack, saved.hasEventsDue, saved.pass,
                                            saved.isPerforming, saved.isUnseen);
    if (const LevelAnimation* requested = isThere ? now.find(saved.requested) : nullptr)
        now.m_requested = static_cast<std::size_t>(requested - m_body.definition->animations.data());
    // Only an animation that has ended ever stays past the end of a frame.
    if (now.isFinished() && now.playing().headingAt(now.moment()) != Heading::End)
        now.m_stepsInFrame = frame()->steps - 1;
    std::tie(now.m_isPaused, now.m_isMirrored, now.m_frameShapesAreOn, now.m_shapesOff) =
        std::tie(saved.isPaused, saved.isMirrored, saved.frameShapesAreOn, saved.shapesOff);
    now.m_rolesOff = static_cast<unsigned>(saved.rolesOff);
    now.m_hasChanged = true;
    apply();
    now.m_hasChanged = now.m_hasRestarted = saved.hasRestarted;
    return isThere;
}

} // namespace boxwright
