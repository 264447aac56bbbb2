#include "core/document/prefabs/open_prefab.h"

namespace boxwright {
namespace {

/// Gives `to` what only the level has.
void copyLevelParts(const Document& from, Document& to) {
    static_cast<Content&>(to) = from;
    to.layers = from.layers;
    to.runs = from.runs;
    to.maps = from.maps;
}

/// The reverse of documentOf(). Changes to the definitions and settings are taken along.
Document withPrefabFrom(Document document, const PrefabId& id, const Document& project) {
    const Content content = document;
    document.prefabs.update(id, [&](Prefab& prefab) { static_cast<Content&>(prefab) = content; });
    copyLevelParts(project, document);
    return document;
}

/// The selection and the focus stay.
void show(EditState& state, Document project, const PrefabId& id) {
    if (const Prefab* prefab = project.prefabs.find(id)) {
        state.document = documentOf(project, *prefab);
        state.openPrefab = OpenPrefab{id, std::move(project)};
    } else {
        state.document = std::move(project);
        state.openPrefab.reset();
    }
}

} // namespace

Document documentOf(Document project, const Content& prefab) {
    Document alone;
    static_cast<Content&>(alone) = prefab;
    copyLevelParts(alone, project);
    return project;
}

void openPrefab(EditState& state, const PrefabId& id) {
    writeBackOpenPrefab(state);
    show(state, state.project(), id);
    state.selection = {};
}

void closePrefab(EditState& state) {
    if (state.openPrefab)
        openPrefab(state, {});
}

void writeBackOpenPrefab(EditState& state) {
    if (state.openPrefab)
        state.openPrefab->project = withPrefabFrom(state.document, state.openPrefab->id, state.project());
}

void editProject(EditState& state, const std::function<void(Document&)>& change) {
    writeBackOpenPrefab(state);
    Document project = state.project();
    change(project);
    show(state, std::move(project), state.openPrefabId());
}

void editEveryContent(Document& project, const std::function<void(Document&, const PrefabId&)>& change) {
    change(project, {});
    for (const Table<Prefab> prefabs = project.prefabs; const Prefab& prefab : prefabs) {
        Document document = documentOf(project, *project.prefabs.find(prefab.id));
        change(document, prefab.id);
        project = withPrefabFrom(std::move(document), prefab.id, project);
    }
}

} // namespace boxwright
