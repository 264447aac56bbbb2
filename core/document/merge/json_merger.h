// The merger behind mergeJson(). Records are in json_merge.cpp, and lists in list_merge.cpp.
#pragma once
#include "core/document/merge/alignment.h"
#include "core/document/merge/merged_json.h"

namespace boxwright {

class JsonMerger {
public:
    /// Null where a version lacks the value.
    struct Versions {
        const Json* base = nullptr;
        const Json* ours = nullptr;
        const Json* theirs = nullptr;
    };

    explicit JsonMerger(const std::set<std::string>& contested) : m_contested(contested) {}

    MergedJson run(const Versions& projects);

private:
    struct Sequence;
    struct Stretch;

    /// The version to take, if at most one side has changed the value, or both alike.
    std::optional<const Json*> undisputed(const Versions& versions, std::string_view key) const;
    int contestedIn(const Json* value, std::string_view key) const;
    /// Returns its placeholder.
    Json addConflict(std::string key, Json base, Json ours, Json theirs);

    /// Nothing if the value cannot be merged by its parts.
    std::optional<Json> mergeParts(const Versions& versions, const Field& field, const ValueType& type);
    Json mergeRecord(const Versions& records, const FieldTable& table);
    void mergeMember(Json& record, const Versions& records, const FieldTable& table, const std::string& key);
    void mergeAsOne(Json& record, const Versions& records, const std::vector<std::string>& keys);

    std::optional<Json> mergeList(const Versions& lists, const Field& field, const ValueType& element);
    void mergeEntry(Json& list, const Versions& entries, const Field& field, const ValueType& element);
    void addEntriesConflict(Json& list, const Field& field, const ValueType& element, Json base, Json ours,
                            Json theirs);
    Json mergeNamed(const Versions& lists, const Field& field, const ValueType& element);
    std::optional<Json> mergeSequence(const Sequence& sequence);
    std::optional<Json> mergeReordered(const Sequence& sequence);
    void mergeStretch(Json& list, const Sequence& sequence, const Stretch& stretch);

    const std::set<std::string>& m_contested;
    MergedJson m_result;
    std::vector<Place::Item> m_trail;
};

} // namespace boxwright
