// The inspector's groups for sequences, the keys of their tracks, and cues.
#include "core/document/timeline/track_edits.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/ease_curve.h"
#include "widgets/inspector/keyed_rows.h"

namespace boxwright {
namespace {

bool isCue(const TrackAddress& address) {
    return address.track == TrackAddress::cues;
}

/// Shows the selected cues, or the selected keys, each as a Record. Times are the timeline's.
template <class Record>
Records entryRecords(const QString& title, Record (*toRecord)(const TrackKey&),
                     TrackKey (*toKey)(const Record&)) {
    constexpr bool areCues = std::is_same_v<Record, Cue>;
    const auto read = [=, copies = std::make_shared<std::vector<Record>>()](const EditState& state) {
        copies->clear();
        for (const TrackKeyAddress& key : state.selection.trackKeys) {
            if (isCue(key.track) != areCues)
                continue;
            const Sequence& sequence = *state.document.sequences.find(key.track.sequence);
            copies->push_back(toRecord(areCues ? TrackKey(0, {sequence.cues[key.index].name})
                                               : sequence.tracks[key.track.track].keys[key.index]));
            copies->back().time = tidy(timeOf(state.document, key));
        }
        RecordList records;
        for (const Record& copy : *copies)
            records.push_back(&copy);
        return records;
    };
    const auto edit = [=](EditState& state, const Change& change) {
        editSelectedTrackKeys(state, [&](const TrackAddress& address, TrackKey& key) {
            if (Record record = toRecord(key); isCue(address) == areCues) {
                change(&record);
                key = toKey(record);
            }
        });
    };
    return {title, &fieldsOf(Tag<Record>{}), read, edit};
}

/// The selected keys are all of that one field, though of any items.
Records keyValueRecords(const Editor& editor, const Track& track, const HeldField& held) {
    const auto read = [held](const EditState& state) {
        std::vector<KeyedValue> values;
        for (const TrackKeyAddress& key : state.selection.trackKeys)
            values.push_back(held.field.parse(findTrack(state.document, key.track)->keys[key.index].value)
                                 .value_or(held.field.read()));
        return values;
    };
    const auto edit = [held](EditState& state, const std::function<void(KeyedValue&)>& change) {
        editSelectedTrackKeys(state, [&](const TrackAddress&, TrackKey& key) {
            KeyedValue value = held.field.parse(key.value).value_or(held.field.read());
            change(value);
            key.value = jsonOf(value);
        });
    };
    Records records = valueRecords(held.field.field(), "track key", read, edit);
    records.title = tr("Key");
    records.key = toQt(track.body + track.joint + track.shape + track.key);
    if (track.key.starts_with(propertyKeyPrefix))
        records.label = toQt(track.key.substr(propertyKeyPrefix.size()));
    records.animations = [&editor, body = track.body] { return animationsOf(editor, body); };
    return records;
}

Records trackRecords() {
    const auto addressIn = [](const EditState& state) { return state.selection.trackKeys.begin()->track; };
    const auto edit = [=](EditState& state, const Change& change) {
        state.document.sequences.update(addressIn(state).sequence, [&](Sequence& sequence) {
            change(&sequence.tracks[addressIn(state).track]);
        });
    };
    return {tr("Track"), &fieldsOf(Tag<Track>{}),
            [=](const EditState& state) { return RecordList{findTrack(state.document, addressIn(state))}; },
            edit};
}

} // namespace

std::vector<Records> sequenceRecords(Editor& editor) {
    const EditState& state = editor.session.state();
    if (!state.selection.sequence.empty())
        return {{tr("Sequence"), &fieldsOf(Tag<Sequence>{}),
                 [](const EditState& now) {
                     return RecordList{now.document.sequences.find(now.selection.sequence)};
                 },
                 [](EditState& now, const Change& change) {
                     now.document.sequences.update(now.selection.sequence,
                                                   [&](Sequence& sequence) { change(&sequence); });
                 }}};
    const std::set<TrackKeyAddress>& keys = state.selection.trackKeys;
    if (keys.empty())
        return {};
    const Track* first = findTrack(state.document, keys.begin()->track);
    const std::optional<HeldField> held = first ? fieldOf(state.document, *first) : std::nullopt;
    const bool isOneField = held && std::ranges::all_of(keys, [&](const TrackKeyAddress& key) {
                                const Track* track = findTrack(state.document, key.track);
                                return track && track->key == first->key;
                            });
    std::vector<Records> groups{entryRecords<Cue>(
        tr("Cue"), [](const TrackKey& key) { return Cue{key.time, key.value.text}; },
        [](const Cue& cue) { return TrackKey(cue.time, {cue.name}); })};
    if (isOneField)
        groups.push_back(keyValueRecords(editor, *first, *held));
    const auto same = [](const TrackKey& key) { return key; };
    Records& timing = groups.emplace_back(entryRecords<TrackKey>(tr("Key"), same, same));
    if (held && held->field.eases())
        timing.makeExtra = [&editor] { return new EaseCurve(editor.session); };
    else
        timing.only = {"time"};
    if (first && keys.begin()->track == keys.rbegin()->track)
        groups.push_back(trackRecords());
    return groups;
}

} // namespace boxwright
