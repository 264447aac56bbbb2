#include "core/document/merge/merge.h"

#include "core/document/merge/conflict_text.h"
#include "core/document/merge/conflicts.h"
#include "core/document/merge/json_merge.h"
#include "core/document/merge/lost_references.h"

#include <array>

namespace boxwright {
namespace {

bool isInLibraryOnDisk(const std::vector<std::string>& libraries, const DefinitionId& definition) {
    Document linker;
    linker.linked = readLibraries(libraries);
    return !libraryOf(linker, definition).empty() || !linker.linked->problems.empty();
}

Json baseJsonOf(const std::optional<Document>& base) {
    if (!base)
        return unsettledValue();
    if (!base->conflicts.versions)
        return jsonOf(*base);
    const MergedJson sides =
        mergeJson(unsettledValue(), jsonOf(*base), jsonOf(withAllTaken(*base, Side::Theirs)));
    return sides.settled(sides.tree, std::nullopt);
}

/// One goes only if a side has mended or removed it.
std::vector<UnreadRecord> mergeUnread(const std::optional<Document>& base, const Document& ours,
                                      const Document& theirs) {
    const auto has = [](const Document& version, const UnreadRecord& record) {
        return std::ranges::count(version.unread, record) > 0;
    };
    std::vector<UnreadRecord> merged;
    for (const UnreadRecord& record : ours.unread)
        if (has(theirs, record) || !base || !has(*base, record))
            merged.push_back(record);
    for (const UnreadRecord& record : theirs.unread)
        if (!has(ours, record) && !(base && has(*base, record)))
            merged.push_back(record);
    return merged;
}

class ProjectMerger {
public:
    ProjectMerger(const std::optional<Document>& base, const Document& ours, const Document& theirs,
                  const MergeOptions& options)
        : m_base(baseJsonOf(base)), m_ours(ours), m_theirs(theirs), m_options(options),
          m_unread(mergeUnread(base, ours, theirs)) {
        // What a branch lacked already is in a library, or was broken before the merge.
        for (const Document* branch : {&ours, &theirs})
            for (const LostReference& lost : lostReferences(*branch))
                m_settledLosses.emplace(lost.target.kind, lost.target.id);
    }

    MergeResult run() {
        const Json ours = jsonOf(m_ours);
        const Json theirs = jsonOf(m_theirs);
        // Bringing back one deleted item may show that it needs another.
        for (bool isComplete = false; !isComplete;) {
            m_merged = mergeJson(m_base, ours, theirs, m_contested);
            m_readings = {readingOf(m_merged, Side::Ours), std::nullopt};
            m_readings[1] = m_merged.conflicts.empty() ? m_readings[0] : readingOf(m_merged, Side::Theirs);
            if (!m_readings[0] || !m_readings[1])
                return {std::nullopt, std::move(m_problems)};
            isComplete = !findContested(*m_readings[0]) &&
                         (m_merged.conflicts.empty() || !findContested(*m_readings[1]));
        }
        for (const JsonConflict& conflict : m_merged.conflicts)
            if (!conflict.isDerived)
                m_problems.push_back({Severity::Error, conflict.place, causeOf(m_merged, conflict), {}});
        if (m_ours.conflicts.versions || m_theirs.conflicts.versions)
            keepEarlierConflicts();
        if (!m_readings[1])
            return {std::nullopt, std::move(m_problems)};
        if (m_options.winner) {
            for (Problem& problem : m_problems)
                problem.severity = Severity::Warning;
            return {m_readings[*m_options.winner == Side::Ours ? 0 : 1], std::move(m_problems)};
        }
        return {m_problems.empty() ? *m_readings[0] : withConflicts(*m_readings[0], *m_readings[1]),
                std::move(m_problems)};
    }

private:
    /// The project that results if one side has its way in every conflict.
    std::optional<Document> readingOf(const MergedJson& merged, Side side) {
        Outcome<Document> read = documentOf(merged.settled(merged.tree, side));
        if (!read.value) {
            m_problems = std::move(read.problems);
            return std::nullopt;
        }
        Document& project = *read.value;
        project.version = std::max(m_ours.version, m_theirs.version);
        if (project.exporting.levelVersion == project.version &&
            m_ours.exporting.levelVersion != project.version)
            project.exporting.levelVersion.reset();
        project.unread = m_unread;
        // Both may have taken the next free bit.
        if (std::ranges::any_of(project.collisionLayers, [&](const CollisionLayer& layer) {
                return std::ranges::count(project.collisionLayers, layer.bit, &CollisionLayer::bit) > 1;
            }))
            project.collisionLayers = collisionLayersOf(project);
        return std::move(read.value);
    }

    /// True if the project names something that one side deleted, and that was not known yet.
    bool findContested(const Document& project) {
        const std::size_t known = m_contested.size();
        for (const auto& [target, place] : lostReferences(project)) {
            if (!m_settledLosses.emplace(target.kind, target.id).second)
                continue;
            const bool canBeLinked = !project.libraries.empty() && target.kind < Reference::Item &&
                                     target.kind != Reference::Layer;
            if (canBeLinked && (m_options.isInLibrary ? m_options.isInLibrary(project.libraries, target)
                                                      : isInLibraryOnDisk(project.libraries, target)))
                continue;
            const bool isOwnerGone = !project.items.find({ownerOf(target.id)});
            m_contested.insert(isOwnerGone ? ownerOf(target.id) : target.id.substr(target.id.rfind('/') + 1));
            m_problems.push_back(
                {Severity::Error,
                 place,
                 "One branch uses " + json::inQuotes(target.id) + ", which the other deleted.",
                 {}});
        }
        return m_contested.size() > known;
    }

    /// A side may have open conflicts of its own, as when git merges three bases. They stay open.
    void keepEarlierConflicts() {
        const MergedJson others = mergeJson(m_base, jsonOf(withAllTaken(m_ours, Side::Theirs)),
                                            jsonOf(withAllTaken(m_theirs, Side::Theirs)), m_contested);
        const std::optional<Document> first = m_readings[0];
        std::optional<Document> second = readingOf(others, Side::Theirs);
        // Where their value is the one that our first side has, our other side would else be dropped.
        if (second && m_ours.conflicts.versions && *second == *first)
            second = readingOf(others, Side::Ours);
        m_readings[1] = second;
        if (second && *second != *first)
            m_problems.push_back(
                {Severity::Error, {}, "A branch still has the conflict markers of an earlier merge.", {}});
    }

    Json m_base;
    const Document& m_ours;
    const Document& m_theirs;
    const MergeOptions& m_options;
    std::vector<UnreadRecord> m_unread;
    std::set<std::pair<Reference, std::string>> m_settledLosses; ///< Harmless, or reported already.
    std::set<std::string> m_contested;
    MergedJson m_merged;
    std::array<std::optional<Document>, 2> m_readings; ///< Ours, then theirs.
    Problems m_problems;
};

} // namespace

MergeResult mergeProjects(const std::optional<Document>& base, const Document& ours, const Document& theirs,
                          const MergeOptions& options) {
    return ProjectMerger(base, ours, theirs, options).run();
}

} // namespace boxwright
