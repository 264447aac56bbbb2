#include "core/document/merge/json_merge.h"

#include "core/document/merge/json_merger.h"

namespace boxwright {
namespace {

using Versions = JsonMerger::Versions;

Versions membersOf(const Versions& records, const std::string& key) {
    return {isUnsettled(records.base) ? records.base : memberOf(records.base, key),
            memberOf(records.ours, key), memberOf(records.theirs, key)};
}

Json someMembersOf(const Json* record, const std::vector<std::string>& keys) {
    if (isUnsettled(record))
        return *record;
    Json members = Json::object();
    for (const std::string& key : keys)
        if (const Json* value = memberOf(record, key))
            members[key] = *value;
    return members;
}

/// The table that has the keys of the record's kind, if it comes in kinds.
const FieldTable* alternativeOf(const FieldTable& table, const Json* record) {
    const Field* kind = table.find("kind");
    const Json* name = memberOf(record, "kind");
    for (std::size_t i = 0; kind && name && i < kind->type->alternatives.size(); ++i)
        if (*name == kind->type->alternatives[i]->noun)
            return kind->type->alternatives[i];
    return nullptr;
}

const FieldTable& tableOfKind(const ValueType& type, const Json* record) {
    const Json* name = memberOf(record, "kind");
    for (const FieldTable* kind : type.alternatives)
        if (name && *name == kind->kind)
            return *kind;
    return *type.table;
}

/// A point may be moved by one side while the other changes its handles.
std::optional<Json> mergePoint(const Versions& points) {
    const auto handlesOf = [](const Json* point) { return point->size() > 2 ? &(*point)[2] : nullptr; };
    for (const auto& [mover, curver] :
         {std::pair(points.ours, points.theirs), std::pair(points.theirs, points.ours)})
        if (isSamePlace(*points.base, *curver) && areSame(handlesOf(points.base), handlesOf(mover))) {
            Json point = *curver;
            point[0] = (*mover)[0];
            point[1] = (*mover)[1];
            return point;
        }
    return std::nullopt;
}

} // namespace

MergedJson JsonMerger::run(const Versions& projects) {
    m_result.tree = mergeRecord(projects, fieldsOf(Tag<Document>{}));
    return std::move(m_result);
}

int JsonMerger::contestedIn(const Json* value, std::string_view key) const {
    if (!value || key == "name" || key == "kind")
        return 0;
    int count = 0;
    if (value->is_string()) {
        // A part of an instance is named by several ids, with slashes between.
        const std::string path = '/' + value->get<std::string>() + '/';
        for (const std::string& id : m_contested)
            count += path.find('/' + id + '/') == std::string::npos ? 0 : 1;
    }
    // The ids of these are never what a reference names, though they may be the same words.
    const bool hasOwnIds = key == "shapes" || key == "images" || key == "animations" || key == "points";
    for (auto child = value->begin(); value->is_structured() && child != value->end(); ++child)
        if (value->is_array() || !hasOwnIds || child.key() != "id")
            count += contestedIn(&*child, value->is_array() ? key : child.key());
    return count;
}

std::optional<const Json*> JsonMerger::undisputed(const Versions& versions, std::string_view key) const {
    const auto& [base, ours, theirs] = versions;
    if (areSame(ours, theirs))
        return ours;
    const bool isOursChanged = !areSame(base, ours);
    if (isOursChanged && !areSame(base, theirs))
        return std::nullopt;
    if (!m_contested.empty() && contestedIn(ours, key) != contestedIn(theirs, key))
        return std::nullopt;
    return isOursChanged ? ours : theirs;
}

Json JsonMerger::addConflict(std::string key, Json base, Json ours, Json theirs) {
    const bool isDerived = !m_contested.empty() && (base == ours || base == theirs);
    m_result.conflicts.push_back(
        {{m_trail, std::move(key)}, std::move(base), std::move(ours), std::move(theirs)});
    m_result.conflicts.back().isDerived = isDerived;
    return placeholderFor(m_result.conflicts.size() - 1);
}

std::optional<Json> JsonMerger::mergeParts(const Versions& versions, const Field& field,
                                           const ValueType& type) {
    const auto& [base, ours, theirs] = versions;
    if (!base || !ours || !theirs)
        return std::nullopt;
    if (type.kind == ValueKind::Optional)
        return mergeParts(versions, field, *type.element);
    if (type.kind == ValueKind::Record)
        return mergeRecord(versions, tableOfKind(type, ours));
    if (type.kind == ValueKind::Vector && field.type->kind == ValueKind::List)
        return mergePoint(versions);
    // Parts of two recordings do not make a third.
    if (type.kind == ValueKind::List && field.key != "input")
        return mergeList(versions, field, *type.element);
    return std::nullopt;
}

Json JsonMerger::mergeRecord(const Versions& records, const FieldTable& table) {
    const auto numbersPoints = [](const Json* shape) {
        return memberOf(shape, "handles") || memberOf(shape, "edgeMaterials");
    };
    // The keys of two kinds cannot be mixed, nor can points be mixed with lists that name them by number.
    const bool isKindWhole =
        alternativeOf(table, records.ours) != alternativeOf(table, records.theirs) ||
        (alternativeOf(table, records.ours) &&
         (numbersPoints(records.base) || numbersPoints(records.ours) || numbersPoints(records.theirs)));
    Json record = Json::object();
    std::vector<std::string> keysOfKind;
    std::set<std::string> done;
    for (const Json* version : {records.ours, records.theirs, records.base})
        for (auto member = version->begin(); version->is_object() && member != version->end(); ++member) {
            if (!done.insert(member.key()).second)
                continue;
            if (isKindWhole && (member.key() == "kind" || !table.find(member.key())))
                keysOfKind.push_back(member.key());
            else
                mergeMember(record, records, table, member.key());
        }
    if (isKindWhole)
        mergeAsOne(record, records, keysOfKind);
    return record;
}

void JsonMerger::mergeMember(Json& record, const Versions& records, const FieldTable& table,
                             const std::string& key) {
    Versions members = membersOf(records, key);
    if (const auto taken = undisputed(members, key)) {
        if (*taken)
            record[key] = **taken;
        return;
    }
    const FieldTable* owner = table.find(key) ? &table : alternativeOf(table, records.ours);
    const Field* field = owner ? owner->find(key) : nullptr;
    if (field) {
        // A file leaves out an empty list, and a record that is at its defaults.
        const ValueKind kind = field->type->kind;
        const Json empty = kind == ValueKind::List ? Json::array() : Json::object();
        for (const Json** member : {&members.base, &members.ours, &members.theirs})
            if (!*member && (kind == ValueKind::List || kind == ValueKind::Record))
                *member = &empty;
        const FieldTable* inner =
            kind == ValueKind::Optional ? field->type->element->table : field->type->table;
        if (inner)
            m_trail.push_back({std::string(inner->noun), ""});
        std::optional<Json> merged = mergeParts(members, *field, *field->type);
        if (inner)
            m_trail.pop_back();
        if (merged) {
            record[key] = std::move(*merged);
            return;
        }
    }
    record[key] = addConflict(key, someMembersOf(records.base, {key}), someMembersOf(records.ours, {key}),
                              someMembersOf(records.theirs, {key}));
    if (field && field->type->kind != ValueKind::Variant)
        m_result.conflicts.back().defaultValue = writeField(*field, owner->defaults.get()).text;
}

void JsonMerger::mergeAsOne(Json& record, const Versions& records, const std::vector<std::string>& keys) {
    const Json base = someMembersOf(records.base, keys);
    const Json ours = someMembersOf(records.ours, keys);
    const Json theirs = someMembersOf(records.theirs, keys);
    if (const auto taken = undisputed({&base, &ours, &theirs}, {}))
        return record.update(**taken);
    const Json placeholder = addConflict({}, base, ours, theirs);
    for (const std::string& key : keys)
        record[key] = placeholder;
}

MergedJson mergeJson(const Json& base, const Json& ours, const Json& theirs,
                     const std::set<std::string>& contested) {
    return JsonMerger(contested).run({&base, &ours, &theirs});
}

} // namespace boxwright
