#include "core/document/prefabs/body_prefabs.h"

#include "core/document/prefabs/prefab_edits.h"
#include "core/document/references.h"

namespace boxwright {
namespace {

/// Returns whether it named anything but itself.
bool standAlone(Body& body, const std::string& id) {
    const std::string own = std::exchange(body.id.text, id);
    body.position = {};
    body.angle = body.order = 0;
    body.layer.clear();
    body.source.reset();
    bool losesReference = false;
    visitReferences(fieldsOf(Tag<Body>{}), &body, [&](Reference reference, std::string& target) {
        if (reference < Reference::Item || target.empty())
            return;
        losesReference = losesReference || target != own;
        target = target == own ? id : "";
    });
    return losesReference;
}

} // namespace

void makePrefabOfEach(EditState& state) {
    const EditState before = state;
    Selection instances;
    for (const ProjectItem* item : itemsOf(before.document, before.selection))
        if (item->is<Body>()) {
            state.selection = Selection::of(item->id());
            makePrefab(state, nameOf(*item), item->position());
            instances.items.merge(state.selection.items);
        }
    state.selection = instances;
}

Outcome<Document> bodiesAsPrefabs(const Document& project, const std::set<ItemId>& only) {
    Document result = project;
    static_cast<Content&>(result) = {};
    result.runs.clear();
    std::erase_if(result.world.properties,
                  [](const Property& property) { return property.kind() == PropertyKind::Reference; });
    Problems problems;
    const auto warn = [&](const ProjectItem& item, std::string cause, std::string remedy) {
        problems.push_back(
            {Severity::Warning, {{{"body", item.id().text}}}, std::move(cause), std::move(remedy)});
    };
    for (const ProjectItem& item : project.items) {
        if (!item.is<Body>() || !layerOf(project, item).exported ||
            !(only.empty() || only.contains(item.id())))
            continue;
        std::string name = nameOf(item);
        std::ranges::replace(name, '/', '-');
        Prefab prefab;
        prefab.name = nameOf(item);
        prefab.id = {
            freeName(name, "-", [&](const std::string& id) { return findPrefab(result, id) != nullptr; })};
        if (prefab.id.text != prefab.name)
            warn(item,
                 "Its name is taken or has a slash, so it is exported as " + json::inQuotes(prefab.id.text) +
                     '.',
                 "Rename it.");
        Body body = *item.as<Body>();
        if (standAlone(body, prefab.id.text))
            warn(item, "What it says of other items is left out.", "Make a prefab of them together.");
        prefab.items.put(std::move(body));
        result.prefabs.put(std::move(prefab));
    }
    if (!project.joints.empty() || !project.sequences.empty())
        problems.push_back({Severity::Warning,
                            {},
                            "Joints and sequences are left out, since each body stands alone.",
                            "Make a prefab of what belongs together."});
    if (result.prefabs.empty())
        return {std::nullopt, {{Severity::Error, {}, "There is no body to export.", {}}}};
    return {std::move(result), std::move(problems)};
}

} // namespace boxwright
