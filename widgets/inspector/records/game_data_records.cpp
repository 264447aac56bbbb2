// The inspector's groups for tags, properties and their definitions.
#include "core/runtime/format/tables/material_fields.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/records/records.h"

#include <deque>

namespace boxwright {

namespace {

struct Tags {
    std::vector<std::string> tags;
};

} // namespace

std::vector<Records> gameDataRecords(Editor& editor, const Records& owners) {
    const FieldTable& table = declareFields<Tags>("data", [](FieldTableBuilder<Tags>& t) {
        t.add(&Tags::tags, "tags", "Tags", "Words that the game finds it by, with commas between.");
    });
    const Field* tags = owners.table->find("tags");
    const Field* properties = owners.table->find("properties");
    const auto readTags = [=, copies = std::make_shared<std::deque<Tags>>()](const EditState& state) {
        RecordList records;
        copies->clear();
        for (const void* record : owners.read(state))
            records.push_back(
                &copies->emplace_back(Tags{*static_cast<const std::vector<std::string>*>(tags->in(record))}));
        return records;
    };
    const auto editTags = [=](EditState& state, const Change& change) {
        Tags typed;
        change(&typed);
        owners.edit(state, [&](void* record) { tags->type->assign(tags->in(record), &typed.tags); });
    };
    const auto read = [=](const EditState& state) {
        std::vector<const Properties*> lists;
        for (const void* record : owners.read(state))
            lists.push_back(static_cast<const Properties*>(properties->in(record)));
        return lists;
    };
    const auto edit = [=](EditState& state, const std::function<void(Properties&)>& change) {
        owners.edit(state, [&](void* record) { change(*static_cast<Properties*>(properties->in(record))); });
    };
    std::vector<Records> groups =
        propertyRecords(editor, tr("Game data"), {read, edit, "properties", owners});
    groups.insert(groups.begin(), {tr("Game data"), &table, readTags, editTags});
    for (Records& group : groups)
        group.key = toQt(owners.table->noun) + toQt(owners.table->kind);
    return groups;
}

std::vector<Records> propertyDefinitionRecords(Editor& editor) {
    const auto read = [defaults = std::make_shared<Properties>()](const EditState& state) {
        defaults->assign(state.document.propertyDefinitions.begin(),
                         state.document.propertyDefinitions.end());
        return std::vector<const Properties*>{defaults.get()};
    };
    const auto edit = [](EditState& state, const std::function<void(Properties&)>& change) {
        Properties defaults(state.document.propertyDefinitions.begin(),
                            state.document.propertyDefinitions.end());
        change(defaults);
        std::vector<PropertyDefinition> definitions;
        for (const Property& property : defaults) {
            const PropertyDefinition* old = findPropertyDefinition(state.document, property.id);
            definitions.push_back({property, old ? old->options : std::vector<std::string>()});
        }
        state.document.propertyDefinitions = std::move(definitions);
    };
    std::vector<Records> groups;
    for (Records& row : propertyRecords(editor, tr("Property definitions"), {read, edit, "definitions"})) {
        const std::string id = row.table ? row.label.toStdString() : "";
        groups.push_back(std::move(row));
        if (id.empty())
            continue;
        const auto readOne = [id](const EditState& state) {
            return RecordList{findPropertyDefinition(state.document, id)};
        };
        const auto editOne = [id](EditState& state, const Change& change) {
            for (PropertyDefinition& definition : state.document.propertyDefinitions)
                if (definition.id == id)
                    change(&definition);
        };
        groups.push_back({.title = tr("Property definitions"),
                          .table = &fieldsOf(Tag<PropertyDefinition>{}),
                          .read = readOne,
                          .edit = editOne,
                          .key = toQt(id)});
    }
    for (Records& group : groups)
        group.isFolded = true;
    return groups;
}

} // namespace boxwright
