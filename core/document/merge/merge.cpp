#include "core/document/merge/merge.h"

#include "core/document/bake/reference_problems.h"
#include "core/document/project_file.h"
#include "core/document/references.h"
#include "core/runtime/format/record_file.h"

#include <array>

namespace boxwright {
namespace {

/// Its causes name what is missing.
Problems brokenReferences(const Document& project) {
    Problems problems;
    const auto checkIn = [&](const Document& scope, const auto& record) {
        checkRecord(
            fieldsOf(Tag<std::decay_t<decltype(record)>>{}), &record,
            [&](Reference reference, const std::string& id) -> std::optional<Problem> {
                const bool isHeld =
                    (reference == Reference::Body || reference == Reference::Joint) && !id.empty();
                if ((isHeld && !resolves(scope, reference, id)) ||
                    (reference == Reference::Prefab && !id.empty() && !findPrefab(scope, id)))
                    return Problem{Severity::Error, {}, "There is no " + json::inQuotes(id) + '.', {}};
                return isPath(reference) ? std::nullopt : checkReference(scope, reference, id);
            },
            problems);
    };
    Document level = project;
    level.prefabs = {};
    checkIn(project, level);
    for (const Prefab& prefab : project.prefabs) {
        Document scope = project;
        static_cast<Content&>(scope) = prefab;
        checkIn(scope, prefab);
    }
    std::erase_if(problems, [](const Problem& problem) { return !problem.cause.starts_with("There is no"); });
    return problems;
}

} // namespace

Outcome<Document> mergeProjects(const Document& base, const Document& ours, const Document& theirs,
                                std::optional<Side> winner) {
    const std::array texts{writeProject(base), writeProject(ours), writeProject(theirs)};
    std::vector<json::Tree> trees;
    for (const std::string& text : texts) {
        Outcome<json::Tree> tree = json::Tree::parse(text);
        if (!tree.value)
            return {std::nullopt, std::move(tree.problems)};
        trees.push_back(std::move(*tree.value));
    }
    Problems conflicts;
    Outcome<Document> merged =
        readProject(mergeJson(trees[0], trees[1], trees[2], winner.value_or(Side::Ours), conflicts));
    if (!merged.value)
        return merged;

    // Both may have taken the next free bit.
    if (std::ranges::count_if(merged.value->collisionLayers, [&](const CollisionLayer& layer) {
            return std::ranges::count(merged.value->collisionLayers, layer.bit, &CollisionLayer::bit) > 1;
        }) > 0)
        merged.value->collisionLayers = collisionLayersOf(*merged.value);
    // What was missing in a branch already may be in a library.
    std::set<std::string> missedBefore;
    for (const Document* branch : {&ours, &theirs})
        for (const Problem& problem : brokenReferences(*branch))
            missedBefore.insert(problem.cause);
    for (const Problem& problem : brokenReferences(*merged.value))
        if (!missedBefore.contains(problem.cause))
            conflicts.push_back({Severity::Error,
                                 problem.place,
                                 "One branch uses what the other deleted. " + problem.cause,
                                 {}});

    for (Problem& conflict : winner ? std::span(conflicts) : std::span<Problem>())
        conflict.severity = Severity::Warning;
    return {hasErrors(conflicts) ? std::nullopt : std::move(merged.value), std::move(conflicts)};
}

} // namespace boxwright
