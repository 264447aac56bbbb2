// The result of merging: JSON in which some values are still to be chosen.
#pragma once
#include "core/document/merge/project_json.h"

namespace boxwright {

/// Each version is an object of some of a record's members, or a list of some of a list's entries.
struct JsonConflict {
    Place place;
    Json base;
    Json ours;
    Json theirs;
    std::string defaultValue; ///< For one member, as JSON: what it is if it is left out.
    bool isOfOrder = false;   ///< The versions hold the same entries.
    bool isDerived = false;   ///< Only one side changed it, but it deletes or uses a contested item.

    const Json& versionOf(Side side) const { return side == Side::Ours ? ours : theirs; }
};

struct MergedJson {
    Json tree; ///< It has a placeholder for each conflict.
    std::vector<JsonConflict> conflicts;

    /// Gets a conflict's index. Nothing leaves the value unsettled.
    using Choose = std::function<std::optional<Side>(std::size_t conflict)>;

    /// A part of the tree, with the placeholders replaced.
    Json settled(const Json& part, const Choose& choose) const;

    Json settled(const Json& part, std::optional<Side> side) const {
        return settled(part, [side](std::size_t) { return side; });
    }
};

// No file can hold a binary value, so these two are binary.
Json placeholderFor(std::size_t conflict);
/// Stands in a base for a value that its own merge left in conflict. It equals no value of either side.
/// `identity` says which entry of a list it stands for.
Json unsettledValue(const std::string& identity = {});

inline bool isUnsettled(const Json* value) {
    return value && value->is_binary();
}

/// What tells an entry from the others of its list, or nothing if only its place does.
std::string identityOf(const Json& entry);

} // namespace boxwright
