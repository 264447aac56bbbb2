#include "core/exchange/import/maps/prefab_mapping.h"

#include "core/document/edits/measure.h"
#include "core/document/file/libraries.h"
#include "core/document/prefabs/instance_fields.h"
#include "core/document/references.h"

#include <QRegularExpression>

namespace boxwright {
namespace {

/// "Jump height", "jumpHeight" and "Jump_Height" are one name.
QString plainName(const std::string& name) {
    static const QRegularExpression gaps("[ _-]");
    return QString::fromStdString(name).toCaseFolded().remove(gaps);
}

std::string prefabOfClass(Intake& intake, const std::string& className) {
    const ImportSettings& settings = intake.settings();
    const auto chosen = std::ranges::find(settings.prefabs, className, &ClassPrefab::className);
    if (chosen == settings.prefabs.end())
        return settings.matchesPrefabs ? prefabNamed(*settings.prefabSource, className) : "";
    if (chosen->prefab.empty() || findPrefab(*settings.prefabSource, chosen->prefab))
        return chosen->prefab;
    intake.note("There is no prefab " + json::inQuotes(chosen->prefab) + ", so its objects stay as they are.",
                {"class", className});
    return {};
}

RawJson jsonOfProperty(const Property& property) {
    return std::visit(
        [](const auto& content) {
            return writeField(*fieldsOf(Tag<std::decay_t<decltype(content)>>{}).find("value"), &content);
        },
        property.content);
}

void applySettings(Intake& intake, const MapObject& object) {
    Document& document = intake.document();
    const Instance instance = *findInstance(document, object.id);
    Properties given = instance.properties;
    if (!object.box.isEmpty())
        given.push_back({"size", PropertyOfKind<PropertyKind::Vector, Vec2>{tidy(object.box.size())}});
    std::set<std::string> labels;
    for (const PrefabSetting& setting : findPrefab(document, instance.prefab)->settings) {
        const auto property = std::ranges::find_if(given, [&](const Property& one) {
            return plainName(one.id) == plainName(setting.label) ||
                   plainName(one.id) == plainName(setting.label + ".0");
        });
        if (property == given.end() || !labels.insert(setting.label).second)
            continue;
        Parts parts = unplacedPartsOf(document, instance);
        const std::optional<FieldAt> at = findField(parts, instance, setting.target());
        const RawJson value = jsonOfProperty(*property);
        if (at && readField(*at->field, at->record, value))
            editSetting(document, object.id, setting.label,
                        [&](void* record) { readField(*at->field, record, value); });
        else
            intake.note("The property " + json::inQuotes(property->id) +
                            " does not fit the prefab's setting of that name.",
                        {"body", object.id.text});
    }
}

/// What stands on its origin stands on the box's lower edge. All else has its middle in the box's.
void alignWithBox(Document& document, const MapObject& object) {
    Instance alone = *findInstance(document, object.id);
    const Affine toWorld = transformOf(alone.position, alone.angle, false);
    std::tie(alone.position, alone.angle) = std::pair(Vec2(), 0);
    EditState state{document, Selection::of(object.id)};
    state.document.items.put(alone);
    const Rect bounds = boundsInDocument(state, state.selection);
    const bool stands = std::abs(bounds.low.y) < bounds.size().y / 4;
    const Vec2 origin{object.box.center().x - (stands ? 0 : bounds.center().x),
                      stands ? object.box.low.y : object.box.center().y - bounds.center().y};
    editInstance(document, object.id, [&](Instance& instance) { instance.position = tidy(toWorld(origin)); });
}

Instance instanceLike(const ProjectItem& item, const std::string& prefab) {
    Instance instance;
    static_cast<GameData&>(instance) = item.gameData();
    std::tie(instance.id, instance.layer, instance.source, instance.name) =
        std::tie(item.id(), item.layer(), item.source(), item.name());
    std::tie(instance.position, instance.angle, instance.order) =
        std::tie(item.position(), item.angle(), item.order());
    instance.mirrored = !item.images().empty() && item.images().front().scale.x < 0;
    instance.prefab = prefab;
    return instance;
}

/// What a reference to the instance leads to: the part that moves, or else the first.
std::string mainPartOf(const Prefab& prefab) {
    const auto bodies = itemsOfKind<Body>(prefab);
    const auto found =
        std::ranges::find_if(bodies, [](const Body& body) { return body.path || isDynamic(body); });
    return bodies.empty() ? "" : (found == bodies.end() ? bodies.front() : *found).get().id.text;
}

} // namespace

std::string prefabNamed(const Document& source, const std::string& className) {
    for (const Prefab& prefab : prefabsOf(source))
        if (plainName(prefab.id.text) == plainName(className) ||
            plainName(prefab.name) == plainName(className))
            return prefab.id.text;
    return {};
}

void putPrefabs(Intake& intake, const std::vector<MapObject>& objects) {
    if (!intake.settings().prefabSource)
        return;
    Document& document = intake.document();
    std::map<std::string, std::string> prefabs;
    std::vector<const MapObject*> replaced;
    Renaming toParts;
    for (const MapObject& object : objects) {
        if (!prefabs.contains(object.className))
            prefabs[object.className] = prefabOfClass(intake, object.className);
        const std::string& prefab = prefabs[object.className];
        if (prefab.empty())
            continue;
        bringDefinition(*intake.settings().prefabSource, document, {Reference::Prefab, prefab});
        document.items.put(instanceLike(*document.items.find(object.id), prefab));
        replaced.push_back(&object);
        if (const std::string part = mainPartOf(*findPrefab(document, prefab)); !part.empty())
            toParts.items[object.id.text] = object.id.text + '/' + part;
        intake.note("An object of the class " + json::inQuotes(object.className) + " became the prefab " +
                    json::inQuotes(prefab) + '.');
    }
    if (replaced.empty())
        return;
    renameReferences(document, toParts);
    visitReferences(fieldsOf(Tag<World>{}), &document.world, std::cref(toParts));
    for (const MapObject* object : replaced) {
        intake.progress(0);
        applySettings(intake, *object);
        if (!object->box.isEmpty())
            alignWithBox(document, *object);
    }
}

} // namespace boxwright
