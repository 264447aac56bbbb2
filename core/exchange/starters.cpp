#include "core/exchange/starters.h"

#include "core/document/file/libraries.h"
#include "core/document/file/project_file.h"
#include "core/exchange/files.h"

#include <QFile>

namespace boxwright {
namespace {

Document builtInProject(const QString& path) {
    QFile file(path);
    return readProject(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "").value.value();
}

} // namespace

Document starterProject(Starter starter) {
    constexpr double usualKillY = -100; // m
    Document document = newDressedProject();
    document.world.killY = usualKillY;
    if (starter == Starter::Empty)
        return document;
    const Document level = builtInProject(starter == Starter::Platformer ? ":/starters/platformer.boxwright"
                                                                         : ":/starters/vehicle.boxwright");
    document.world = level.world;
    document.layers = level.layers;
    static_cast<Content&>(document) = level;
    addKit(document);
    return document;
}

void addKit(Document& document) {
    const Document kit = builtInProject(":/libraries/kit.boxwright");
    for (const Prefab& prefab : kit.prefabs)
        bringDefinition(kit, document, {Reference::Prefab, prefab.id.text});
}

} // namespace boxwright
