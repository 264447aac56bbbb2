#include "core/document/prefabs/overrides.h"

#include "core/document/frames/animations.h"
#include "core/document/references.h"
#include "core/runtime/format/record_file.h"
#include "core/runtime/level/keyed_field.h"

namespace boxwright {

namespace {

/// A key may also be one of a shape's geometry. Of a path, only single fields can be overridden.
std::optional<FieldAt> locate(const FieldTable& table, const void* record, std::string_view key) {
    if (const Field* field = table.find(key))
        return field->label.empty() && key != "tags" && key != "path" && !key.starts_with("on")
                   ? std::nullopt
                   : std::optional(FieldAt{&table, field, const_cast<void*>(record)});
    for (const Field& field : table.fields)
        if (field.type->kind == ValueKind::Variant)
            return locate(*field.type->alternatives[field.type->selected(field.in(record))],
                          field.type->chosen(field.in(record)), key);
    return std::nullopt;
}

const Properties& propertiesIn(const FieldTable& table, const void* record) {
    return *static_cast<const Properties*>(table.find("properties")->in(record));
}

const Field& propertiesField() {
    return *fieldsOf(Tag<GameData>{}).find("properties");
}

/// A property's is its object, or null if the record lacks it.
std::optional<RawJson> valueOf(const FieldTable& table, const void* record, std::string_view key) {
    if (!key.starts_with(propertyKeyPrefix)) {
        const std::optional<FieldAt> at = locate(table, record, key);
        return at ? std::optional(writeField(*at->field, at->record)) : std::nullopt;
    }
    for (const Property& property : propertiesIn(table, record)) {
        if (property.id != key.substr(propertyKeyPrefix.size()))
            continue;
        const GameData alone{{}, {property}};
        const std::string list = writeField(propertiesField(), &alone).text;
        return RawJson{list.substr(1, list.size() - 2)};
    }
    return RawJson();
}

void addKeys(const FieldTable& table, const void* record, std::set<std::string>& keys) {
    for (const Field& field : table.fields) {
        if (field.type->kind == ValueKind::Variant)
            addKeys(*field.type->alternatives[field.type->selected(field.in(record))],
                    field.type->chosen(field.in(record)), keys);
        else if (field.key != "properties")
            keys.emplace(field.key);
        else
            for (const Property& property : propertiesIn(table, record))
                keys.insert(std::string(propertyKeyPrefix) + property.id);
    }
}

} // namespace

std::optional<FieldAt> fieldOf(const Override& override, const FieldTable& table, const void* record) {
    const std::optional<FieldAt> at = locate(table, record, override.key);
    return !at || at->field->reference == Reference::Prefab ||
                   (override.key == "path" && override.field.empty())
               ? std::nullopt
               : followPath(*at, override.field);
}

bool applyOverride(const Override& override, ProjectItem& item) {
    if (override.shape.empty())
        return applyOverride(override, item.fields(), item.record());
    bool isApplied = false;
    const auto apply = [&](Shape& shape) {
        isApplied =
            (shape.id.text == override.shape && applyOverride(override, fieldsOf(Tag<Shape>{}), &shape)) ||
            isApplied;
    };
    // The frames stay shared with the prefab, unless it is one of their shapes.
    if (std::ranges::count(item.shapes(), ShapeId{override.shape}, &Shape::id) > 0)
        std::ranges::for_each(item.figure()->shapes, apply);
    else
        forEachShape(item, apply);
    return isApplied;
}

bool applyOverride(const Override& override, const FieldTable& table, void* record) {
    if (!override.key.starts_with(propertyKeyPrefix)) {
        const std::optional<FieldAt> at = fieldOf(override, table, record);
        return at && readField(*at->field, at->record, override.value);
    }
    GameData read;
    if (override.value != RawJson() &&
        !readField(propertiesField(), &read, {'[' + override.value.text + ']'}))
        return false;
    auto& properties = const_cast<Properties&>(propertiesIn(table, record));
    const auto old =
        std::ranges::find(properties, override.key.substr(propertyKeyPrefix.size()), &Property::id);
    properties.insert(old == properties.end() ? old : properties.erase(old), read.properties.begin(),
                      read.properties.end());
    return true;
}

void recordOverrides(std::vector<Override>& overrides, const Override& target, const FieldTable& table,
                     const void* base, const void* before, const void* after) {
    std::set<std::string> keys;
    for (const void* record : {before, after})
        addKeys(table, record, keys);
    for (const std::string& key : keys) {
        const std::optional<RawJson> value = valueOf(table, after, key);
        if (!value || value == valueOf(table, before, key))
            continue;
        const auto isOfKey = [&](const Override& old) { return old.isOfPart(target) && old.key == key; };
        // An override of the whole value holds all of its fields, and goes on doing so.
        const bool isWhole =
            key.starts_with(propertyKeyPrefix) || std::ranges::any_of(overrides, [&](const Override& old) {
                return isOfKey(old) && old.field.empty();
            });
        std::erase_if(overrides, isOfKey);
        if (value == valueOf(table, base, key))
            continue;
        const std::optional<FieldAt> own = locate(table, after, key);
        const std::optional<FieldAt> inBase = locate(table, base, key);
        for (const std::string& path : isWhole || !inBase
                                           ? std::vector<std::string>{""}
                                           : differingPaths(*own->field, own->record, inBase->record)) {
            const std::optional<FieldAt> inner = path.empty() ? std::nullopt : followPath(*own, path);
            overrides.push_back({target.body, target.joint, target.shape, key,
                                 inner ? writeField(*inner->field, inner->record) : *value, path});
        }
    }
}

void editValue(Override& override, const std::function<void(const FieldTable&, void*)>& change) {
    const auto editIn = [&]<class Record>(Record blank) {
        const FieldTable& table = fieldsOf(Tag<Record>{});
        std::optional<FieldAt> inner =
            override.field.empty() ? std::nullopt : locate(table, &blank, override.key);
        if (inner)
            inner = buildPath(*inner, override.field);
        if (inner ? !readField(*inner->field, inner->record, override.value)
                  : !applyOverride(override, table, &blank))
            return;
        const Record before = blank;
        change(table, &blank);
        if (blank != before)
            override.value =
                inner ? writeField(*inner->field, inner->record) : *valueOf(table, &blank, override.key);
    };
    if (!override.joint.empty())
        editIn(Joint());
    else if (!override.shape.empty())
        editIn(Shape());
    else
        editIn(Body());
}

void changeFilesInOverrides(Project& project, const std::function<void(std::string&)>& change) {
    const auto isOfActions = [](const Override& override) { return override.key.starts_with("on"); };
    const auto changeIn = [&](Content& content) {
        for (const Content before = content; const Instance& old : itemsOfKind<Instance>(before)) {
            if (std::ranges::none_of(old.overrides, isOfActions))
                continue;
            Instance instance = old;
            for (Override& override : instance.overrides)
                if (isOfActions(override))
                    visitReferences(fieldsOf(Tag<Override>{}), &override,
                                    [&](Reference reference, std::string& file) {
                                        if (isPath(reference) && !file.empty() && !isBuiltIn(file))
                                            change(file);
                                    });
            content.items.put(std::move(instance));
        }
    };
    changeIn(project);
    for (const Table<Prefab> prefabs = project.prefabs; const Prefab& prefab : prefabs)
        project.prefabs.update(prefab.id, changeIn);
}

std::string describe(const Override& override) {
    return override.body + override.joint + (override.shape.empty() ? "" : ", " + override.shape) + ": " +
           override.key + (override.field.empty() ? "" : '/' + override.field);
}

} // namespace boxwright
