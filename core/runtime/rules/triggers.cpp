#include "core/runtime/rules/triggers.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

RuleName ruleOf(const Deed& deed) {
    return {deed.copy->blueprint->prefab(), deed.owner->id, std::string(deed.shape)};
}

/// Whether doing it twice does more than doing it once.
bool addsUp(const Action& action) {
    return action.hasPlace() || action.kind == ActionKind::PlaySound || action.kind == ActionKind::AddCounter;
}

bool isOfVersion1(const Action& action) {
    return action.kind <= ActionKind::Respawn && action.delay == 0;
}

} // namespace

bool countsAsVisitor(const OverlapTracker::Overlap& overlap) {
    const Trigger* trigger = overlap.isSensor ? overlap.trigger : nullptr;
    return trigger && (trigger->filterTag.empty() || overlap.isVisitorGone ||
                       (overlap.other.body && overlap.other.body->hasTag(trigger->filterTag)));
}

void Triggers::respondTo(const OverlapTracker::Crossing& crossing) {
    const OverlapTracker::Overlap& overlap = crossing.overlap;
    const auto found = m_runtime.copies.find(overlap.detector.copySerial);
    if (found == m_runtime.copies.end() || !countsAsVisitor(overlap))
        return;
    LevelCopy& copy = *found->second;
    int& visitors = copy.visitorCounts[{overlap.detector.body, overlap.detector.shape}];
    visitors += crossing.isEntering ? 1 : -1;
    // An earlier action of this step may have removed either, and a coin must count only once.
    const bool areBothThere = m_runtime.handles.find(overlap.detector.handle) &&
                              (!overlap.other.body || m_runtime.handles.find(overlap.other.handle));
    if (crossing.isEntering ? areBothThere : visitors <= 0)
        setOff(crossing.isEntering ? overlap.trigger->onEnter : overlap.trigger->onExit,
               {nullptr, &copy, overlap.detector.body, overlap.detector.shape, {}, overlap.other.handle});
}

void Triggers::respondToHit(const OverlapTracker::Overlap& hit) {
    const BodyRecord* victim = m_runtime.handles.find(hit.other.handle);
    if (victim && hit.trigger &&
        (hit.trigger->filterTag.empty() || hit.detector.body->hasTag(hit.trigger->filterTag)))
        setOff(hit.trigger->onHit, {nullptr,
                                    &victim->levelCopy,
                                    victim->definition,
                                    hit.other.shape,
                                    {},
                                    hit.detector.handle,
                                    true});
}

void Triggers::setOff(const std::vector<Action>& actions, Deed deed) {
    if (actions.empty())
        return;
    const BodyRecord* owner = deed.copy->find(deed.owner->id);
    const BodyRecord* visitor = m_runtime.handles.find(deed.visitor);
    const BodyStart start = startOf(*deed.owner, deed.copy->placement);
    deed.place = owner ? placeOf(*owner) : Placement{start.position, start.angle, start.mirrored};
    deed.depth = 1;
    for (const BodyRecord* body : {owner, visitor})
        if (body)
            deed.depth = std::max(deed.depth, std::min(body->changedByRule.depthAt(m_runtime.stepCount) + 1,
                                                       RunawayGuard::leastDepth));
    if (isRunningAway(actions, deed))
        return;
    const std::uint64_t copySerial = deed.copy->serial;
    for (const Action& action : actions) {
        // A respawn may have unloaded the copy.
        if (!m_runtime.copies.contains(copySerial) || !m_runtime.score.meetsConditionOf(action))
            continue;
        deed.action = &action;
        deed.dueStep =
            m_runtime.stepCount + std::max(std::llround(action.delay * m_runtime.settings.stepRate), 1LL);
        action.delay > 0 ? postpone(deed) : carryOut(deed);
    }
}

bool Triggers::isRunningAway(const std::vector<Action>& actions, const Deed& deed) {
    if (m_guard.knowsAny() && m_guard.isStopped(ruleOf(deed)))
        return true;
    // A game may count on such a loop in a level of version 1.
    if (deed.depth < RunawayGuard::leastDepth ||
        (deed.copy->root->level().version == 1 && std::ranges::all_of(actions, isOfVersion1)) ||
        !m_guard.isTooOften(ruleOf(deed), m_runtime.stepCount, m_runtime.settings.stepRate))
        return false;
    stopRuleOf(deed);
    return true;
}

void Triggers::stopRuleOf(const Deed& deed) {
    if (m_guard.isStopped(ruleOf(deed)))
        return;
    m_guard.stop(ruleOf(deed));
    m_runtime.events.push_back({.type = EventType::Runaway,
                                .step = m_runtime.stepCount,
                                .body = deed.owner->id,
                                .shape = deed.shape,
                                .bodyHandle = deed.copy->face.handle(deed.owner->id),
                                .copy = deed.copy->number});
}

/// Setting an action off again starts its delay over, so that a timed door stays open for its whole time.
void Triggers::postpone(const Deed& deed) {
    const Action& action = *deed.action;
    if (!addsUp(action))
        cancelIf([&](const Deed& other) {
            return other.action == &action && other.copy == deed.copy && other.owner == deed.owner &&
                   (other.visitor == deed.visitor || (action.takesTarget() && !action.onVisitor));
        });
    m_waiting.insert(std::ranges::upper_bound(m_waiting, deed.dueStep, {}, &Deed::dueStep), deed);
}

void Triggers::cancelIf(FunctionRef<bool(const Deed&)> isUnwanted) {
    std::erase_if(m_waiting, isUnwanted);
}

void Triggers::carryOutWhatIsDue() {
    while (!m_waiting.empty() && m_waiting.front().dueStep <= m_runtime.stepCount) {
        const Deed deed = m_waiting.front();
        m_waiting.erase(m_waiting.begin());
        carryOut(deed);
    }
}

bool Triggers::hasRoomToSpawn(const Deed& deed) {
    constexpr std::size_t mostCopies = 1000;
    if (m_adopted.size() >= mostCopies)
        stopRuleOf(deed);
    return m_adopted.size() < mostCopies;
}

void Triggers::adopt(const LevelCopy& copy) {
    m_adopted.insert(copy.serial);
    noteLoss(copy);
}

bool Triggers::hasAdopted(const LevelCopy& copy) const {
    return m_adopted.contains(copy.serial);
}

void Triggers::noteLoss(const LevelCopy& copy) {
    if (hasAdopted(copy) && std::ranges::count(m_mayBeEmpty, copy.serial) == 0)
        m_mayBeEmpty.push_back(copy.serial);
}

void Triggers::unloadEmptyCopies() {
    std::erase_if(m_mayBeEmpty, [this](std::uint64_t serial) {
        LevelCopy* copy = m_adopted.contains(serial) ? m_runtime.copies.at(serial).get() : nullptr;
        if (!copy || std::ranges::any_of(copy->records, [](const auto& body) { return body != nullptr; }))
            return true;
        if (std::ranges::count(m_waiting, copy, &Deed::copy) > 0)
            return false;
        m_runtime.unload(*copy);
        return true;
    });
}

void Triggers::forget(const LevelCopy& copy) {
    m_adopted.erase(copy.serial);
    cancelIf([&](const Deed& deed) { return deed.copy == &copy; });
}

} // namespace boxwright
