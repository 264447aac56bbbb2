#include "core/runtime/world/failures.h"

#include "core/runtime/format/json.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

Problem problemAt(const LevelBody& body, const char* before, const char* after, const char* remedy) {
    return {Severity::Error,
            {{{"body", body.id}}},
            before + json::inQuotes(body.name.empty() ? body.id : body.name) + after,
            remedy};
}

/// Box2D's time for a step grows with the square of one body's contacts: 12,000 of them take seconds.
bool isBuried(engine::World& world, const BodyRecord& record) {
    constexpr int fewestPieces = 32;
    constexpr int mostContacts = 5000;
    const auto isFilled = [](const PieceSlot& slot) { return static_cast<bool>(slot.shape); };
    return std::ranges::count_if(record.fixtureSlots, isFilled) >= fewestPieces &&
           engine::isEnabled(record.body) &&
           engine::countContactsToCome(world, record.body, mostContacts) > mostContacts;
}

} // namespace

std::optional<Problem> findBlownUpBody(const RuntimeState& state) {
    for (const auto& [serial, copy] : state.copies)
        for (const std::unique_ptr<BodyRecord>& record : copy->records)
            if (record && !engine::isSound(record->body))
                return problemAt(*record->definition, "The simulation blew up at ", ".",
                                 "Look for extreme masses, speeds or joint settings there.");
    return std::nullopt;
}

std::optional<Problem> findBuriedBody(RuntimeState& state) {
    for (const BodyHandle handle : state.uncheckedBodies)
        if (const BodyRecord* record = state.handles.find(handle); record && isBuried(*state.world, *record))
            return problemAt(*record->definition, "The body ",
                             " starts among so many other pieces that the simulation would stall.",
                             "Move it clear of them, or simplify its shapes.");
    state.uncheckedBodies.clear();
    return std::nullopt;
}

} // namespace boxwright
