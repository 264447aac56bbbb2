// The conflicts that stay in a project after a merge, until the designer has taken a side in each.
#pragma once
#include "core/document/document.h"

namespace boxwright {

struct OpenConflict {
    std::size_t index; ///< In Conflicts::choices.
    Place place;
    std::string ours; ///< These two are the values in short; one is empty if that side has no such item.
    std::string theirs;
};

/// Ours, with a conflict wherever theirs differs. `markerLine` is where their file has its first marker.
Document withConflicts(const Document& ours, const Document& theirs, int markerLine = 0);
std::vector<OpenConflict> openConflicts(const Document& document);
/// An error for each open one.
Problems conflictProblems(const Document& document);

/// What has been edited since the merge stays, unless it is the very value that is taken. Throws EditError if
/// the choices do not make a project.
void takeSide(Document& document, const std::vector<std::size_t>& conflicts, Side side);
Document withAllTaken(Document document, Side side);

} // namespace boxwright
