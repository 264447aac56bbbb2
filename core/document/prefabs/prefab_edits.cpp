#include "core/document/prefabs/prefab_edits.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/transform.h"
#include "core/document/joints/joint_edits.h"
#include "core/document/joints/joints.h"
#include "core/document/prefabs/instance_fields.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/prefabs/part_renaming.h"
#include "core/document/timeline/sequence_edits.h"

#include <tuple>

namespace boxwright {
namespace {

void tellHoldersOfOpenPrefab(EditState& state, const Renaming& renaming) {
    if (const PrefabId open = state.openPrefabId(); !open.empty())
        editProject(state, [&](Document& project) { renamePartsInHolders(project, open, renaming); });
}

/// A prefab cannot name what is outside it, but the instance that replaces `original` can.
void keepOutsideTargets(Document& document, const ItemId& instance, ProjectItem original,
                        const Renaming& renaming) {
    const std::string part = renaming.items.at(original.id().text).substr(instance.text.size() + 1);
    visitReferences(original, std::cref(renaming));
    for (const Shape& shape : original.shapes())
        if (shape.hasActions())
            editPart(document, instance, {part, "", shape.id.text},
                     [&](void* record) { static_cast<Trigger&>(*static_cast<Shape*>(record)) = shape; });
}

/// Returns the new ids of their parts.
Renaming unpackSelected(EditState& state) {
    const EditState before = state;
    Selection unpacked;
    Renaming all;
    for (const ProjectItem* item : itemsOf(before.document, before.selection)) {
        const Instance* instance = findInstance(state.document, item->id());
        if (!instance)
            continue;
        Parts parts = partsOf(state.document, *instance);
        if (hasErrors(parts.problems))
            throw EditError(parts.problems.front().cause);
        state.document.items.erase(item->id());
        Renaming renaming = addCopies(state, std::move(parts.items), parts.joints);
        for (Sequence& sequence : parts.sequences) {
            std::string& id = renaming.sequences[sequence.id.text];
            id = freeName(
                sequence.id.text.substr(sequence.id.text.rfind('/') + 1), "-",
                [&](const std::string& tried) { return state.document.sequences.find({tried}) != nullptr; });
            sequence.id = {id};
            state.document.sequences.put(std::move(sequence));
        }
        renameReferences(state.document, renaming);
        all.sequences.merge(renaming.sequences);
        all.items.merge(renaming.items);
        all.joints.merge(renaming.joints);
        unpacked.items.merge(state.selection.items);
    }
    state.selection = unpacked;
    return all;
}

/// Unpacks the instances of `prefab` in the level, or else in the prefab `holder`.
void unpackAll(Document& project, const PrefabId& holder, const std::string& prefab) {
    EditState state{project, {}};
    openPrefab(state, holder);
    const EditState before = state;
    for (const Instance& instance : itemsOfKind<Instance>(state.document))
        if (instance.prefab == prefab)
            state.selection.items.insert(instance.id);
    if (state.selection.empty())
        return;
    unpackInstances(state);
    dropDangling(state, before);
    closePrefab(state);
    project = std::move(state.document);
}

} // namespace

std::string makePrefab(EditState& state, const std::string& name, Vec2 origin) {
    if (name.empty() || state.selection.empty())
        throw EditError("A prefab needs a name and a selected body.");
    EditState moved{state.document, {state.selection.items}};
    transformSelection(moved, Affine::shift(-origin));
    const std::vector<Joint> joints = jointsAmong(moved.document, moved.selection.items);

    // The parts get ids that a game can read, such as "cart/wheel".
    std::set<std::string> taken;
    const auto idFor = [&](const std::string& partName) {
        return *taken
                    .insert(freeName(idFromName(partName), "-",
                                     [&](const std::string& id) { return taken.contains(id); }))
                    .first;
    };
    Renaming inside;
    for (const ProjectItem* item : itemsOf(moved.document, moved.selection))
        inside.items[item->id().text] = idFor(nameOf(*item));
    for (const Joint& joint : joints)
        inside.joints[joint.id.text] = idFor(nameOf(moved.document, joint));
    const std::vector<Sequence> sequences = sequencesOf(moved.document, moved.selection.items);
    for (const Sequence& sequence : sequences)
        inside.sequences[sequence.id.text] = sequence.id.text;
    const auto keepInside = [&](Reference reference, std::string& id) {
        if (reference >= Reference::Item)
            id = inside.of(reference, id).value_or("");
    };

    Prefab prefab;
    prefab.id = {freeName(idFromName(name), "-",
                          [&](const std::string& id) { return findPrefab(state.document, id) != nullptr; })};
    prefab.name = name;
    const std::vector<const ProjectItem*> parts = itemsOf(moved.document, moved.selection);
    for (const ProjectItem* original : parts) {
        ProjectItem item = *original;
        state.document.items.erase(item.id());
        item.id() = {inside.items[item.id().text]};
        item.layer().clear();
        visitReferences(item, keepInside);
        prefab.items.put(std::move(item));
    }
    for (Joint joint : joints) {
        state.document.joints.erase(joint.id);
        joint.id = {inside.joints[joint.id.text]};
        visitReferences(fieldsOf(Tag<Joint>{}), &joint, keepInside);
        prefab.joints.put(std::move(joint));
    }
    const std::set<SequenceId> takenWhole = takeTracks(state.document, sequences);
    for (Sequence sequence : sequences) {
        visitReferences(fieldsOf(Tag<Sequence>{}), &sequence, keepInside);
        // What is left of a sequence keeps its cues, and the triggers that play it.
        if (!takenWhole.contains(sequence.id)) {
            sequence.cues.clear();
            inside.sequences.erase(sequence.id.text);
        }
        prefab.sequences.put(std::move(sequence));
    }
    state.document.prefabs.put(prefab);
    const ItemId instance = placeInstance(state, prefab.id.text, {origin});
    // Where the frontmost part was, so that what was behind or in front of them all still is.
    const ProjectItem& front = **std::ranges::max_element(parts, {}, [&](const ProjectItem* item) {
        return std::pair(layerRank(moved.document, *item), item->order());
    });
    editInstance(state.document, instance, [&](Instance& placed) {
        placed.order = front.order();
        placed.layer = front.layer();
    });
    for (auto* ids : {&inside.items, &inside.joints, &inside.sequences})
        for (auto& [old, id] : *ids)
            id.insert(0, instance.text + '/');
    renameReferences(state.document, inside);
    for (const ProjectItem* original : parts)
        keepOutsideTargets(state.document, instance, *original, inside);
    tellHoldersOfOpenPrefab(state, inside);
    return prefab.id.text;
}

ItemId placeInstance(EditState& state, const std::string& prefab, const Placement& placement) {
    const Prefab* found = findPrefab(state.document, prefab);
    if (!found)
        throw EditError("Choose a prefab in the Prefabs panel.");
    Instance instance;
    instance.prefab = prefab;
    instance.name = found->name.empty() ? prefab : found->name;
    std::tie(instance.position, instance.angle, instance.mirrored) =
        std::tuple(tidy(placement.position), placement.angle, placement.mirrored);
    return addItem(state, std::move(instance));
}

void unpackInstances(EditState& state) {
    tellHoldersOfOpenPrefab(state, unpackSelected(state));
}

void removePrefab(EditState& state, const std::string& id) {
    Document without = state.document;
    without.prefabs.erase({id});
    // If a library has one of this id, the instances take that.
    if (!findPrefab(without, id)) {
        unpackAll(state.document, {}, id);
        for (const Prefab& holder : without.prefabs)
            unpackAll(state.document, holder.id, id);
    }
    state.document.prefabs.erase({id});
}

void refuseCycle(const EditState& state, const EditState& before) {
    if (!state.openPrefab)
        return;
    const TableChanges<ProjectItem> changes = state.document.items.changesSince(before.document.items);
    for (const auto* ids : {&changes.added, &changes.changed})
        for (const ItemId& id : *ids) {
            const Instance* now = findInstance(state.document, id);
            const Instance* old = findInstance(before.document, id);
            if (now && (!old || old->prefab != now->prefab) &&
                containsPrefab(state.document, now->prefab, state.openPrefab->id.text))
                throw EditError("A prefab cannot contain itself.");
        }
}

} // namespace boxwright
