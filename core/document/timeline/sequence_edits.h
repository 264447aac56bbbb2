// Edits to whole sequences, and what becomes of tracks when their items are copied or moved.
#pragma once
#include "core/document/references.h"

namespace boxwright {

/// It becomes the current one. Returns its id.
std::string addSequence(EditState& state, const std::string& name);
/// The current one, or else the first that starts at once, or else a new one.
SequenceId ensureCurrentSequence(EditState& state);
/// The selected bodies' paths run on the current sequence, which grows to hold the longest.
void joinSequence(EditState& state);

/// Each sequence that tracks these items or the joints among them, or that their paths have joined, with
/// only those tracks.
std::vector<Sequence> sequencesOf(const Document& document, const std::set<ItemId>& items);
/// Gives copies the tracks of their originals. They go into the sequence of the same id, if there is one.
void addTrackCopies(Document& document, std::vector<Sequence> sequences, const Renaming& renaming);
/// Takes the tracks of `taken` out of the document, once their items have left it. Returns the ids of the
/// sequences that had nothing else, which are removed.
std::set<SequenceId> takeTracks(Document& document, const std::vector<Sequence>& taken);

} // namespace boxwright
