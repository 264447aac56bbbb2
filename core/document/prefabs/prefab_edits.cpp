#include "core/document/prefabs/prefab_edits.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/transform.h"
#include "core/document/joints/joint_edits.h"
#include "core/document/joints/joints.h"
#include "core/document/prefabs/instances.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/references.h"

#include <tuple>

namespace boxwright {

std::string makePrefab(EditState& state, const std::string& name, Vec2 origin) {
    if (name.empty() || state.selection.empty())
        throw EditError("A prefab needs a name and a selected body.");
    EditState moved{state.document, {state.selection.bodies}};
    transformSelection(moved, Affine::shift(-origin));
    const std::vector<Joint> joints = jointsAmong(moved.document, moved.selection.bodies);

    // The parts get ids that a game can read, such as "cart/wheel".
    std::set<std::string> taken;
    const auto idFor = [&](const std::string& partName) {
        return *taken
                    .insert(freeName(idFromName(partName), "-",
                                     [&](const std::string& id) { return taken.contains(id); }))
                    .first;
    };
    Renaming inside;
    for (const Body* body : bodiesOf(moved.document, moved.selection))
        inside.bodies[body->id.text] = idFor(nameOf(*body));
    for (const Joint& joint : joints)
        inside.joints[joint.id.text] = idFor(nameOf(moved.document, joint));
    const auto keepInside = [&](Reference reference, std::string& id) {
        if (reference >= Reference::Item)
            id = inside.of(reference, id).value_or("");
    };

    Prefab prefab;
    prefab.id = {freeName(idFromName(name), "-",
                          [&](const std::string& id) { return findPrefab(state.document, id) != nullptr; })};
    prefab.name = name;
    for (const Body* original : bodiesOf(moved.document, moved.selection)) {
        Body body = *original;
        state.document.bodies.erase(body.id);
        body.id = {inside.bodies[body.id.text]};
        body.layer.clear();
        visitReferences(fieldsOf(Tag<Body>{}), &body, keepInside);
        prefab.bodies.put(std::move(body));
    }
    for (Joint joint : joints) {
        state.document.joints.erase(joint.id);
        joint.id = {inside.joints[joint.id.text]};
        visitReferences(fieldsOf(Tag<Joint>{}), &joint, keepInside);
        prefab.joints.put(std::move(joint));
    }
    state.document.prefabs.put(prefab);
    const BodyId instance = placeInstance(state, prefab.id.text, {origin});
    for (auto* ids : {&inside.bodies, &inside.joints})
        for (auto& [old, id] : *ids)
            id.insert(0, instance.text + '/');
    renameReferences(state.document, inside);
    return prefab.id.text;
}

BodyId placeInstance(EditState& state, const std::string& prefab, const Placement& placement) {
    const Prefab* found = findPrefab(state.document, prefab);
    if (!found)
        throw EditError("Choose a prefab in the Prefabs panel.");
    Body instance;
    instance.kind = BodyKind::Instance;
    instance.prefab = prefab;
    instance.name = found->name.empty() ? prefab : found->name;
    std::tie(instance.position, instance.angle, instance.mirrored) =
        std::tuple(tidy(placement.position), placement.angle, placement.mirrored);
    return addBody(state, std::move(instance));
}

void unpackInstances(EditState& state) {
    const EditState before = state;
    Selection unpacked;
    for (const Body* instance : bodiesOf(before.document, before.selection)) {
        if (instance->kind != BodyKind::Instance)
            continue;
        Parts parts = partsOf(state.document, *state.document.bodies.find(instance->id));
        if (hasErrors(parts.problems))
            throw EditError(parts.problems.front().cause);
        state.document.bodies.erase(instance->id);
        renameReferences(state.document, addCopies(state, std::move(parts.bodies), parts.joints));
        unpacked.bodies.merge(state.selection.bodies);
    }
    state.selection = unpacked;
}

void removePrefab(EditState& state, const std::string& id) {
    Document without = state.document;
    editProject(without, [&](Document& project) { project.prefabs.erase({id}); });
    if (findPrefab(without, id)) {
        // The instances take a library's.
        state.document = std::move(without);
        return;
    }
    editEveryContent(state.document, [&](Document& document) {
        EditState content{document, {}};
        content.document.currentLayer = {};
        for (const Body& body : document.bodies)
            if (body.kind == BodyKind::Instance && body.prefab == id)
                content.selection.bodies.insert(body.id);
        unpackInstances(content);
        dropDangling(content.document, document);
        static_cast<Content&>(document) = content.document;
    });
    editProject(state.document, [&](Document& project) { project.prefabs.erase({id}); });
}

void refuseCycle(const Document& document, const Document& before) {
    if (!document.setAside)
        return;
    const TableChanges<Body> changes = document.bodies.changesSince(before.bodies);
    for (const auto* ids : {&changes.added, &changes.changed})
        for (const BodyId& id : *ids) {
            const Body& body = *document.bodies.find(id);
            const Body* old = before.bodies.find(id);
            if (body.kind == BodyKind::Instance && (!old || old->prefab != body.prefab) &&
                containsPrefab(document, body.prefab, document.setAside->openPrefab.text))
                throw EditError("A prefab cannot contain itself.");
        }
}

} // namespace boxwright
