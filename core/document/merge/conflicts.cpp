#include "core/document/merge/conflicts.h"

#include "core/document/history.h"
#include "core/document/merge/conflict_text.h"
#include "core/document/merge/json_merge.h"

namespace boxwright {

struct ConflictedVersions {
    MergedJson merged;
    std::vector<OpenConflict> described;
    int theirVersion = 1;
};

namespace {

/// Keeps of `document` all that its JSON does not say.
void replaceContent(Document& document, Json json, int leastVersion) {
    Outcome<Document> read = documentOf(std::move(json));
    if (!read.value)
        throw EditError("That side cannot be taken by itself. " + describe(read.problems.front(), ""));
    Document& next = *read.value;
    next.version = std::max(document.version, leastVersion);
    if (next.exporting.levelVersion == next.version && !document.exporting.levelVersion)
        next.exporting.levelVersion.reset();
    next.linked = document.linked;
    next.unread = std::move(document.unread);
    next.conflicts = std::move(document.conflicts);
    document = std::move(next);
}

} // namespace

Document withConflicts(const Document& ours, const Document& theirs, int markerLine) {
    auto versions = std::make_shared<ConflictedVersions>();
    versions->merged = mergeJson(unsettledValue(), jsonOf(ours), jsonOf(theirs));
    versions->theirVersion = theirs.version;
    for (const JsonConflict& conflict : versions->merged.conflicts)
        versions->described.push_back({versions->described.size(), conflict.place,
                                       shownVersion(versions->merged, conflict, Side::Ours),
                                       shownVersion(versions->merged, conflict, Side::Theirs)});
    // A file with markers is not sound before it is saved again, even if its sides mean the same.
    if (versions->described.empty() && markerLine > 0)
        versions->described.push_back({0, {}, "the same", "the same"});
    Document document = ours;
    for (const UnreadRecord& record : theirs.unread)
        if (std::ranges::count(ours.unread, record) == 0)
            document.unread.push_back(record);
    if (versions->described.empty())
        return document;
    versions->described.front().place.line = markerLine;
    versions->described.front().place.column = 1;
    document.conflicts.choices.assign(versions->described.size(), std::nullopt);
    document.conflicts.versions = std::move(versions);
    return document;
}

std::vector<OpenConflict> openConflicts(const Document& document) {
    std::vector<OpenConflict> open;
    for (std::size_t i = 0; i < document.conflicts.choices.size(); ++i)
        if (!document.conflicts.choices[i])
            open.push_back(document.conflicts.versions->described[i]);
    return open;
}

Problems conflictProblems(const Document& document) {
    const auto orNothing = [](const std::string& value) { return value.empty() ? "nothing" : value; };
    Problems problems;
    for (const OpenConflict& conflict : openConflicts(document))
        problems.push_back({Severity::Error, conflict.place,
                            "A merge has left conflict markers here. Ours has " + orNothing(conflict.ours) +
                                ", and theirs " + orNothing(conflict.theirs) + '.',
                            "Take a side in the editor."});
    return problems;
}

void takeSide(Document& document, const std::vector<std::size_t>& conflicts, Side side) {
    const std::shared_ptr<const ConflictedVersions> versions = document.conflicts.versions;
    if (!versions)
        return;
    const auto asChosen = [&] {
        return versions->merged.settled(versions->merged.tree, [&](std::size_t conflict) {
            return document.conflicts.choices[conflict].value_or(Side::Ours);
        });
    };
    const Json before = side == Side::Theirs ? asChosen() : Json();
    for (const std::size_t conflict : conflicts)
        document.conflicts.choices.at(conflict) = side;
    if (side == Side::Theirs) {
        const MergedJson merged = mergeJson(before, jsonOf(document), asChosen());
        replaceContent(document, merged.settled(merged.tree, Side::Theirs), versions->theirVersion);
    }
    if (openConflicts(document).empty())
        document.conflicts = {};
}

Document withAllTaken(Document document, Side side) {
    std::vector<std::size_t> all;
    for (const OpenConflict& conflict : openConflicts(document))
        all.push_back(conflict.index);
    takeSide(document, all, side);
    return document;
}

} // namespace boxwright
