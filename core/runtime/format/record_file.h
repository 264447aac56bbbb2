// Reads, writes and checks any record by its field table. Both of Boxwright's file formats go through here.
#pragma once
#include "core/runtime/format/fields.h"
#include "core/runtime/format/json.h"

#include <filesystem>

namespace boxwright {

struct FileFormat {
    std::string_view name; ///< The value of the root's "format".
    int version;
};

constexpr FileFormat levelFormat{"boxwright-level", 1};
constexpr FileFormat projectFormat{"boxwright-project", 1};

Outcome<std::string> readWholeFile(const std::filesystem::path& file);
/// The folder that the paths inside `file` are relative to.
std::filesystem::path folderOf(const std::filesystem::path& file);
std::filesystem::path pathFromUtf8(std::string_view text);
std::string utf8FromPath(const std::filesystem::path& path);

/// Reports faults of structure, with line and column: wrong types, and missing or repeated keys and ids.
/// Values out of range are read as they are; checkRecord() finds those.
Problems readRecord(const json::Tree& tree, FileFormat format, const FieldTable& table, void* record,
                    const std::filesystem::path& folder);

/// Leaves out values at their default. Equal records give equal bytes. `likelySize` is the bytes to reserve.
std::string writeRecord(FileFormat format, const FieldTable& table, const void* record,
                        const std::filesystem::path& folder, std::size_t likelySize = 0);

/// One field's value, on one line. Reading gives false if the value does not suit the field.
RawJson writeField(const Field& field, const void* record);
Problems readField(const json::Tree& tree, const Field& field, void* record);
bool readField(const Field& field, void* record, const RawJson& value);

/// Says why a reference is broken, or nothing if it is sound.
using ReferenceCheck = std::function<std::optional<Problem>(Reference, const std::string&)>;

/// Finds numbers out of range, bad ids, broken references and unknown keys, in the record and all it holds.
void checkRecord(const FieldTable& table, const void* record, const ReferenceCheck& checkReference,
                 Problems& problems);

/// The warning for a key that is in none of the tables; it offers the nearest one that is.
Problem unknownKeyProblem(std::string_view key, const FieldTable& table, const FieldTable* alternative);

/// One step of UnknownKey::within: into the record under `key`, or the one of its list with that id or
/// number.
inline std::string pathStep(std::string_view key, std::string_view id, int number) {
    return '/' + std::string(key) +
           (!id.empty()  ? '/' + std::string(id)
            : number > 0 ? '/' + std::to_string(number)
                         : "");
}

} // namespace boxwright
