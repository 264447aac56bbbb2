#include "core/document/prefabs/part_renaming.h"

#include "core/document/prefabs/open_prefab.h"

namespace boxwright {
namespace {

struct PartRenamer {
    const Document& project;
    const PrefabId& renamedPrefab;
    const Renaming& renaming;

    /// `id` is as the prefab knows it.
    std::string inPrefab(const std::string& prefab, Reference reference, const std::string& id) const {
        if (prefab == renamedPrefab.text)
            return renaming.of(reference, id).value_or(id);
        const Prefab* found = findPrefab(project, prefab);
        return found ? inContent(*found, reference, id) : id;
    }

    std::string inContent(const Content& content, Reference reference, const std::string& id) const {
        const std::size_t slash = id.find('/');
        const ProjectItem* owner = slash == std::string::npos ? nullptr : content.items.find({ownerOf(id)});
        if (reference < Reference::Item || !owner || !owner->is<Instance>())
            return id;
        return id.substr(0, slash + 1) +
               inPrefab(owner->as<Instance>()->prefab, reference, id.substr(slash + 1));
    }

    void renameOverrides(Instance& instance) const {
        for (Override& override : instance.overrides) {
            override.body = inPrefab(instance.prefab, Reference::Body, override.body);
            override.joint = inPrefab(instance.prefab, Reference::Joint, override.joint);
        }
    }
};

} // namespace

void renamePartsInHolders(Document& project, const PrefabId& prefab, const Renaming& renaming) {
    if (renaming.items.empty() && renaming.joints.empty() && renaming.sequences.empty())
        return;
    const Document before = project;
    const PartRenamer renamer{before, prefab, renaming};
    for (const Prefab& holder : before.prefabs)
        project.prefabs.update(holder.id, [&](Prefab& changed) {
            for (PrefabSetting& setting : changed.settings) {
                setting.body = renamer.inPrefab(holder.id.text, Reference::Body, setting.body);
                setting.joint = renamer.inPrefab(holder.id.text, Reference::Joint, setting.joint);
            }
        });
    editEveryContent(project, [&](Document& content, const PrefabId& id) {
        if (id == prefab)
            return;
        const Content holder = content;
        const ReferenceVisit rename = [&](Reference reference, std::string& target) {
            target = renamer.inContent(holder, reference, target);
        };
        visitReferences(content, rename);
        for (SavedRun& run : content.runs)
            visitReferences(fieldsOf(Tag<SavedRun>{}), &run, rename);
        for (const Document renamed = content; const Instance& old : itemsOfKind<Instance>(renamed)) {
            Instance instance = old;
            renamer.renameOverrides(instance);
            if (instance != old)
                content.items.put(std::move(instance));
        }
    });
}

} // namespace boxwright
