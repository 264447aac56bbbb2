// Names one field inside the value of another, in steps with slashes between. A record in a list is named by
// its kind, as in "launch/height" and "launch-2/height", so that a path survives changes to other entries.
// Without a kind it is named by its number, as in "keys/2/time".
#pragma once
#include "core/runtime/format/fields.h"

namespace boxwright {

struct FieldAt {
    const FieldTable* table = nullptr;
    const Field* field = nullptr;
    void* record = nullptr;
};

/// Nothing if there is no such field. An empty path gives `start`.
std::optional<FieldAt> followPath(FieldAt start, std::string_view path);
/// The same in a blank value, to which it adds the records on the way.
std::optional<FieldAt> buildPath(FieldAt start, std::string_view path);
/// The paths to the fields in which two values of one field differ. If they do not hold the same records, or
/// hold none, that is the empty path.
std::vector<std::string> differingPaths(const Field& field, const void* record, const void* other);

} // namespace boxwright
