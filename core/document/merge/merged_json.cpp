#include "core/document/merge/merged_json.h"

namespace boxwright {
namespace {

std::optional<std::size_t> conflictAt(const Json& value) {
    return value.is_binary() && value.get_binary().has_subtype() ? std::optional(value.get_binary().subtype())
                                                                 : std::nullopt;
}

} // namespace

Json placeholderFor(std::size_t conflict) {
    return Json::binary({}, conflict);
}

Json unsettledValue(const std::string& identity) {
    return Json::binary({identity.begin(), identity.end()});
}

std::string identityOf(const Json& entry) {
    const auto textOf = [&](const char* key) {
        return entry.contains(key) ? entry[key].dump() : std::string();
    };
    if (entry.is_binary())
        return {entry.get_binary().begin(), entry.get_binary().end()};
    if (entry.is_string())
        return entry.dump();
    if (entry.contains("id"))
        return textOf("id");
    if (entry.contains("a"))
        return std::min(textOf("a"), textOf("b")) + std::max(textOf("a"), textOf("b"));
    return entry.contains("key") ? textOf("body") + '/' + textOf("joint") + '/' + textOf("shape") + '/' +
                                       textOf("key") + textOf("field")
                                 : "";
}

Json MergedJson::settled(const Json& part, const Choose& choose) const {
    if (!part.is_structured())
        return part;
    Json result(part.type());
    for (auto child = part.begin(); child != part.end(); ++child) {
        const std::optional<std::size_t> index = conflictAt(*child);
        const std::optional<Side> side = index ? choose(*index) : std::nullopt;
        const JsonConflict* conflict = index ? &conflicts[*index] : nullptr;
        if (part.is_object()) {
            if (conflict && !side)
                result[child.key()] = unsettledValue();
            else if (const Json* value =
                         conflict ? memberOf(&conflict->versionOf(*side), child.key()) : &*child)
                result[child.key()] = settled(*value, choose);
        } else if (!conflict) {
            result.push_back(settled(*child, choose));
        } else if (side) {
            for (Json& entry : settled(conflict->versionOf(*side), choose))
                result.push_back(std::move(entry));
        } else {
            result.push_back(
                unsettledValue(identityOf((conflict->ours.empty() ? conflict->theirs : conflict->ours)[0])));
        }
    }
    return result;
}

} // namespace boxwright
