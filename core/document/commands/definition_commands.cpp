// Commands on what a project defines: materials, effects, prefabs, layers and its own settings.
#include "core/document/commands/command_list.h"
#include "core/document/edits/imports.h"
#include "core/document/edits/layers.h"
#include "core/document/edits/materials.h"
#include "core/document/file/libraries.h"
#include "core/document/file/versions.h"
#include "core/document/prefabs/body_prefabs.h"
#include "core/document/prefabs/instance_fields.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/prefabs/prefab_edits.h"

namespace boxwright {
namespace {

const Precondition levelIsOpen{[](const EditState& state) { return !state.openPrefab; },
                               "Go back to the level first."};

/// A library's definitions are changed only in the library.
const std::string& ownId(const EditState& state, Reference kind, const std::string& id) {
    if (!defines(state.document, {kind, id}))
        throw EditError(json::inQuotes(id) +
                        " is not defined in this project. Open its library to change it.");
    return id;
}

void addMaterialCommands(CommandList& list) {
    using namespace parameters;
    list.add<NewMaterial>("material.add", always(), [](EditState& state, const NewMaterial& given) {
        return addMaterial(state.document, given.name, given.like);
    });
    list.add<MaterialRemoval>(
        "material.delete", always(), [](EditState& state, const MaterialRemoval& given) {
            if (given.replacement == given.material)
                throw EditError("A material cannot replace itself.");
            const std::string& id = ownId(state, Reference::Material, given.material);
            editProject(state, [&](Document& project) { removeMaterial(project, id, given.replacement); });
        });
    list.add<MaterialChoice>(
        "material.assign", itemsSelected(),
        [](EditState& state, const MaterialChoice& given) { assignMaterial(state, given.material); });
    list.add<MaterialChoice>(
        "material.selectUsers", always(),
        [](EditState& state, const MaterialChoice& given) { selectUsers(state, given.material); });
    list.add<NewEffect>("effect.add", always(), [](EditState& state, const NewEffect& given) {
        return addEffect(state.document, given.name, given.like);
    });
    list.add<EffectChoice>("effect.delete", always(), [](EditState& state, const EffectChoice& given) {
        const std::string& id = ownId(state, Reference::Effect, given.effect);
        editProject(state, [&](Document& project) { removeEffect(project, id); });
    });
}

void addPrefabCommands(CommandList& list) {
    using namespace parameters;
    const Precondition instances = itemsSelected(
        1, [](const ProjectItem& item) { return item.is<Instance>(); }, "Select an instance of a prefab.");
    list.add<NewPrefab>("prefab.make", itemsSelected(), [](EditState& state, const NewPrefab& given) {
        return makePrefab(state, given.name, given.origin);
    });
    list.add<NewInstance>("prefab.place", always(), [](EditState& state, const NewInstance& given) {
        return placeInstance(state, given.prefab, {given.position, given.angle, given.mirrored}).text;
    });
    list.add("prefab.makeEach",
             itemsSelected(
                 1, [](const ProjectItem& item) { return item.is<Body>(); }, "Select a body."),
             makePrefabOfEach);
    list.add("prefab.unpack", instances, unpackInstances);
    list.add("prefab.revert", instances, [](EditState& state) {
        for (const ItemId& id : state.selection.items)
            editInstance(state.document, id, [](Instance& instance) { instance.overrides.clear(); });
    });
    const Precondition overriding{[](const EditState& state) {
                                      const std::set<ItemId>& ids = state.selection.items;
                                      const Instance* one = ids.size() == 1
                                                                ? findInstance(state.document, *ids.begin())
                                                                : nullptr;
                                      return one && !one->overrides.empty();
                                  },
                                  "Select one instance that has overrides."};
    list.add("prefab.apply", overriding,
             [](EditState& state) { applyToPrefab(state.document, ItemId(*state.selection.items.begin())); });
    list.add("prefab.makeSettings", overriding, [](EditState& state) {
        makeSettingsOfOverrides(state.document, *state.selection.items.begin());
    });
    list.add<PrefabChoice>("prefab.delete", levelIsOpen, [](EditState& state, const PrefabChoice& given) {
        removePrefab(state, ownId(state, Reference::Prefab, given.prefab));
    });
    list.add<PrefabName>("prefab.rename", levelIsOpen, [](EditState& state, const PrefabName& given) {
        state.document.prefabs.update({ownId(state, Reference::Prefab, given.prefab)},
                                      [&](Prefab& prefab) { prefab.name = given.name; });
    });
}

} // namespace

void addDefinitionCommands(CommandList& list) {
    using namespace parameters;
    addMaterialCommands(list);
    addPrefabCommands(list);
    list.add<Name>("layer.add", levelIsOpen, [](EditState& state, const Name& given) {
        state.selection = {};
        addLayer(state, given.name);
        return state.document.layers.back().id;
    });
    const Precondition layers{
        [](const EditState& state) { return levelIsOpen.holds(state) && !state.document.layers.empty(); },
        "The level must be open, and have a layer to delete."};
    list.add<LayerChoice>("layer.delete", layers, [](EditState& state, const LayerChoice& given) {
        removeLayer(state, given.layer);
    });
    const Precondition maps{
        [](const EditState& state) { return levelIsOpen.holds(state) && !state.document.maps.empty(); },
        "The level must be open, and have a linked map."};
    list.add("file.unlinkMaps", maps, [](EditState& state) { unlinkMaps(state.document); });
    const Precondition isOld{
        [](const EditState& state) { return levelVersionOf(state.document) < levelFormat.version; },
        "The level has the newest version already."};
    list.add("file.upgrade", isOld,
             [](EditState& state) { setLevelVersion(state.document, levelFormat.version); });
}

} // namespace boxwright
