// What an edit works on: a document, and beside it what the designer has selected and is looking at.
#pragma once
#include "core/document/expansion.h"
#include "core/document/selection.h"

#include <stdexcept>

namespace boxwright {

enum class Reach { ThisFrame, SelectedFrames, AllFrames, AllAnimations };

/// The frame that the designer is working on.
struct Focus {
    ItemId body;
    std::size_t animation = 0;
    std::size_t frame = 0;
    std::set<std::size_t> selected;
    Reach reach = Reach::ThisFrame; ///< Of an edit to a frame's shapes and points.

    bool operator==(const Focus&) const = default;
};

struct OpenPrefab {
    PrefabId id;
    Document project; ///< Each edit to the prefab is written back to it when the edit ends.
};

/// Undo brings all of it back, so it goes to the prefab and the frame that were edited.
struct EditState {
    /// What tools work on: the project, or else the open prefab as a document of its own.
    Document document;
    Selection selection;
    Focus focus;
    std::string currentLayer; ///< For new items. Empty for the main one.
    std::optional<OpenPrefab> openPrefab;
    std::optional<Expansion> expansion; ///< History keeps it, so that an edit need not measure everything.
    SequenceId currentSequence; ///< For new tracks. The timeline plays it even if it waits to be started.

    /// What is saved and exported. Within an edit, reach it through editProject().
    const Document& project() const { return openPrefab ? openPrefab->project : document; }

    /// Empty while the level is open.
    PrefabId openPrefabId() const { return openPrefab ? openPrefab->id : PrefabId(); }
};

using Edit = std::function<void(EditState&)>;

/// An edit throws this to refuse, with a sentence for the user. Its changes are then discarded.
struct EditError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Between their documents, and between the frames that they show.
Changes changesBetween(const EditState& before, const EditState& after);

} // namespace boxwright
