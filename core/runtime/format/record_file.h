// Reads, writes and checks any record by its field table. Both of Boxwright's file formats go through here.
#pragma once
#include "core/runtime/format/fields.h"
#include "core/runtime/format/json.h"
#include "core/runtime/format/parted_text.h"
#include "core/runtime/format/spread.h"

#include <filesystem>

namespace boxwright {

struct FileFormat {
    std::string_view name; ///< The value of the root's "format".
    int version;           ///< The newest, or for writing the one that is wanted.
};

constexpr FileFormat levelFormat{"boxwright-level", 2};
constexpr FileFormat projectFormat{"boxwright-project", 2};

/// An entry of one of the root's lists that could not be read. It is kept as text, and written back as it
/// was.
struct UnreadRecord {
    std::string list;    ///< The list's key.
    std::string follows; ///< The id of the entry that it is written after. Without that one, it comes last.
    bool isFirst = false;
    std::string text;
    Problems problems; ///< Their lines change whenever the file is saved, so comparing leaves them out.

    bool operator==(const UnreadRecord& other) const { return list == other.list && text == other.text; }
};

Outcome<std::string> readWholeFile(const std::filesystem::path& file);
/// The folder that the paths inside `file` are relative to.
std::filesystem::path folderOf(const std::filesystem::path& file);
std::filesystem::path pathFromUtf8(std::string_view text);
std::string utf8FromPath(const std::filesystem::path& path);
/// With the letter case that each of its names has on disk, as far as they are there.
std::string spelledAsOnDisk(const std::string& file);
/// From a path as a file has it to the absolute one. Backslashes count as slashes on every system.
std::string resolvedPath(std::string_view written, const std::filesystem::path& folder);
/// The way back. A path on another drive stays absolute.
std::string writtenPath(std::string_view resolved, const std::filesystem::path& folder);

/// Reports faults of structure, with line and column: wrong types, and missing or repeated keys and ids.
/// Values out of range are read as they are; checkRecord() finds those. If `unread` is given, it takes the
/// entries of the root's lists that have a fault, and the others are read.
Problems readRecord(const json::Tree& tree, FileFormat format, const FieldTable& table, void* record,
                    const std::filesystem::path& folder, std::vector<UnreadRecord>* unread = nullptr);
/// Of a file that readRecord() has accepted.
int versionOf(const json::Tree& tree);
bool hasFormat(const json::Tree& tree, FileFormat format);

struct WrittenFile {
    PartedText text;
    std::vector<Place> tooNew;  ///< What was left out, since the format's version does not have it.
    std::size_t valueCount = 0; ///< Keys too, as a reader counts them against its limit.
};

/// Leaves out values at their default. Equal records give equal bytes. With `spread`, the root's long lists
/// are written in parts at once.
WrittenFile writeRecord(FileFormat format, const FieldTable& table, const void* record,
                        const std::filesystem::path& folder, std::span<const UnreadRecord> unread = {},
                        const Spread& spread = {});

/// One field's value, on one line. Reading gives false if the value does not suit the field.
RawJson writeField(const Field& field, const void* record);
Problems readField(const json::Tree& tree, const Field& field, void* record);
bool readField(const Field& field, void* record, const RawJson& value);

/// Says why a reference is broken, or nothing if it is sound.
using ReferenceCheck = std::function<std::optional<Problem>(Reference, const std::string&)>;

/// Finds numbers out of range, bad ids, broken references and unknown keys, in the record and all it holds.
/// A shared list is looked at once, and not at all if `isKnownSound` says so of its identity. With `spread`,
/// the root's long lists are checked in parts at once.
void checkRecord(const FieldTable& table, const void* record, const ReferenceCheck& checkReference,
                 Problems& problems, const std::function<bool(const void*)>& isKnownSound = {},
                 const Spread& spread = {});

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
