// Edits to the keys of paths. Times here are the timeline's: a key's own time plus its path's phase, at the
// speed of its sequence.
#pragma once
#include "core/document/history.h"

namespace boxwright {

/// Throws EditError for an item of another kind.
const Body& bodyForPath(const Document& document, const ItemId& id);
Timebase timebaseOf(const Document& document, const Path& path);
double timeOf(const Document& document, const KeyAddress& key);
/// The earliest and latest time among the selected keys of paths and tracks, as x and y.
Vec2 selectedSpan(const EditState& state);

/// Lets `change` alter a body's keys, each with whether it is selected, in any order. Then sorts them, lets
/// a selected key replace another at its time, and keeps the first at time 0 by changing the phase. A body
/// without a path gets one and turns kinematic; one left without keys loses it.
struct KeyEntry : Key {
    bool isSelected = false;
};

using KeyEntries = std::vector<KeyEntry>;

void editKeys(EditState& state, const ItemId& id, const std::function<void(KeyEntries&)>& change);
void editSelectedKeys(EditState& state, const std::function<void(const Body&, Key&)>& change);

/// Keys the pose that the body has at `seconds`, and adds that key to the selection. Past the last key, it
/// extends the path with the last key's pose.
void addKey(EditState& state, const ItemId& id, double seconds);
/// Does so for every selected body that is not dynamic, and selects only those keys.
void keySelection(EditState& state, double seconds);
// These four also take the selected keys of tracks, and cues.
void deleteKeys(EditState& state);
void retimeKeys(EditState& state, const std::function<double(double)>& newTime);
/// By one exact factor, so that periods which were equal, or in a whole ratio, stay so.
void stretchKeys(EditState& state, double factor, double fixed);
/// A path curves through them and keeps its speed there. A track eases out of them.
void smoothKeys(EditState& state);

/// Keys that stay in one spot, as in a wait or at the two ends of a loop, move together.
void transformKeys(EditState& state, const Affine& transform);
/// The selected keys, or all if none is.
void reverseKeys(EditState& state);
/// Makes it stay at each selected key that much longer.
void addWait(EditState& state, double seconds);

/// A project whose bodies and sequences have only the selected keys, with the earliest at the timeline's 0.
Document keysExcerpt(const EditState& state);
/// Into each selected body: track by track if there are as many, and otherwise the first track.
void pasteKeys(EditState& state, const Document& excerpt, double seconds);

} // namespace boxwright
