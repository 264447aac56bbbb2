// Looks up definitions in a project and its libraries.
#include "core/document/document.h"

namespace boxwright {

namespace {

/// Those that yield come first.
std::vector<const Definitions*> sourcesOf(const Document& document) {
    std::vector<const Definitions*> sources;
    if (document.linked)
        for (const Library& library : document.linked->libraries)
            sources.push_back(&library);
    sources.push_back(&document);
    return sources;
}

template <class Definition>
const Definition* findIn(const std::vector<Definition>& definitions, std::string_view id) {
    const auto found = std::ranges::find(definitions, id, &Definition::id);
    return found == definitions.end() ? nullptr : &*found;
}

const Prefab* findIn(const Table<Prefab>& prefabs, std::string_view id) {
    return prefabs.find({std::string(id)});
}

template <class List>
const typename List::value_type* find(const Document& document, List Definitions::* list,
                                      std::string_view id) {
    const auto* found = findIn(document.*list, id);
    for (std::size_t i = document.linked ? document.linked->libraries.size() : 0; !found && i > 0; --i)
        found = findIn(document.linked->libraries[i - 1].*list, id);
    return found;
}

template <class List>
std::vector<typename List::value_type> merged(const Document& document, List Definitions::* list) {
    using Definition = typename List::value_type;
    std::vector<Definition> all;
    for (const Definitions* source : sourcesOf(document))
        for (const Definition& definition : source->*list) {
            const auto earlier = std::ranges::find(all, definition.id, &Definition::id);
            if (earlier == all.end())
                all.push_back(definition);
            else
                *earlier = definition;
        }
    return all;
}

} // namespace

const Material* findMaterial(const Document& document, std::string_view id) {
    return find(document, &Definitions::materials, id);
}

const Effect* findEffect(const Document& document, std::string_view id) {
    return find(document, &Definitions::effects, id);
}

const PropertyDefinition* findPropertyDefinition(const Document& document, std::string_view id) {
    return find(document, &Definitions::propertyDefinitions, id);
}

const Prefab* findPrefab(const Document& document, std::string_view id) {
    return find(document, &Definitions::prefabs, id);
}

const CollisionLayer* findCollisionLayer(const Document& document, std::string_view id) {
    static const CollisionLayer builtIn{{defaultLayer, "Default", 0}, {}};
    return id == defaultLayer ? &builtIn : find(document, &Definitions::collisionLayers, id);
}

const MaterialPair* findPair(const Document& document, std::string_view a, std::string_view b) {
    const MaterialPair* best = nullptr;
    for (const Definitions* source : sourcesOf(document))
        for (const MaterialPair& pair : source->materialPairs)
            if (pair.specificity(a, b) >= (best ? best->specificity(a, b) : 0))
                best = &pair;
    return best;
}

std::vector<Material> materialsOf(const Document& document) {
    return merged(document, &Definitions::materials);
}

std::vector<Effect> effectsOf(const Document& document) {
    return merged(document, &Definitions::effects);
}

std::vector<PropertyDefinition> propertyDefinitionsOf(const Document& document) {
    return merged(document, &Definitions::propertyDefinitions);
}

std::vector<Prefab> prefabsOf(const Document& document) {
    return merged(document, &Definitions::prefabs);
}

std::vector<MaterialPair> pairsOf(const Document& document) {
    std::vector<MaterialPair> pairs;
    for (const Definitions* source : sourcesOf(document))
        pairs.insert(pairs.end(), source->materialPairs.begin(), source->materialPairs.end());
    return pairs;
}

std::vector<CollisionLayer> collisionLayersOf(const Document& document) {
    std::vector<CollisionLayer> layers = merged(document, &Definitions::collisionLayers);
    for (CollisionLayer& layer : layers) {
        if (&*std::ranges::find(layers, layer.bit, &CollisionLayer::bit) == &layer)
            continue;
        int bit = 1;
        while (std::ranges::count(layers, bit, &CollisionLayer::bit) > 0)
            ++bit;
        layer.bit = bit;
    }
    return layers;
}

const Layer& layerOf(const Document& document, const ProjectItem& item) {
    return layerCalled(document, item.layer());
}

const Layer& layerCalled(const Document& document, const std::string& id) {
    static const Layer implied{mainLayer, "Main"};
    if (document.layers.empty())
        return implied;
    const Layer* layer = findIn(document.layers, id.empty() ? mainLayer : id);
    return layer ? *layer : implied;
}

std::size_t layerRank(const Document& document, const ProjectItem& item) {
    const auto found = std::ranges::find(document.layers, layerOf(document, item).id, &Layer::id);
    return found == document.layers.end() ? 0 : static_cast<std::size_t>(found - document.layers.begin());
}

} // namespace boxwright
