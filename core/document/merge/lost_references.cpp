#include "core/document/merge/lost_references.h"

#include "core/document/bake/reference_problems.h"
#include "core/document/prefabs/instances.h"
#include "core/document/references.h"

namespace boxwright {
namespace {

bool isLost(const Document& scope, Reference reference, const std::string& id) {
    if (id.empty() || isPath(reference))
        return false;
    if (reference == Reference::Prefab)
        return !findPrefab(scope, id);
    if (reference < Reference::Item)
        return checkReference(scope, reference, id).has_value();
    // The parts of an instance are unknown while its prefab is in a library.
    const Instance* owner = findInstance(scope, {ownerOf(id)});
    return !resolves(scope, reference, id) && !(owner && hasErrors(unplacedPartsOf(scope, *owner).problems));
}

} // namespace

std::vector<LostReference> lostReferences(const Document& project) {
    std::vector<LostReference> lost;
    const auto lookIn = [&](const Document& scope, const auto& record) {
        const std::size_t first = lost.size();
        const std::string mark = "lost";
        Problems problems;
        checkRecord(
            fieldsOf(Tag<std::decay_t<decltype(record)>>{}), &record,
            [&](Reference reference, const std::string& id) -> std::optional<Problem> {
                if (!isLost(scope, reference, id))
                    return std::nullopt;
                lost.push_back(
                    {{reference == Reference::PairSide ? Reference::Material : reference, id}, {}});
                return Problem{Severity::Error, {}, mark, {}};
            },
            problems);
        std::erase_if(problems, [&](const Problem& problem) { return problem.cause != mark; });
        for (std::size_t i = 0; i < problems.size(); ++i)
            lost[first + i].place = std::move(problems[i].place);
    };
    Document scope = project;
    scope.linked = nullptr;
    Document level = scope;
    level.prefabs = {};
    lookIn(scope, level);
    for (const Prefab& prefab : project.prefabs) {
        static_cast<Content&>(scope) = prefab;
        lookIn(scope, prefab);
    }
    return lost;
}

} // namespace boxwright
