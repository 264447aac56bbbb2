#include "core/document/file/libraries.h"

#include "core/document/edits/art_scale.h"
#include "core/document/edits/materials.h"
#include "core/document/expansion.h"
#include "core/document/file/saved_project.h"
#include "core/document/references.h"
#include "core/runtime/format/limits.h"
#include "core/runtime/format/record_file.h"

#include <utility>

namespace boxwright {

namespace {

void readInto(Linked& linked, const std::string& file, std::vector<std::string>& open) {
    const auto report = [&](std::string cause, std::string remedy) {
        linked.problems.push_back(
            {Severity::Error, {{{"library", file}}}, std::move(cause), std::move(remedy)});
    };
    if (std::ranges::count(open, file) > 0)
        return report("It links back to itself, through " + json::inQuotes(open.back()) + '.',
                      "Unlink it there.");
    if (std::ranges::count(linked.files, file) > 0)
        return;
    if (linked.files.size() == maxLibraries)
        return report("More than 200 libraries are linked.", "Unlink some.");
    linked.files.push_back(file);
    const auto bytes = readWholeFile(pathFromUtf8(file));
    const Outcome<Document> project = bytes.value
                                          ? readSavedProject(*bytes.value, folderOf(pathFromUtf8(file)))
                                          : Outcome<Document>{std::nullopt, bytes.problems};
    if (const Problems faults = project.value ? damageOf(*project.value) : project.problems;
        !faults.empty()) {
        const Problem& first = *std::ranges::find(faults, Severity::Error, &Problem::severity);
        report((first.place.line > 0 ? "Line " + std::to_string(first.place.line) + ": " : "") + first.cause,
               project.value ? "Open the library to mend it."
                             : "Put it back, or unlink it. What uses it is kept.");
    }
    if (!project.value)
        return;
    open.push_back(file);
    for (const std::string& inner : project.value->libraries)
        readInto(linked, inner, open);
    open.pop_back();
    linked.libraries.push_back({*project.value, file, project.value->world.pixelsPerMeter});
}

template <class Definition>
std::string idOf(const Definition& definition) {
    if constexpr (std::is_same_v<Definition, MaterialPair>)
        return std::min(definition.a, definition.b) + '/' + std::max(definition.a, definition.b);
    else if constexpr (std::is_same_v<Definition, Prefab>)
        return definition.id.text;
    else
        return definition.id;
}

/// The last of that id, or null.
template <class List>
const typename List::value_type* lastIn(const List& list, const std::string& id) {
    const typename List::value_type* found = nullptr;
    for (const auto& definition : list)
        if (idOf(definition) == id)
            found = &definition;
    return found;
}

template <class Definition>
void remove(std::vector<Definition>& list, const std::string& id) {
    std::erase_if(list, [&](const Definition& definition) { return idOf(definition) == id; });
}

void remove(Table<Prefab>& prefabs, const std::string& id) {
    prefabs.erase({id});
}

template <class Visit>
void forEachKind(Visit visit) {
    visit(Reference::Prefab, "Prefab", &Definitions::prefabs);
    visit(Reference::Material, "Material", &Definitions::materials);
    visit(Reference::PairSide, "Pair", &Definitions::materialPairs);
    visit(Reference::Effect, "Effect", &Definitions::effects);
    visit(Reference::CollisionLayer, "Collision layer", &Definitions::collisionLayers);
    visit(Reference::Property, "Property", &Definitions::propertyDefinitions);
}

template <class List>
const Library* libraryWith(const Document& document, List Definitions::* list, const std::string& id) {
    const Library* found = nullptr;
    if (document.linked)
        for (const Library& library : document.linked->libraries)
            if (lastIn(library.*list, id))
                found = &library;
    return found;
}

template <class List>
const typename List::value_type* holding(const Document& document, List Definitions::* list,
                                         const std::string& id) {
    const Library* library = libraryWith(document, list, id);
    return lastIn(document.*list, id) || !library ? lastIn(document.*list, id) : lastIn(library->*list, id);
}

void add(const Document& from, Document& to, Prefab prefab) {
    keepArtSize(prefab, from.world.pixelsPerMeter, to.world.pixelsPerMeter);
    to.prefabs.put(prefab);
    bringDefinitionsFor(prefab, from, to);
}

void add(const Document& from, Document& to, const Material& material) {
    keepArtSize(to.materials.emplace_back(material), from.world.pixelsPerMeter, to.world.pixelsPerMeter);
    for (const MaterialPair& pair : pairsOf(from)) {
        const std::string& other = pair.a == material.id ? pair.b : pair.a;
        if ((pair.a == material.id || pair.b == material.id) &&
            (other == anyMaterial || findMaterial(to, other)))
            bringDefinition(from, to, {Reference::PairSide, idOf(pair)});
    }
    for (const Property& property : material.properties)
        bringDefinition(from, to, {Reference::Property, property.id});
}

void add(const Document& from, Document& to, const MaterialPair& pair) {
    to.materialPairs.push_back(pair);
    for (const std::string& side : {pair.a, pair.b})
        bringDefinition(from, to, {Reference::Material, side});
    for (const auto member : effectRuleMembers)
        if (const std::optional<EffectRule>& rule = pair.*member)
            bringDefinition(from, to, {Reference::Effect, rule->effect});
}

void add(const Document&, Document& to, const Effect& effect) {
    to.effects.push_back(effect);
}

void add(const Document&, Document& to, const PropertyDefinition& definition) {
    to.propertyDefinitions.push_back(definition);
}

void add(const Document&, Document& to, const CollisionLayer& layer) {
    to.collisionLayers.push_back(layer);
    const std::vector<CollisionLayer> all = collisionLayersOf(to);
    to.collisionLayers.back().bit = std::ranges::find(all, layer.id, &CollisionLayer::id)->bit;
    if (to.collisionLayers.back().bit > 15)
        throw EditError("Box2D has 16 collision layers, and all are in use.");
}

/// The same pointer for as long as nothing changes, since that is how a change is told.
std::shared_ptr<const Linked> scaledFor(const Document& document,
                                        const std::shared_ptr<const Linked>& linked) {
    const auto suits = [&](const Linked& some) {
        return std::ranges::all_of(some.libraries, [&](const Library& library) {
            return library.pixelsPerMeter == document.world.pixelsPerMeter;
        });
    };
    if (!linked || suits(*linked))
        return linked;
    const auto& known =
        document.linked && document.linked->withPrefabs ? document.linked->withPrefabs : document.linked;
    if (known && known->asRead == linked && suits(*known))
        return known;
    const auto scaled = std::make_shared<Linked>(*linked);
    scaled->asRead = linked;
    for (Library& library : scaled->libraries)
        keepArtSize(library, document.world.pixelsPerMeter);
    return scaled;
}

} // namespace

std::shared_ptr<const Linked> readLibraries(const std::vector<std::string>& files) {
    if (files.empty())
        return nullptr;
    auto linked = std::make_shared<Linked>();
    std::vector<std::string> open;
    for (const std::string& file : files)
        readInto(*linked, file, open);
    return linked;
}

void link(Document& document, const std::shared_ptr<const Linked>& asRead) {
    const std::shared_ptr<const Linked> linked = scaledFor(document, asRead);
    const std::shared_ptr<const Linked> before = std::exchange(document.linked, linked);
    if (!linked || linked == before)
        return;
    const Outcome<Expansion> size = expansionOf(document);
    if (size.value)
        return;
    if (before && before->withPrefabs == linked) {
        document.linked = before;
        return;
    }
    auto withheld = std::make_shared<Linked>(*linked);
    withheld->withPrefabs = linked;
    for (Library& library : withheld->libraries)
        library.prefabs = {};
    Problem& problem = withheld->problems.emplace_back(size.problems.front());
    problem.remedy =
        "A library's prefabs have grown, and are not shown until the level fits. Delete instances, or "
        "make the prefabs smaller.";
    document.linked = std::move(withheld);
}

std::vector<std::pair<DefinitionId, std::string>> ownDefinitions(const Document& document) {
    std::vector<std::pair<DefinitionId, std::string>> all;
    forEachKind([&](Reference kind, std::string noun, auto list) {
        for (const auto& definition : document.*list)
            all.emplace_back(DefinitionId{kind, idOf(definition)}, noun + ' ' + idOf(definition));
    });
    return all;
}

bool defines(const Definitions& definitions, const DefinitionId& definition) {
    bool isFound = false;
    forEachKind([&](Reference kind, const char*, auto list) {
        isFound = isFound || (kind == definition.kind && lastIn(definitions.*list, definition.id));
    });
    return isFound;
}

std::string libraryOf(const Document& document, const DefinitionId& definition) {
    std::string file;
    forEachKind([&](Reference kind, const char*, auto list) {
        if (const Library* library = kind == definition.kind && !lastIn(document.*list, definition.id)
                                         ? libraryWith(document, list, definition.id)
                                         : nullptr)
            file = library->file;
    });
    return file;
}

void bringDefinition(const Document& from, Document& to, const DefinitionId& definition, bool replaces) {
    forEachKind([&](Reference kind, const char*, auto list) {
        const auto* found = kind == definition.kind ? holding(from, list, definition.id) : nullptr;
        if (!found || (!replaces && holding(to, list, definition.id)))
            return;
        remove(to.*list, definition.id);
        add(from, to, *found);
    });
}

void bringDefinitionsFor(Content content, const Document& from, Document& to) {
    visitReferences(content, [&](Reference reference, const std::string& id) {
        if (!id.empty())
            bringDefinition(from, to, {reference, id});
    });
}

bool hidesAnother(const Document& document, const DefinitionId& definition) {
    bool hides = false;
    forEachKind([&](Reference kind, const char*, auto list) {
        const auto* own = kind == definition.kind ? lastIn(document.*list, definition.id) : nullptr;
        if (const Library* library = own ? libraryWith(document, list, definition.id) : nullptr)
            hides = *own != *lastIn(library->*list, definition.id);
    });
    return hides;
}

void dropOwnDefinition(Document& project, const DefinitionId& definition) {
    forEachKind([&](Reference kind, const char*, auto list) {
        if (kind == definition.kind)
            remove(project.*list, definition.id);
    });
}

std::vector<std::string> dropShadowing(Document& project, const std::vector<Definitions>& untouched) {
    std::vector<std::string> kept;
    forEachKind([&](Reference, const char*, auto list) {
        for (const auto own = project.*list; const auto& definition : own) {
            const std::string id = idOf(definition);
            const Library* library = libraryWith(project, list, id);
            if (!library)
                continue;
            const auto isAsIn = [&](const Definitions& others) {
                const auto* other = lastIn(others.*list, id);
                return other && definition == *other;
            };
            if (isAsIn(*library) || std::ranges::any_of(untouched, isAsIn))
                remove(project.*list, id);
            else
                kept.push_back(id);
        }
    });
    return kept;
}

} // namespace boxwright
