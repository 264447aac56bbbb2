#include "core/document/edits/materials.h"

#include "core/document/frames/animations.h"

namespace boxwright {

namespace {

template <class Definition>
Definition named(const Document& document, const Definition* (*find)(const Document&, std::string_view),
                 const std::string& name, const std::string& like) {
    if (name.empty())
        throw EditError("Type a name.");
    Definition definition = find(document, like) ? *find(document, like) : Definition();
    definition.id =
        freeName(idFromName(name), "-", [&](const std::string& id) { return find(document, id) != nullptr; });
    definition.name = name;
    return definition;
}

} // namespace

void assignMaterial(EditState& state, const std::string& material) {
    for (const ShapeAddress& address : shapesOf(state.document, state.selection))
        editShape(state.document, address, [&](Shape& shape) { shape.material = material; });
}

void selectUsers(EditState& state, const std::string& material) {
    Selection users;
    bool areWhole = true;
    for (const Body& body : state.document.bodies) {
        std::size_t count = 0;
        forEachShape(body, [&](const Shape& shape) {
            if (shape.material != material)
                return;
            users.bodies.insert(body.id);
            users.shapes.insert({{body.id}, shape.id});
            ++count;
        });
        areWhole = areWhole && (count == 0 || (count == body.shapes.size() && body.animations.empty()));
    }
    if (users.empty())
        throw EditError("Nothing is made of this material.");
    state.selection = areWhole ? Selection{users.bodies} : users;
}

std::size_t countUsers(const Document& document, const std::string& material) {
    std::set<ShapeAddress> users;
    for (const Body& body : document.bodies)
        forEachShape(body, [&](const Shape& shape) {
            if (shape.material == material)
                users.insert({{body.id}, shape.id});
        });
    return users.size();
}

std::string addMaterial(Document& document, const std::string& name, const std::string& like) {
    const Material material = named(document, findMaterial, name, like);
    for (MaterialPair pair : pairsOf(document)) {
        if (pair.a != like && pair.b != like)
            continue;
        for (std::string* side : {&pair.a, &pair.b})
            if (*side == like)
                *side = material.id;
        document.materialPairs.push_back(std::move(pair));
    }
    document.materials.push_back(material);
    return material.id;
}

std::string addEffect(Document& document, const std::string& name, const std::string& like) {
    return document.effects.emplace_back(named(document, findEffect, name, like)).id;
}

void removeMaterial(Document& document, const std::string& id, const std::string& replacement) {
    editAllShapes(document, [&](Shape& shape) {
        if (shape.material == id)
            shape.material = replacement;
    });
    std::erase_if(document.materialPairs,
                  [&](const MaterialPair& pair) { return pair.a == id || pair.b == id; });
    std::erase_if(document.materials, [&](const Material& material) { return material.id == id; });
}

void removeEffect(Document& document, const std::string& id) {
    for (MaterialPair& pair : document.materialPairs)
        for (auto* rule : {&pair.slide, &pair.impact})
            if (*rule && (*rule)->effect == id)
                rule->reset();
    std::erase_if(document.effects, [&](const Effect& effect) { return effect.id == id; });
}

bool isRuleFor(const LevelPair& pair, std::string_view a, std::string_view b) {
    return (pair.a == a && pair.b == b) || (pair.a == b && pair.b == a);
}

MaterialPair& ownRule(Document& document, const std::string& a, const std::string& b) {
    for (auto pair = document.materialPairs.rbegin(); pair != document.materialPairs.rend(); ++pair)
        if (isRuleFor(*pair, a, b))
            return *pair;
    const MaterialPair* inherited = findPair(document, a, b);
    MaterialPair rule{inherited ? LevelPair(*inherited) : LevelPair(), {}};
    rule.a = a;
    rule.b = b;
    return document.materialPairs.emplace_back(std::move(rule));
}

void bringMaterial(const Document& from, Document& to, const std::string& id) {
    if (!findMaterial(from, id) || findMaterial(to, id))
        return;
    to.materials.push_back(*findMaterial(from, id));
    for (const MaterialPair& pair : pairsOf(from)) {
        const std::string& other = pair.a == id ? pair.b : pair.a;
        if ((pair.a != id && pair.b != id) || (other != anyMaterial && !findMaterial(to, other)))
            continue;
        to.materialPairs.push_back(pair);
        for (const auto& rule : {pair.slide, pair.impact})
            if (rule && findEffect(from, rule->effect) && !findEffect(to, rule->effect))
                to.effects.push_back(*findEffect(from, rule->effect));
    }
}

} // namespace boxwright
