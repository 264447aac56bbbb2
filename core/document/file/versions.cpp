#include "core/document/file/versions.h"

#include "core/document/frames/animations.h"
#include "core/document/history.h"
#include "core/document/references.h"

namespace boxwright {
namespace {

/// As an instance, or in an action that spawns it.
void forEachPrefabUsedBy(const ProjectItem& item, const std::function<void(const std::string&)>& visit) {
    forEachShape(item, [&](const Shape& shape) {
        for (const auto* actions : shape.actionLists())
            for (const Action& action : *actions)
                if (action.kind == ActionKind::Spawn)
                    visit(action.prefab);
    });
    const Instance* instance = item.as<Instance>();
    if (!instance)
        return;
    visit(instance->prefab);
    for (Override override : instance->overrides)
        if (override.key.starts_with("on"))
            visitReferences(fieldsOf(Tag<Override>{}), &override,
                            [&](Reference reference, const std::string& id) {
                                if (reference == Reference::Prefab)
                                    visit(id);
                            });
}

} // namespace

void setLevelVersion(Document& document, int version) {
    if (version == levelVersionOf(document))
        return;
    if (levelVersionOf(document) == 1 && document.linked && !document.linked->problems.empty())
        throw EditError("A library cannot be read whole, so its prefabs would not be kept in the export. "
                        "Mend that first.");
    std::vector<std::string>& listed = document.exporting.prefabs;
    if (levelVersionOf(document) == 1)
        for (const Prefab& prefab : prefabsOf(document))
            if (!document.prefabs.find(prefab.id) && std::ranges::count(listed, prefab.id.text) == 0)
                listed.push_back(prefab.id.text);
    document.version = std::max(document.version, version);
    document.exporting.levelVersion = version == document.version ? std::nullopt : std::optional(version);
}

std::vector<Prefab> exportedPrefabs(const Document& document) {
    std::vector<Prefab> prefabs = prefabsOf(document);
    if (levelVersionOf(document) == 1 || prefabs.size() == document.prefabs.size())
        return prefabs;
    std::set<std::string> reached;
    std::vector<const Content*> waiting{&document};
    const auto reach = [&](const std::string& id) {
        if (const Prefab* prefab = reached.insert(id).second ? findPrefab(document, id) : nullptr)
            waiting.push_back(prefab);
    };
    std::ranges::for_each(document.exporting.prefabs, reach);
    for (const Prefab& own : document.prefabs)
        reach(own.id.text);
    while (!waiting.empty()) {
        const Content& content = *waiting.back();
        waiting.pop_back();
        for (const ProjectItem& item : content.items)
            forEachPrefabUsedBy(item, reach);
    }
    std::erase_if(prefabs, [&](const Prefab& prefab) { return !reached.contains(prefab.id.text); });
    return prefabs;
}

} // namespace boxwright
