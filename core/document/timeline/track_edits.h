// Edits to the keys of tracks, and to cues. Times here are the timeline's.
#pragma once
#include "core/document/timeline/keyed_values.h"

namespace boxwright {

constexpr double sameKeyTime = 5e-4; ///< s; half a step at the highest rate.

/// A cue has its name as the text of its value.
struct TrackEntry : TrackKey {
    bool isSelected = false;
};

using TrackEntries = std::vector<TrackEntry>;

std::size_t keyCountOf(const Document& document, const TrackAddress& address);
TrackEntries entriesOf(const EditState& state, const TrackAddress& address);
double timeOf(const Document& document, const TrackKeyAddress& key);

/// Lets `change` alter the keys in any order. Then sorts them, lets a selected key replace another at its
/// time, and lengthens the sequence to hold them. A track left without keys is removed.
void editTrack(EditState& state, const TrackAddress& address,
               const std::function<void(TrackEntries&)>& change);
void editSelectedTrackKeys(EditState& state,
                           const std::function<void(const TrackAddress&, TrackKey&)>& change);
void deleteTrackKeys(EditState& state);

/// Makes the track, and a sequence, if need be. Without a value it keys what the field is at that moment, or
/// past the last key what that has. Returns the key.
TrackKeyAddress setTrackKey(EditState& state, const TrackTarget& target, double seconds,
                            const std::optional<KeyedValue>& value = {});
/// The key of that track at that moment, if there is one.
std::optional<TrackKeyAddress> keyAt(const Document& document, const TrackAddress& address, double seconds);
/// In the current sequence. It is then selected.
void addCue(EditState& state, double seconds);

/// Adds the selected keys to `excerpt`, `earliest` seconds sooner.
void copyTrackKeys(const EditState& state, double earliest, Document& excerpt);
/// Into the tracks that they came from. Those of one body go to `onto` in its place, if that is set.
void pasteTrackKeys(EditState& state, const Document& excerpt, double seconds, const ItemId& onto);

/// Lets `change` alter every track of the document. Only sequences that it changes are copied.
void editTracks(Content& content, const std::function<void(Track&)>& change);

} // namespace boxwright
