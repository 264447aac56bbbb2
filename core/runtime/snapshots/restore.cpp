// Brings a runtime to the state of a snapshot.
#include "core/runtime/snapshots/copy_restorer.h"
#include "core/runtime/snapshots/rule_snapshots.h"
#include "core/runtime/world/runtime_state.h"

#include <unordered_set>

namespace boxwright {
namespace {

class Restorer {
public:
    Restorer(RuntimeState& state, const Snapshot& saved, Problems& problems)
        : m_state(state), m_saved(saved), m_problems(problems) {}

    void run() {
        if (!matchLevels())
            return;
        m_state.staging.reset();
        matchSpawnedCopies();
        m_state.lastCopyNumber =
            std::max(m_saved.lastCopyNumber, m_copies.empty() ? 0 : m_copies.rbegin()->first);
        engine::setGravity(*m_state.world, m_saved.gravity.value_or(m_state.settings.gravity));
        for (const CopySnapshot& saved : m_saved.copies)
            if (LevelCopy* copy = copyWith(saved.number))
                restoreCopy(*copy, saved, m_problems);
        m_state.hills.update();
        for (const CopySnapshot& saved : m_saved.copies)
            if (LevelCopy* copy = copyWith(saved.number)) {
                restoreCrushers(*copy, saved);
                restoreSleep(*copy, saved);
            }
        restoreMeetings();
        const BodyRecord* player = m_saved.player ? find(*m_saved.player) : nullptr;
        m_state.chosenPlayer = player && player->steering ? player->identity : BodyHandle();
        m_state.camera.cut(m_state.player() ? m_saved.camera : std::nullopt);
        m_state.checkpoint = m_saved.checkpoint;
        m_state.stepCount = std::llround(m_saved.step);
        restoreRules(m_state, m_saved, [this](int number) { return copyWith(number); }, m_problems);
        m_state.events.clear();
        m_state.failure.reset();
    }

private:
    bool refuse(std::string cause, std::string remedy) {
        m_problems.push_back({Severity::Error, {}, std::move(cause), std::move(remedy)});
        return false;
    }

    /// It changes nothing in the runtime.
    bool matchLevels() {
        if (engine::isLocked(*m_state.world))
            return refuse("A snapshot cannot be restored from inside a Box2D callback.",
                          "Restore it after the step.");
        std::unordered_set<int> numbers;
        std::vector<int> wanted;
        for (const CopySnapshot& saved : m_saved.copies) {
            if (!numbers.insert(saved.number).second)
                return refuse("Two copies have the number " + std::to_string(saved.number) + '.', {});
            if (saved.prefab.empty())
                wanted.push_back(saved.number);
        }
        std::vector<LevelCopy*> loaded;
        for (const auto& [serial, copy] : m_state.copies)
            if (!copy->isSpawned())
                loaded.push_back(copy.get());
        if (loaded.size() != wanted.size())
            return refuse("The snapshot is of " + std::to_string(wanted.size()) +
                              " loaded levels, and the runtime has " + std::to_string(loaded.size()) + '.',
                          "Load the same levels first, in the same order.");
        for (std::size_t i = 0; i < loaded.size(); ++i)
            m_copies[wanted[i]] = loaded[i];
        return true;
    }

    void matchSpawnedCopies() {
        for (const CopySnapshot& saved : m_saved.copies) {
            const auto found = m_state.copiesByNumber.find(saved.number);
            LevelCopy* copy =
                saved.prefab.empty() || found == m_state.copiesByNumber.end() ? nullptr : found->second;
            if (copy && copy->blueprint->prefab() == saved.prefab && copy->placement == saved)
                m_copies[saved.number] = copy;
        }
        std::vector<LevelCopy*> unwanted;
        for (const auto& [serial, copy] : m_state.copies)
            if (copy->isSpawned() && copyWith(copy->number) != copy.get())
                unwanted.push_back(copy.get());
        for (LevelCopy* copy : unwanted)
            m_state.unload(*copy);
        for (const CopySnapshot& saved : m_saved.copies)
            if (!copyWith(saved.number))
                spawn(saved);
        m_state.copiesByNumber.clear();
        for (const auto& [number, copy] : m_copies)
            m_state.renumber(*copy, number);
    }

    void spawn(const CopySnapshot& saved) {
        const LevelCopy* level = copyWith(saved.level);
        const std::shared_ptr<Blueprint> blueprint = level ? level->root->ofPrefab(saved.prefab) : nullptr;
        if (blueprint && !hasErrors(blueprint->problemsAt(saved)))
            m_copies[saved.number] = &m_state.addCopy(blueprint, level->root, saved);
        else
            m_problems.push_back({Severity::Warning,
                                  {{{"prefab", saved.prefab}}},
                                  blueprint ? "A copy of it lies beyond a level's limits, and is left out."
                                            : "No loaded level has this prefab, so a copy of it is left out.",
                                  {}});
    }

    LevelCopy* copyWith(int number) const {
        const auto found = m_copies.find(number);
        return found == m_copies.end() ? nullptr : found->second;
    }

    BodyRecord* find(const SnapshotReference& reference) const {
        const LevelCopy* copy = copyWith(reference.copy);
        return copy ? copy->find(reference.body) : nullptr;
    }

    void restoreCrushers(const LevelCopy& copy, const CopySnapshot& saved) const {
        for (const BodySnapshot& body : saved.bodies)
            if (BodyRecord* record = body.controller ? copy.find(body.id) : nullptr)
                for (const SnapshotReference& reference : body.controller->crushers)
                    if (const BodyRecord* crusher = find(reference))
                        record->crushers.push_back(crusher->body);
    }

    /// A visitor that is gone leaves the sensor in the next step.
    void addOverlap(BodyRecord& own, std::uint32_t shape, const BodyRecord* other,
                    const MeetingSnapshot& meeting) {
        const PieceSlot& slot = own.fixtureSlots[shape];
        if (!slot.shape || slot.origin.fixture->role == Role::Solid ||
            slot.origin.fixture->role == Role::Hurt)
            return;
        OverlapTracker::Overlap overlap{OverlapTracker::partyOf(own, shape)};
        overlap.isSensor = slot.origin.fixture->role == Role::Sensor;
        overlap.isOfFrame = slot.origin.isOfFrame;
        overlap.trigger = overlap.isSensor ? own.triggerOf(overlap.detector.shape) : nullptr;
        const std::optional<std::uint32_t> otherShape =
            other ? other->numberOfShape(meeting.other->shape) : std::nullopt;
        overlap.isVisitorGone = !otherShape;
        if (otherShape)
            overlap.other = OverlapTracker::partyOf(*other, *otherShape);
        if (!m_overlapKeys.insert(overlap.key()).second)
            return;
        if (countsAsVisitor(overlap))
            ++own.levelCopy.visitorCounts[{own.definition, overlap.detector.shape}];
        m_overlaps.push_back(overlap);
    }

    void restoreMeetings() {
        std::vector<OverlapTracker::Key> spentHits;
        std::vector<ContactEvents::Pair> touching;
        OneWayDecisions& oneWay = m_state.rules.oneWay;
        // Those that are left are of the game's own bodies.
        std::erase_if(oneWay.visits(), [this](const OneWayDecisions::Visit& visit) {
            return m_state.recordOf(visit.key.second) != nullptr;
        });
        for (const MeetingSnapshot& meeting : m_saved.meetings) {
            BodyRecord* own = find(meeting.own);
            const BodyRecord* other = meeting.other ? find(*meeting.other) : nullptr;
            if (own && other && meeting.kind == MeetingKind::Contact)
                touching.push_back({own->identity, other->identity});
            const std::optional<std::uint32_t> shape =
                own ? own->numberOfShape(meeting.own.shape) : std::nullopt;
            if (shape && meeting.kind == MeetingKind::Overlap)
                addOverlap(*own, *shape, other, meeting);
            if (!shape || !other)
                continue;
            const OneWayDecisions::Key key{{own->serial, *shape}, other->body};
            if (meeting.kind == MeetingKind::SpentHit)
                spentHits.emplace_back(key.first, other->serial, engine::Body());
            else if (meeting.kind >= MeetingKind::OneWaySolid && !oneWay.find(key))
                oneWay.add({key, own->body, meeting.kind == MeetingKind::OneWaySolid});
        }
        m_state.overlaps.restore(std::move(m_overlaps), spentHits);
        m_state.contacts.restore(std::move(touching));
    }

    RuntimeState& m_state;
    const Snapshot& m_saved;
    Problems& m_problems;
    std::map<int, LevelCopy*> m_copies; ///< By their numbers in the snapshot.
    std::vector<OverlapTracker::Overlap> m_overlaps;
    std::set<OverlapTracker::Key> m_overlapKeys;
};

} // namespace

void restoreSnapshot(RuntimeState& state, const Snapshot& saved, Problems& problems) {
    Restorer(state, saved, problems).run();
}

Problems Runtime::restore(std::string_view text) {
    Outcome<Snapshot> saved = readSnapshot(text);
    if (saved.value)
        restoreSnapshot(*m_state, *saved.value, saved.problems);
    return std::move(saved.problems);
}

} // namespace boxwright
