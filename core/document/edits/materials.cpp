#include "core/document/edits/materials.h"

#include "core/document/edits/points.h"
#include "core/document/frames/animations.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/prefabs/overrides.h"
#include "core/document/references.h"
#include "core/document/shapes/edge_materials.h"
#include "core/runtime/format/json.h"

#include <numbers>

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

bool uses(const Shape& shape, const std::string& material) {
    return shape.material == material ||
           std::ranges::count(edgeMaterialsOf(shape.geometry), material, &EdgeMaterial::material) > 0;
}

} // namespace

void setEdgeMaterial(EditState& state, const std::set<PointAddress>& edges, const std::string& material) {
    std::set<ShapeAddress> shapes;
    for (const PointAddress& edge : edges)
        shapes.insert(edge.shape);
    for (const ShapeAddress& shape : shapes) {
        const std::string label = material == findShape(state, shape)->material ? "" : material;
        editContours(state, shape, [&](Contours& contours) {
            for (const PointAddress& edge : edges)
                if (edge.shape == shape)
                    contours[edge.contour].nodes[edge.node].label = label;
        });
    }
}

std::set<PointAddress> selectedEdges(const EditState& state) {
    std::set<PointAddress> edges;
    for (const ShapeAddress& shape : state.selection.shapes) {
        const Contours contours = contoursOf(findShape(state, shape)->geometry);
        for (const PointAddress& point : state.selection.points)
            if (point.shape == shape && point.node < contours[point.contour].edgeCount() &&
                state.selection.points.contains(
                    {shape, point.contour, contours[point.contour].after(point.node)}))
                edges.insert(point);
    }
    return edges;
}

void assignMaterial(EditState& state, const std::string& material) {
    if (const std::set<PointAddress> edges = selectedEdges(state); !edges.empty())
        return setEdgeMaterial(state, edges, material);
    for (const ShapeAddress& address : shapesOf(state, state.selection))
        editShape(state, address, [&](Shape& shape) { shape.material = material; });
}

void selectUsers(EditState& state, const std::string& material) {
    Selection users;
    bool areWhole = true;
    for (const ProjectItem& item : state.document.items) {
        std::size_t count = 0;
        forEachShape(item, [&](const Shape& shape) {
            if (!uses(shape, material))
                return;
            users.items.insert(item.id());
            users.shapes.insert({{item.id()}, shape.id});
            ++count;
        });
        areWhole = areWhole && (count == 0 || (count == item.shapes().size() && !isAnimated(item)));
    }
    if (users.empty())
        throw EditError("Nothing is made of this material.");
    state.selection = areWhole ? Selection{users.items} : users;
}

std::size_t countUsers(const Document& project, const std::string& material) {
    std::set<std::pair<const void*, ShapeId>> users;
    const auto countIn = [&](const Content& content) {
        for (const ProjectItem& item : content.items)
            forEachShape(item, [&](const Shape& shape) {
                if (uses(shape, material))
                    users.emplace(&item, shape.id);
            });
        for (const Instance& instance : itemsOfKind<Instance>(content))
            for (const Override& override : instance.overrides)
                if (override.key == "material" && override.value.text == json::inQuotes(material))
                    users.emplace(&instance, ShapeId{describe(override)});
    };
    countIn(project);
    for (const Prefab& prefab : project.prefabs)
        countIn(prefab);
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
    Effect& effect = document.effects.emplace_back(named(document, findEffect, name, like));
    // The file's default is round in radians, and the inspector shows degrees.
    if (like.empty())
        effect.spread = std::numbers::pi / 4;
    return effect.id;
}

void removeMaterial(Document& project, const std::string& id, const std::string& replacement) {
    editEveryContent(project, [&](Document& content, const PrefabId&) {
        visitReferences(content, [&](Reference reference, std::string& used) {
            if (reference == Reference::Material && used == id)
                used = replacement;
        });
    });
    std::erase_if(project.materialPairs,
                  [&](const MaterialPair& pair) { return pair.a == id || pair.b == id; });
    std::erase_if(project.materials, [&](const Material& material) { return material.id == id; });
}

void removeEffect(Document& document, const std::string& id) {
    for (MaterialPair& pair : document.materialPairs)
        for (const auto member : effectRuleMembers)
            if (std::optional<EffectRule>& rule = pair.*member; rule && rule->effect == id)
                rule.reset();
    std::erase_if(document.effects, [&](const Effect& effect) { return effect.id == id; });
    if (findEffect(document, id))
        return;
    editEveryContent(document, [&](Document& content, const PrefabId&) {
        visitReferences(content, [&](Reference reference, std::string& target) {
            if (reference == Reference::Effect && target == id)
                target.clear();
        });
    });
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

} // namespace boxwright
