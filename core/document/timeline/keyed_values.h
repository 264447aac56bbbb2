// Finds the fields that tracks key, and what they are at a moment of the timeline.
#pragma once
#include "core/document/edit_state.h"
#include "core/runtime/level/keyed_field.h"

namespace boxwright {

/// A field with the record that it is in.
struct HeldField {
    std::shared_ptr<const void> record;
    KeyedField field;
};

/// Nothing if the item, its shape or the field is gone. It also finds the parts of instances.
std::optional<HeldField> fieldOf(const Document& document, const TrackTarget& target);
/// Null for the cues.
const Track* findTrack(const Document& document, const TrackAddress& address);
/// Whether the timeline plays it: it starts at once, or is the one being worked on.
bool isShown(const Sequence& sequence, const SequenceId& current);
/// The track that a new key of that field goes to, if there is one yet.
std::optional<TrackAddress> trackFor(const EditState& state, const TrackTarget& target);
/// At the timeline's `seconds`. Nothing if its field is gone.
std::optional<KeyedValue> valueAt(const Document& document, const TrackAddress& address, double seconds);

} // namespace boxwright
