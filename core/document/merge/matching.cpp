#include "core/document/merge/matching.h"

#include <algorithm>
#include <unordered_map>

namespace boxwright {

Origins uniqueMatches(std::span<const std::string> before, std::span<const std::string> after) {
    struct Sightings {
        int before = 0;
        int after = 0;
        std::size_t index = 0;
    };

    std::unordered_map<std::string_view, Sightings> seen(before.size());
    for (std::size_t i = 0; i < before.size(); ++i) {
        Sightings& sightings = seen[before[i]];
        ++sightings.before;
        sightings.index = i;
    }
    for (const std::string& mark : after)
        ++seen[mark].after;
    Origins origins;
    for (const std::string& mark : after) {
        const Sightings& sightings = seen[mark];
        const bool isUnique = !mark.empty() && sightings.before == 1 && sightings.after == 1;
        origins.push_back(isUnique ? std::optional(sightings.index) : std::nullopt);
    }
    return origins;
}

std::vector<std::size_t> risingRun(const Origins& origins) {
    std::vector<std::size_t> ends; // For each length, the last entry of the run that ends lowest.
    std::vector<std::size_t> previous(origins.size());
    for (std::size_t i = 0; i < origins.size(); ++i) {
        if (!origins[i])
            continue;
        const auto end =
            std::ranges::partition_point(ends, [&](std::size_t at) { return origins[at] < origins[i]; });
        previous[i] = end == ends.begin() ? i : end[-1];
        if (end == ends.end())
            ends.push_back(i);
        else
            *end = i;
    }
    for (std::size_t length = ends.size(); length > 1; --length)
        ends[length - 2] = previous[ends[length - 1]];
    return ends;
}

bool isReordered(const Origins& origins) {
    return risingRun(origins).size() + std::ranges::count(origins, std::optional<std::size_t>()) !=
           origins.size();
}

} // namespace boxwright
