#include "core/document/timeline/track_edits.h"

#include "core/document/timeline/sequence_edits.h"
#include "core/runtime/level/track_curve.h"

#include <utility>

namespace boxwright {
namespace {

std::set<TrackAddress> tracksWithSelectedKeys(const Selection& selection) {
    std::set<TrackAddress> tracks;
    for (const TrackKeyAddress& key : selection.trackKeys)
        tracks.insert(key.track);
    return tracks;
}

void sortAndMerge(TrackEntries& entries, bool areCues) {
    std::ranges::stable_sort(entries, {}, &TrackKey::time);
    TrackEntries merged;
    for (const TrackEntry& entry : entries) {
        if (merged.empty() || entry.time - merged.back().time >= sameKeyTime ||
            (areCues && entry.value != merged.back().value))
            merged.push_back(entry);
        else if (entry.isSelected)
            merged.back() = entry;
    }
    entries = std::move(merged);
}

/// The later tracks move up, and their selected keys with them.
void removeTrack(EditState& state, const TrackAddress& address) {
    state.document.sequences.update(address.sequence, [&](Sequence& sequence) {
        sequence.tracks.erase(sequence.tracks.begin() + static_cast<std::ptrdiff_t>(address.track));
    });
    for (TrackKeyAddress key : std::exchange(state.selection.trackKeys, {})) {
        if (key.track.sequence == address.sequence && key.track.track != TrackAddress::cues &&
            key.track.track > address.track)
            --key.track.track;
        state.selection.trackKeys.insert(key);
    }
}

TrackAddress ensureTrack(EditState& state, const TrackTarget& target) {
    if (const std::optional<TrackAddress> known = trackFor(state, target))
        return *known;
    TrackAddress address{ensureCurrentSequence(state)};
    state.document.sequences.update(address.sequence, [&](Sequence& sequence) {
        address.track = sequence.tracks.size();
        sequence.tracks.push_back({{target, {}}});
    });
    // Merged terrain has no shapes of its own to switch.
    editBody(state.document, {target.body}, [](Body& body) { body.terrain = false; });
    return address;
}

/// A switch at the very end of a loop would never be seen, so it gets as long as the state before it had.
void makeRoomAfterSwitch(Sequence& sequence, const Track& track) {
    const std::size_t count = track.keys.size();
    if (sequence.mode != Repeat::Once && count > 1 &&
        track.keys.back().time > sequence.duration - sameKeyTime &&
        track.keys[count - 2].ease == Ease::Hold && track.keys.back().value != track.keys.front().value)
        sequence.duration =
            tidy(std::min(2 * track.keys.back().time - track.keys[count - 2].time, greatestPathTime));
}

} // namespace

std::size_t keyCountOf(const Document& document, const TrackAddress& address) {
    const Sequence* sequence = document.sequences.find(address.sequence);
    const Track* track = findTrack(document, address);
    return track                                             ? track->keys.size()
           : sequence && address.track == TrackAddress::cues ? sequence->cues.size()
                                                             : 0;
}

TrackEntries entriesOf(const EditState& state, const TrackAddress& address) {
    const Sequence& sequence = *state.document.sequences.find(address.sequence);
    TrackEntries entries;
    const auto add = [&](TrackKey key) {
        key.time = Timebase::of(&sequence).toTimeline(key.time);
        entries.push_back({std::move(key), state.selection.trackKeys.contains({address, entries.size()})});
    };
    if (address.track == TrackAddress::cues)
        for (const Cue& cue : sequence.cues)
            add({cue.time, {cue.name}});
    else
        std::ranges::for_each(sequence.tracks[address.track].keys, add);
    return entries;
}

double timeOf(const Document& document, const TrackKeyAddress& key) {
    const Sequence& sequence = *document.sequences.find(key.track.sequence);
    const Track* track = findTrack(document, key.track);
    return Timebase::of(&sequence).toTimeline(track ? track->keys[key.index].time
                                                    : sequence.cues[key.index].time);
}

void editTrack(EditState& state, const TrackAddress& address,
               const std::function<void(TrackEntries&)>& change) {
    const Track* track = findTrack(state.document, address);
    const bool areCues = !track;
    if (track && track->locked)
        throw EditError("The track is locked. Click its padlock in the timeline.");
    const Timebase base = Timebase::of(state.document.sequences.find(address.sequence));
    TrackEntries entries = entriesOf(state, address);
    change(entries);
    for (TrackEntry& entry : entries)
        entry.time = tidy(std::clamp(base.toOwn(entry.time), 0.0, greatestPathTime));
    sortAndMerge(entries, areCues);
    std::erase_if(state.selection.trackKeys,
                  [&](const TrackKeyAddress& key) { return key.track == address; });
    if (entries.empty() && !areCues)
        return removeTrack(state, address);
    for (std::size_t i = 0; i < entries.size(); ++i)
        if (entries[i].isSelected)
            state.selection.trackKeys.insert({address, i});
    state.document.sequences.update(address.sequence, [&](Sequence& sequence) {
        if (areCues) {
            sequence.cues.clear();
            for (const TrackEntry& entry : entries)
                sequence.cues.push_back({entry.time, entry.value.text});
        } else
            sequence.tracks[address.track].keys.assign(entries.begin(), entries.end());
        for (const TrackEntry& entry : entries)
            if (entry.isSelected)
                sequence.duration = std::max(sequence.duration, entry.time);
    });
}

void editSelectedTrackKeys(EditState& state,
                           const std::function<void(const TrackAddress&, TrackKey&)>& change) {
    for (const TrackAddress& address : tracksWithSelectedKeys(state.selection))
        editTrack(state, address, [&](TrackEntries& entries) {
            for (TrackEntry& entry : entries)
                if (entry.isSelected)
                    change(address, entry);
        });
}

void deleteTrackKeys(EditState& state) {
    while (!state.selection.trackKeys.empty())
        editTrack(state, TrackAddress(state.selection.trackKeys.begin()->track), [](TrackEntries& entries) {
            std::erase_if(entries, [](const TrackEntry& entry) { return entry.isSelected; });
        });
}

TrackKeyAddress setTrackKey(EditState& state, const TrackTarget& target, double seconds,
                            const std::optional<KeyedValue>& value) {
    const std::optional<HeldField> held = fieldOf(state.document, target);
    if (!held)
        throw EditError("That field cannot be keyed.");
    const TrackAddress address = ensureTrack(state, target);
    const Timebase base = Timebase::of(state.document.sequences.find(address.sequence));
    const KeyedValue now =
        TrackCurve(findTrack(state.document, address)->keys, held->field).valueAt(base.toOwn(seconds));
    const Selection selected = std::exchange(state.selection, {});
    const std::size_t countBefore = keyCountOf(state.document, address);
    editTrack(state, address, [&](TrackEntries& entries) {
        if (entries.empty())
            entries.push_back(
                {{base.toTimeline(0), jsonOf(now), held->field.eases() ? Ease::Linear : Ease::Hold}});
        const auto after = std::ranges::upper_bound(entries, seconds + sameKeyTime, {}, &TrackKey::time);
        TrackEntry added{after == entries.begin() ? *after : after[-1], true};
        added.time = seconds;
        added.value = jsonOf(value.value_or(now));
        entries.push_back(std::move(added));
    });
    const TrackKeyAddress key = *state.selection.trackKeys.begin();
    state.selection = selected;
    if (keyCountOf(state.document, address) != countBefore)
        std::erase_if(state.selection.trackKeys,
                      [&](const TrackKeyAddress& old) { return old.track == address; });
    state.document.sequences.update(address.sequence, [&](Sequence& sequence) {
        makeRoomAfterSwitch(sequence, sequence.tracks[address.track]);
    });
    return key;
}

std::optional<TrackKeyAddress> keyAt(const Document& document, const TrackAddress& address, double seconds) {
    const double reach = 0.5 / std::max(document.world.stepRate, 1);
    for (std::size_t i = 0; i < keyCountOf(document, address); ++i)
        if (std::abs(timeOf(document, {address, i}) - seconds) <= reach)
            return TrackKeyAddress{address, i};
    return std::nullopt;
}

void addCue(EditState& state, double seconds) {
    const TrackAddress address{ensureCurrentSequence(state), TrackAddress::cues};
    state.selection = {};
    editTrack(state, address, [&](TrackEntries& entries) {
        const std::string name = freeName("cue", "-", [&](const std::string& taken) {
            return std::ranges::count(entries, RawJson{taken}, &TrackKey::value) > 0;
        });
        entries.push_back({{seconds, {name}}, true});
    });
}

void copyTrackKeys(const EditState& state, double earliest, Document& excerpt) {
    for (const TrackAddress& address : tracksWithSelectedKeys(state.selection)) {
        const Sequence* listed = excerpt.sequences.find(address.sequence);
        Sequence copy = listed ? *listed : Sequence{{}, address.sequence};
        const Track* track = findTrack(state.document, address);
        if (track)
            copy.tracks.push_back({{*track, {}}});
        for (TrackEntry entry : entriesOf(state, address)) {
            entry.time = tidy(entry.time - earliest);
            if (entry.isSelected && track)
                copy.tracks.back().keys.push_back(entry);
            else if (entry.isSelected)
                copy.cues.push_back({entry.time, entry.value.text});
        }
        excerpt.sequences.put(std::move(copy));
    }
}

void pasteTrackKeys(EditState& state, const Document& excerpt, double seconds, const ItemId& onto) {
    std::set<std::string> bodies;
    for (const Sequence& sequence : excerpt.sequences)
        for (const Track& track : sequence.tracks)
            bodies.insert(track.body);
    const auto addTo = [&](const TrackAddress& address, const std::vector<TrackKey>& keys) {
        editTrack(state, address, [&](TrackEntries& entries) {
            for (const TrackKey& key : keys)
                entries.emplace_back(TrackEntry{key, true}).time += seconds;
        });
    };
    for (const Sequence& sequence : excerpt.sequences) {
        for (Track track : sequence.tracks) {
            if (bodies.size() == 1 && !track.body.empty() && findBody(state.document, onto))
                track.body = onto.text;
            if (!fieldOf(state.document, track))
                throw EditError("The keys are of a field that is not here: " + track.key + '.');
            addTo(ensureTrack(state, track), track.keys);
        }
        std::vector<TrackKey> cues;
        for (const Cue& cue : sequence.cues)
            cues.emplace_back(cue.time, RawJson{cue.name});
        if (!cues.empty())
            addTo({ensureCurrentSequence(state), TrackAddress::cues}, cues);
    }
}

void editTracks(Content& content, const std::function<void(Track&)>& change) {
    for (const Table<Sequence> before = content.sequences; Sequence sequence : before) {
        std::ranges::for_each(sequence.tracks, change);
        content.sequences.put(std::move(sequence));
    }
}

} // namespace boxwright
