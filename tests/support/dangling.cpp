#include "tests/support/dangling.h"

#include "core/document/bake/reference_problems.h"
#include "core/document/prefabs/instances.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/references.h"

namespace boxwright {

QString danglingIn(Document project) {
    QString found;
    editEveryContent(project, [&](Document& document, const PrefabId&) {
        // A track keeps the id of an item that is gone, so as to lose no keys.
        Content untracked = document;
        untracked.sequences = {};
        visitReferences(untracked, [&](Reference reference, const std::string& id) {
            const bool isSound =
                id.empty() || (reference >= Reference::Item     ? resolves(document, reference, id)
                               : reference == Reference::Prefab ? findPrefab(document, id) != nullptr
                                                                : !checkReference(document, reference, id));
            if (!isSound)
                found += QString(" %1 of kind %2").arg(id.c_str()).arg(static_cast<int>(reference));
        });
        for (const Prefab& prefab : document.prefabs)
            for (const Instance& instance : itemsOfKind<Instance>(prefab))
                if (containsPrefab(document, instance.prefab, prefab.id.text))
                    found += " a cycle";
    });
    const auto isSide = [&](const std::string& id) { return id == anyMaterial || findMaterial(project, id); };
    for (const MaterialPair& pair : project.materialPairs)
        if (!isSide(pair.a) || !isSide(pair.b) || (pair.slide && !findEffect(project, pair.slide->effect)))
            found += QString(" the pair of %1 and %2").arg(pair.a.c_str(), pair.b.c_str());
    return found;
}

} // namespace boxwright
