#include "core/document/prefabs/overrides.h"

#include "core/runtime/format/record_file.h"
#include "core/runtime/level/keyed_field.h"

namespace boxwright {

namespace {

/// A key may also be one of a shape's geometry.
std::pair<const Field*, const void*> locate(const FieldTable& table, const void* record,
                                            std::string_view key) {
    if (const Field* field = table.find(key))
        return {field->label.empty() && key != "tags" && !key.starts_with("on") ? nullptr : field, record};
    for (const Field& field : table.fields)
        if (field.type->kind == ValueKind::Variant)
            return locate(*field.type->alternatives[field.type->selected(field.in(record))],
                          field.type->chosen(field.in(record)), key);
    return {};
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
        const auto [field, owner] = locate(table, record, key);
        return field ? std::optional(writeField(*field, owner)) : std::nullopt;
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

bool applyOverride(const Override& override, const FieldTable& table, void* record) {
    if (!override.key.starts_with(propertyKeyPrefix)) {
        const auto [field, owner] = locate(table, record, override.key);
        return field && field->reference != Reference::Prefab &&
               readField(*field, const_cast<void*>(owner), override.value);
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
        std::erase_if(overrides, [&](const Override& old) {
            return std::tie(old.body, old.joint, old.shape, old.key) ==
                   std::tie(target.body, target.joint, target.shape, key);
        });
        if (value != valueOf(table, base, key))
            overrides.push_back({target.body, target.joint, target.shape, key, *value});
    }
}

void editValue(Override& override, const std::function<void(const FieldTable&, void*)>& change) {
    const auto editIn = [&]<class Record>(Record blank) {
        const FieldTable& table = fieldsOf(Tag<Record>{});
        if (!applyOverride(override, table, &blank))
            return;
        const Record before = blank;
        change(table, &blank);
        if (blank != before)
            override.value = *valueOf(table, &blank, override.key);
    };
    if (!override.joint.empty())
        editIn(Joint());
    else if (!override.shape.empty())
        editIn(Shape());
    else
        editIn(Body());
}

std::string describe(const Override& override) {
    return override.body + override.joint + (override.shape.empty() ? "" : ", " + override.shape) + ": " +
           override.key;
}

} // namespace boxwright
