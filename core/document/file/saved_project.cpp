#include "core/document/file/saved_project.h"

#include "core/document/file/project_file.h"
#include "core/document/file/salvage.h"
#include "core/document/merge/conflicts.h"
#include "core/document/merge/markers.h"

namespace boxwright {

Outcome<Document> readSavedProject(std::string_view text, const std::filesystem::path& folder) {
    const std::optional<MarkedSides> sides = splitAtMarkers(text);
    if (!sides)
        return salvageProject(text, folder);
    Outcome<Document> ours = salvageProject(sides->ours, folder);
    const Outcome<Document> theirs = salvageProject(sides->theirs, folder);
    if (ours.value && theirs.value)
        return {withConflicts(*ours.value, *theirs.value, sides->firstLine), {}};
    ours.problems = ours.value ? theirs.problems : ours.problems;
    ours.problems.insert(ours.problems.begin(),
                         {Severity::Error,
                          {.line = sides->firstLine, .column = 1},
                          "This line is a git conflict marker, and one side cannot be read.",
                          "Resolve the conflict in a text editor."});
    return {std::nullopt, std::move(ours.problems)};
}

std::string writeSavedProject(const Document& document, const std::filesystem::path& folder) {
    const std::string ours = writeProject(document, folder);
    return document.conflicts.versions
               ? withMarkers(ours, writeProject(withAllTaken(document, Side::Theirs), folder))
               : ours;
}

Problems damageOf(const Document& document) {
    Problems problems = conflictProblems(document);
    for (const UnreadRecord& record : document.unread)
        problems.insert(problems.end(), record.problems.begin(), record.problems.end());
    return problems;
}

} // namespace boxwright
