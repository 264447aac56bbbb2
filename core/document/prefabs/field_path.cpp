#include "core/document/prefabs/field_path.h"

#include <algorithm>
#include <map>

namespace boxwright {
namespace {

struct InnerRecord {
    std::string step; ///< With its slash. It is empty for an optional record.
    void* record;
};

/// Null unless the field is an optional record, or a list of records.
const FieldTable* innerTableOf(const Field& field) {
    const ValueType* element = field.type->element;
    return element && element->kind == ValueKind::Record && element->alternatives.empty() &&
                   !field.type->identity
               ? element->table
               : nullptr;
}

const Field* kindFieldOf(const FieldTable& table) {
    const Field* kind = table.find("kind");
    return kind && kind->type->kind == ValueKind::Choice ? kind : nullptr;
}

std::vector<InnerRecord> innerRecordsOf(const Field& field, const void* owner) {
    const Field* kind = kindFieldOf(*innerTableOf(field));
    std::vector<InnerRecord> records;
    std::map<std::string, int> counts;
    field.type->forEach(field.in(owner), [&](const void* record) {
        const std::string name(kind ? kind->type->options[kind->type->selected(kind->in(record))].key : "");
        const int number = ++counts[name];
        const std::string step = !kind        ? std::to_string(number)
                                 : number > 1 ? name + '-' + std::to_string(number)
                                              : name;
        records.push_back({field.type->kind == ValueKind::List ? step + '/' : "", const_cast<void*>(record)});
    });
    return records;
}

std::string takeStep(std::string_view& path) {
    const std::string step(path.substr(0, path.find('/')));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    return step;
}

void addBlankRecord(const FieldAt& at, std::string_view step) {
    at.field->type->append(at.field->in(at.record), [&](void* record) {
        const Field* kind = kindFieldOf(*innerTableOf(*at.field));
        for (std::size_t i = 0; kind && i < kind->type->options.size(); ++i)
            if (kind->type->options[i].key == step.substr(0, step.find_first_of("-/")))
                kind->type->select(kind->in(record), i);
    });
}

std::optional<FieldAt> walkPath(FieldAt at, std::string_view path, bool builds) {
    while (!path.empty()) {
        const FieldTable* table = innerTableOf(*at.field);
        if (!table)
            return std::nullopt;
        const std::string step = at.field->type->kind == ValueKind::List ? takeStep(path) + '/' : "";
        if (builds)
            addBlankRecord(at, step);
        const std::vector<InnerRecord> records = innerRecordsOf(*at.field, at.record);
        const auto found = builds ? records.end() - 1 : std::ranges::find(records, step, &InnerRecord::step);
        const Field* field = table->find(takeStep(path));
        if (found == records.end() || !field)
            return std::nullopt;
        at = {table, field, found->record};
    }
    return at;
}

} // namespace

std::optional<FieldAt> followPath(FieldAt start, std::string_view path) {
    return walkPath(start, path, false);
}

std::optional<FieldAt> buildPath(FieldAt start, std::string_view path) {
    return walkPath(start, path, true);
}

std::vector<std::string> differingPaths(const Field& field, const void* record, const void* other) {
    if (field.type->equal(field.in(record), field.in(other)))
        return {};
    if (!innerTableOf(field))
        return {""};
    const std::vector<InnerRecord> ours = innerRecordsOf(field, record);
    const std::vector<InnerRecord> theirs = innerRecordsOf(field, other);
    if (!std::ranges::equal(ours, theirs, {}, &InnerRecord::step, &InnerRecord::step))
        return {""};
    std::vector<std::string> paths;
    for (std::size_t i = 0; i < ours.size(); ++i)
        for (const Field& inner : innerTableOf(field)->fields)
            for (const std::string& rest : differingPaths(inner, ours[i].record, theirs[i].record))
                paths.push_back(ours[i].step + std::string(inner.key) + (rest.empty() ? "" : '/' + rest));
    return paths;
}

} // namespace boxwright
