// A project in the form that is merged: its JSON, with each curve's handles inside their points.
#pragma once
#include "core/document/document.h"

#include <nlohmann/json.hpp>

namespace boxwright {

using Json = nlohmann::ordered_json;

/// A point with handles, or before an edge with a material, is [x, y, {"in", "out", "material"}], so that
/// they stay with it when others come and go. The level's version is always given. Unread records and their
/// side of open conflicts are left out.
Json jsonOf(Document document);
/// Its version is the newest, and it has no unread records.
Outcome<Document> documentOf(Json json);

/// Null if `object` is null, is no object, or lacks the key.
inline const Json* memberOf(const Json* object, const std::string& key) {
    return object && object->contains(key) ? &(*object)[key] : nullptr;
}

inline bool areSame(const Json* a, const Json* b) {
    return a && b ? *a == *b : a == b;
}

} // namespace boxwright
