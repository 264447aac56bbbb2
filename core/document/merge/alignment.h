// Follows the entries of a list without ids, such as frames and points, through an edit.
#pragma once
#include "core/document/merge/matching.h"
#include "core/document/merge/project_json.h"

namespace boxwright {

enum class EntryKind { Point, Frame, Other };

/// An entry gets its origin only if that is sure: where two readings of the edit are as likely, it has none.
Origins align(const Json& before, const Json& after, EntryKind kind);
bool isSamePlace(const Json& point, const Json& other);

} // namespace boxwright
