#include "core/runtime/sequences/sequence_set.h"

#include "core/runtime/snapshots/snapshot.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {

SequenceSet::SequenceSet(LevelCopy& copy) : m_copy(copy), m_parts(copy) {
    for (const LevelSequence& sequence : copy.blueprint->level().sequences) {
        Played& played = m_sequences.emplace_back(Played{
            &sequence, PathClock(clockPathOf(sequence), copy.runtime.settings.stepRate, sequence.speed)});
        for (const LevelTrack& track : sequence.tracks) {
            LevelTrack placed = track;
            place(placed, copy.placement);
            const KeyedParts::Binding binding = m_parts.bind(track);
            played.tracks.push_back(
                {&track, binding, TrackCurve(placed.keys, binding.field), binding.field.read()});
        }
    }
}

PathClock* SequenceSet::clockOf(std::string_view id) {
    const auto found =
        std::ranges::find_if(m_sequences, [&](const Played& played) { return played.definition->id == id; });
    return found == m_sequences.end() ? nullptr : &found->clock;
}

void SequenceSet::begin() {
    for (const Played& sequence : m_sequences)
        if (sequence.clock.hasBegun())
            writeTracks(sequence, true);
    for (const Played& sequence : m_sequences)
        for (const PlayedTrack& track : sequence.tracks)
            if (track.binding.body && m_copy.records[track.binding.index])
                m_copy.records[track.binding.index]->swapper->apply();
}

void SequenceSet::advance() {
    for (Played& sequence : m_sequences)
        sequence.clock.advance();
}

void SequenceSet::apply(std::int64_t step, std::vector<Event>& events) {
    for (const Played& sequence : m_sequences) {
        if (!sequence.clock.hasBegun())
            continue;
        writeTracks(sequence, sequence.clock.tick().wasMoved || sequence.clock.tick().isFirst);
        for (const Cue& cue : sequence.definition->cues)
            if (sequence.clock.hasReached(cue.time))
                events.push_back({.type = EventType::Cue,
                                  .step = step,
                                  .name = cue.name,
                                  .sequence = sequence.definition->id,
                                  .copy = m_copy.number,
                                  .sound = {cue.soundFile}});
    }
}

void SequenceSet::writeTracks(const Played& sequence, bool writesAll) {
    const PathCurve& clock = sequence.clock.player().curve();
    const PathCurve::Moment before = clock.locate(sequence.clock.tick().before);
    const PathCurve::Moment now = clock.locate(sequence.clock.tick().after);
    const bool startsOver = clock.path().mode == Repeat::Loop && now.leg != before.leg;
    for (const PlayedTrack& track : sequence.tracks) {
        const std::size_t stretch = track.curve.stretchAt(now.time);
        const bool isNew = writesAll || startsOver || stretch != track.curve.stretchAt(before.time);
        if (isNew || (track.curve.movesIn(stretch) && now.time != before.time))
            m_parts.write(track.binding, track.curve.valueAt(now.time));
        if (track.definition->key == animationKey)
            showClip(sequence, track, stretch, isNew);
    }
}

/// The animator is paused, and follows the sequence's time until something else plays an animation on it.
void SequenceSet::showClip(const Played& sequence, const PlayedTrack& track, std::size_t stretch,
                           bool isNew) {
    BodyRecord* body = m_copy.records[track.binding.index].get();
    if (!body || body->definition->animations.empty())
        return;
    Animator& animator = body->animator();
    const std::string& keyed = track.binding.body->settings.animation;
    const std::string& id = keyed.empty() ? body->definition->animations.front().id : keyed;
    if (isNew) {
        animator.play(id, true);
        animator.setPaused(true);
        track.binding.body->clip = track.definition;
    }
    if (track.binding.body->clip == track.definition && animator.isPaused() && animator.requested()->id == id)
        animator.seek(clipStepsAt(sequence.clock.player().curve(), sequence.clock.unboundedSeconds(),
                                  track.curve.startOf(stretch), m_copy.runtime.settings.stepRate));
}

void SequenceSet::rewind(Played& sequence) {
    sequence.clock.reset();
    for (const PlayedTrack& track : sequence.tracks) {
        m_parts.write(track.binding, track.atRest);
        if (track.binding.body)
            track.binding.body->clip = nullptr;
    }
}

void SequenceSet::restartThoseOf(const std::set<std::string_view>& bodies) {
    for (Played& sequence : m_sequences) {
        const auto takesPart = [&](std::string_view id) {
            const BodyRecord* body = m_copy.find(id);
            return std::ranges::count(sequence.definition->tracks, id, &LevelTrack::body) > 0 ||
                   (body && body->definition->path &&
                    body->definition->path->sequence == sequence.definition->id);
        };
        if (std::ranges::none_of(bodies, takesPart))
            continue;
        rewind(sequence);
        if (sequence.clock.hasBegun())
            writeTracks(sequence, true);
    }
}

std::vector<SequenceSnapshot> SequenceSet::snapshot() const {
    std::vector<SequenceSnapshot> all;
    for (const Played& sequence : m_sequences) {
        SequenceSnapshot& saved =
            all.emplace_back(SequenceSnapshot{sequence.definition->id, sequence.clock.snapshot()});
        for (const PlayedTrack& track : sequence.tracks)
            if (const KeyedValue value = track.binding.field.read();
                track.definition->key == animationKey ? track.binding.body->clip == track.definition
                                                      : value != track.atRest)
                saved.values.push_back({*track.definition, jsonOf(value)});
    }
    return all;
}

void SequenceSet::restore(const std::vector<SequenceSnapshot>& saved, Problems& problems) {
    for (Played& sequence : m_sequences)
        rewind(sequence);
    for (const SequenceSnapshot& one : saved) {
        const auto sequence = std::ranges::find(m_sequences, one.id,
                                                [](const Played& played) { return played.definition->id; });
        if (sequence == m_sequences.end()) {
            problems.push_back({Severity::Warning,
                                {{{"sequence", one.id}}},
                                "The level no longer has this sequence, so its saved state is left out.",
                                {}});
            continue;
        }
        sequence->clock.restore(one.clock);
        std::map<TrackTarget, const RawJson*> values;
        for (const KeyedSnapshot& value : one.values)
            values.emplace(value, &value.value);
        for (const PlayedTrack& track : sequence->tracks) {
            const auto found = values.find(*track.definition);
            if (const auto value =
                    found == values.end() ? std::nullopt : track.binding.field.parse(*found->second))
                m_parts.write(track.binding, *value);
            if (found != values.end() && track.definition->key == animationKey)
                track.binding.body->clip = track.definition;
        }
    }
}

} // namespace boxwright
