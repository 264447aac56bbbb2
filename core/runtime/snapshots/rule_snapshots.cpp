#include "core/runtime/snapshots/rule_snapshots.h"

#include "core/runtime/level/all_actions.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

using ShapeAction = std::pair<const LevelShape*, const Action*>;

std::vector<ShapeAction> actionsAlike(const LevelBody& body, std::string_view shapeId, ActionKind kind) {
    std::vector<ShapeAction> found;
    forEachActionOf(body, [&](const LevelShape& shape, const Action& action) {
        if (shape.id == shapeId && action.kind == kind)
            found.emplace_back(&shape, &action);
    });
    return found;
}

DeedSnapshot deedSnapshotOf(const Deed& deed) {
    const RuntimeState& state = deed.copy->runtime;
    const std::vector<ShapeAction> alike = actionsAlike(*deed.owner, deed.shape, deed.action->kind);
    auto found = std::ranges::find(alike, deed.action, &ShapeAction::second);
    // A shape that a track changes is a copy.
    if (found == alike.end())
        found =
            std::ranges::find_if(alike, [&](const ShapeAction& one) { return *one.second == *deed.action; });
    const BodyRecord* visitor = state.handles.find(deed.visitor);
    return {{deed.copy->number, deed.owner->id, std::string(deed.shape)},
            deed.action->kind,
            static_cast<int>(found - alike.begin()),
            visitor ? std::optional(SnapshotReference{visitor->levelCopy.number, visitor->definition->id})
                    : std::nullopt,
            deed.place.position,
            deed.place.angle,
            deed.place.mirrored,
            deed.isHit,
            static_cast<double>(deed.dueStep - state.stepCount)};
}

std::optional<Deed> deedFrom(const DeedSnapshot& saved, FunctionRef<LevelCopy*(int)> copyWith) {
    LevelCopy* copy = copyWith(saved.owner.copy);
    const std::optional<std::size_t> index = copy ? copy->blueprint->indexOf(saved.owner.body) : std::nullopt;
    if (!index)
        return std::nullopt;
    const LevelBody& owner = copy->blueprint->level().bodies[*index];
    const std::vector<ShapeAction> alike = actionsAlike(owner, saved.owner.shape, saved.kind);
    if (saved.number >= std::ssize(alike))
        return std::nullopt;
    const LevelCopy* ofVisitor = saved.visitor ? copyWith(saved.visitor->copy) : nullptr;
    return Deed{alike[saved.number].second,
                copy,
                &owner,
                alike[saved.number].first->id,
                {saved.position, saved.angle, saved.isMirrored},
                ofVisitor ? ofVisitor->face.handle(saved.visitor->body) : BodyHandle(),
                saved.isHit,
                1,
                copy->runtime.stepCount + std::llround(saved.stepsLeft)};
}

} // namespace

void captureRules(RuntimeState& state, Snapshot& saved) {
    for (const auto& [name, value] : state.score.counters)
        if (value != 0)
            saved.counters.push_back({name, value});
    saved.firstStep = static_cast<double>(state.score.firstStep);
    saved.isFinished = state.score.isFinished;
    std::ranges::transform(state.triggers.waiting(), std::back_inserter(saved.deeds), deedSnapshotOf);
    saved.stoppedRules = state.triggers.guard().stopped();
}

void restoreRules(RuntimeState& state, const Snapshot& saved, FunctionRef<LevelCopy*(int)> copyWith,
                  Problems& problems) {
    for (auto& [name, value] : state.score.counters)
        value = 0;
    for (const CounterSnapshot& counter : saved.counters)
        state.score.set(counter.name, counter.value);
    state.score.firstStep = std::llround(saved.firstStep);
    state.score.isFinished = saved.isFinished;
    for (const CopySnapshot& one : saved.copies)
        if (const LevelCopy* copy = copyWith(one.number)) {
            state.triggers.forget(*copy);
            if (one.isOfAction && copy->isSpawned())
                state.triggers.adopt(*copy);
        }
    for (const DeedSnapshot& one : saved.deeds)
        if (const std::optional<Deed> deed = deedFrom(one, copyWith))
            state.triggers.postpone(*deed);
        else
            problems.push_back({Severity::Warning,
                                {{{"body", one.owner.body}, {"shape", one.owner.shape}}},
                                "The level no longer has its delayed action, so that is left out.",
                                {}});
    state.triggers.guard() = {};
    for (const RuleName& rule : saved.stoppedRules)
        state.triggers.guard().stop(rule);
}

} // namespace boxwright
