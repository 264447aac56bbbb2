// Sets off the actions of sensors and hurt shapes, now or after their delays.
#pragma once
#include "core/runtime/contacts/overlap_tracker.h"
#include "core/runtime/engine/function_ref.h"
#include "core/runtime/rules/actions.h"
#include "core/runtime/rules/runaway_guard.h"

namespace boxwright {

struct RuntimeState;

/// Whether the sensor's actions take notice of the other body.
bool countsAsVisitor(const OverlapTracker::Overlap& overlap);

class Triggers {
public:
    explicit Triggers(RuntimeState& runtime) : m_runtime(runtime) {}

    /// Entering acts for each visitor, and leaving when the last has left.
    void respondTo(const OverlapTracker::Crossing& crossing);
    void respondToHit(const OverlapTracker::Overlap& hit);
    void carryOutWhatIsDue();

    /// In the order in which they are due.
    const std::vector<Deed>& waiting() const { return m_waiting; }

    void postpone(const Deed& deed);
    void cancelIf(FunctionRef<bool(const Deed&)> isUnwanted);

    RunawayGuard& guard() { return m_guard; }

    /// Without room, the deed's rule is stopped.
    bool hasRoomToSpawn(const Deed& deed);
    /// An action has spawned it, so it is unloaded with its last body.
    void adopt(const LevelCopy& copy);
    bool hasAdopted(const LevelCopy& copy) const;
    /// The copy is about to lose a body.
    void noteLoss(const LevelCopy& copy);
    void unloadEmptyCopies();
    void forget(const LevelCopy& copy);

private:
    /// `deed` has all but its action.
    void setOff(const std::vector<Action>& actions, Deed deed);
    bool isRunningAway(const std::vector<Action>& actions, const Deed& deed);
    void stopRuleOf(const Deed& deed);

    RuntimeState& m_runtime;
    std::vector<Deed> m_waiting;
    RunawayGuard m_guard;
    std::set<std::uint64_t> m_adopted; ///< These two hold the serial numbers of copies.
    std::vector<std::uint64_t> m_mayBeEmpty;
};

} // namespace boxwright
