#include "core/document/prefabs/instance_fields.h"

#include "core/document/frames/animations.h"
#include "core/document/prefabs/overrides.h"
#include "core/document/references.h"
#include "core/runtime/format/tables/gameplay_fields.h"

#include <utility>

namespace boxwright {
namespace {

const Prefab& ownPrefabOf(const Document& document, const Instance& instance) {
    const Prefab* prefab = document.prefabs.find({instance.prefab});
    if (!prefab)
        throw EditError("Its prefab is not defined in this project. Open its library to change it.");
    if (instance.overrides.empty())
        throw EditError("The instance has no overrides. Change a field of one of its parts first.");
    return *prefab;
}

/// With the ids that the prefab has for its parts. Nothing if it names something else.
std::optional<Override> asSeenInPrefab(Override override, const Instance& instance) {
    const std::string prefix = instance.id.text + '/';
    bool isInside = true;
    visitReferences(fieldsOf(Tag<Override>{}), &override, [&](Reference reference, std::string& id) {
        if (reference >= Reference::Item && id.starts_with(prefix))
            id.erase(0, prefix.size());
        else if (reference >= Reference::Item && !id.empty())
            isInside = false;
    });
    return isInside ? std::optional(std::move(override)) : std::nullopt;
}

bool writeInto(Prefab& prefab, Override override) {
    std::string& part = override.joint.empty() ? override.body : override.joint;
    bool isApplied = false;
    if (const ItemId inner{ownerOf(part)}; inner.text != part) {
        part.erase(0, inner.text.size() + 1);
        editInstance(prefab, inner, [&](Instance& nested) {
            std::erase_if(nested.overrides, [&](const Override& old) {
                return old.isOfPart(override) && old.key == override.key &&
                       (override.field.empty() || old.field == override.field);
            });
            nested.overrides.push_back(override);
            isApplied = true;
        });
    } else if (!override.joint.empty()) {
        prefab.joints.update({part}, [&](Joint& joint) {
            isApplied = applyOverride(override, fieldsOf(Tag<Joint>{}), &joint);
        });
    } else {
        prefab.items.update({part}, [&](ProjectItem& item) { isApplied = applyOverride(override, item); });
    }
    return isApplied;
}

} // namespace

PartRecord findPart(Parts& parts, const Instance& instance, const Override& target) {
    for (Joint& joint : parts.joints)
        if (joint.id.text == instance.id.text + '/' + target.joint)
            return {&fieldsOf(Tag<Joint>{}), &joint};
    const auto item = std::ranges::find_if(parts.items, [&](const ProjectItem& part) {
        return part.id().text == instance.id.text + '/' + target.body;
    });
    if (item == parts.items.end())
        return {};
    if (target.shape.empty())
        return {&item->fields(), item->record()};
    PartRecord found{&fieldsOf(Tag<Shape>{})};
    forEachShape(*item, [&](Shape& shape) {
        if (!found.record && shape.id.text == target.shape)
            found.record = &shape;
    });
    return found;
}

std::optional<FieldAt> findField(Parts& parts, const Instance& instance, const Override& target) {
    const PartRecord part = findPart(parts, instance, target);
    return part.record ? fieldOf(target, *part.table, part.record) : std::nullopt;
}

void editPart(Document& document, const ItemId& id, const Override& target,
              const std::function<void(void*)>& change) {
    Instance instance = *findInstance(document, id);
    Parts before = unplacedPartsOf(document, instance);
    Parts after = before;
    const std::vector<Override> overrides = std::exchange(instance.overrides, {});
    Parts base = unplacedPartsOf(document, instance);
    instance.overrides = overrides;
    const PartRecord changed = findPart(after, instance, target);
    if (!changed.record)
        return;
    change(changed.record);
    recordOverrides(instance.overrides, target, *changed.table, findPart(base, instance, target).record,
                    findPart(before, instance, target).record, changed.record);
    document.items.put(instance);
}

void editSetting(Document& document, const ItemId& id, const std::string& label,
                 const std::function<void(void*)>& change) {
    const Instance instance = *findInstance(document, id);
    Parts parts = unplacedPartsOf(document, instance);
    std::optional<RawJson> value;
    for (const PrefabSetting& setting : findPrefab(document, instance.prefab)->settings) {
        const Override target = setting.target();
        if (setting.label != label || !findField(parts, instance, target))
            continue;
        editPart(document, id, target, [&](void* part) {
            const FieldAt at = *fieldOf(target, *findPart(parts, instance, target).table, part);
            if (value) {
                readField(*at.field, at.record, *value);
                return;
            }
            change(at.record);
            value = writeField(*at.field, at.record);
        });
    }
}

std::string labelOf(const FieldAt& at) {
    std::string label(at.field->label.empty() ? at.field->key : at.field->label);
    label.erase(0, label.find_first_not_of(' '));
    if (at.table != &fieldsOf(Tag<Action>{}))
        return label;
    const auto kind = static_cast<std::size_t>(static_cast<const Action*>(at.record)->kind);
    return std::string(optionsOf(Tag<ActionKind>{})[kind].label) + ' ' + label;
}

void applyToPrefab(Document& document, const ItemId& id) {
    Instance instance = *findInstance(document, id);
    Prefab prefab = ownPrefabOf(document, instance);
    const auto isTakenOver = [&](const Override& override) {
        const std::optional<Override> inside = asSeenInPrefab(override, instance);
        return inside && writeInto(prefab, *inside);
    };
    if (std::erase_if(instance.overrides, isTakenOver) == 0)
        throw EditError("Its overrides point at things outside the prefab, or at parts that are gone.");
    document.prefabs.put(std::move(prefab));
    document.items.put(std::move(instance));
}

void makeSettingsOfOverrides(Document& document, const ItemId& id) {
    const Instance& instance = *findInstance(document, id);
    Prefab prefab = ownPrefabOf(document, instance);
    Parts parts = unplacedPartsOf(document, instance);
    for (const Override& override : instance.overrides) {
        const std::optional<FieldAt> at = findField(parts, instance, override);
        const auto isIt = [&](const PrefabSetting& old) {
            return describe(old.target()) == describe(override);
        };
        if (!at || at->field->label.empty() || std::ranges::any_of(prefab.settings, isIt))
            continue;
        const std::string label = freeName(labelOf(*at), " ", [&](const std::string& tried) {
            return std::ranges::count(prefab.settings, tried, &PrefabSetting::label) > 0;
        });
        prefab.settings.push_back(
            {label, override.body, override.joint, override.shape, override.key, override.field});
    }
    document.prefabs.put(std::move(prefab));
}

} // namespace boxwright
