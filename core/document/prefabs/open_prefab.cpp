#include "core/document/prefabs/open_prefab.h"

namespace boxwright {

Document withPrefabOpen(Document document, const PrefabId& id) {
    if (!document.prefabs.find(id))
        return document;
    document = withPrefabClosed(std::move(document));
    document.setAside = SetAside{document, id};
    static_cast<Content&>(document) = *document.prefabs.find(id);
    return document;
}

Document withPrefabClosed(Document document) {
    if (!document.setAside)
        return document;
    document.prefabs.update(document.setAside->openPrefab,
                            [&](Prefab& prefab) { static_cast<Content&>(prefab) = document; });
    static_cast<Content&>(document) = *document.setAside;
    document.setAside.reset();
    return document;
}

void editProject(Document& document, const std::function<void(Document&)>& change) {
    const PrefabId open = document.setAside ? document.setAside->openPrefab : PrefabId();
    document = withPrefabClosed(std::move(document));
    change(document);
    document = withPrefabOpen(std::move(document), open);
}

void editEveryContent(Document& document, const std::function<void(Document&)>& change) {
    editProject(document, [&](Document& project) {
        change(project);
        for (const Table<Prefab> prefabs = project.prefabs; const Prefab& prefab : prefabs) {
            project = withPrefabOpen(std::move(project), prefab.id);
            change(project);
            project = withPrefabClosed(std::move(project));
        }
    });
}

} // namespace boxwright
