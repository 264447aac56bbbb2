#include "core/document/merge/sequences.h"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace boxwright {
namespace {

/// For each entry of `edited`, the equal one of `base` in a longest common run, if any.
std::vector<std::optional<std::size_t>> matchesOf(const Names& base, const Names& edited) {
    constexpr std::size_t maxTable = 16'000'000;
    std::vector<std::optional<std::size_t>> matches(edited.size());
    std::size_t first = 0;
    for (; first < std::min(base.size(), edited.size()) && base[first] == edited[first]; ++first)
        matches[first] = first;
    std::size_t rows = base.size() - first;
    std::size_t columns = edited.size() - first;
    for (; rows > 0 && columns > 0 && base[first + rows - 1] == edited[first + columns - 1];
         --rows, --columns)
        matches[first + columns - 1] = first + rows - 1;
    if (rows * columns > maxTable)
        return matches;
    std::vector<std::uint16_t> table((rows + 1) * (columns + 1));
    const auto at = [&](std::size_t row, std::size_t column) -> std::uint16_t& {
        return table[row * (columns + 1) + column];
    };
    const auto areEqual = [&](std::size_t row, std::size_t column) {
        return base[first + row - 1] == edited[first + column - 1];
    };
    for (std::size_t row = 1; row <= rows; ++row)
        for (std::size_t column = 1; column <= columns; ++column)
            at(row, column) = areEqual(row, column) ? static_cast<std::uint16_t>(at(row - 1, column - 1) + 1)
                                                    : std::max(at(row - 1, column), at(row, column - 1));
    for (std::size_t row = rows, column = columns; row > 0 && column > 0;) {
        if (areEqual(row, column))
            matches[first + --column] = first + --row;
        else
            --(at(row - 1, column) >= at(row, column - 1) ? row : column);
    }
    return matches;
}

bool isReordered(const Names& base, const Names& edited) {
    std::unordered_map<std::string_view, std::size_t> places;
    for (const std::string& name : base)
        places.emplace(name, places.size());
    std::vector<std::size_t> order;
    for (const std::string& name : edited)
        if (places.contains(name))
            order.push_back(places[name]);
    return !std::ranges::is_sorted(order);
}

} // namespace

Names aligned(const Names& base, const Names& edited) {
    const auto matches = matchesOf(base, edited);
    Names names;
    std::size_t unused = 0; // The first entry of the base that no name has passed.
    for (std::size_t start = 0; start < edited.size();) {
        std::size_t end = start;
        while (end < edited.size() && !matches[end])
            ++end;
        const std::size_t limit = end < edited.size() ? *matches[end] : base.size();
        for (std::size_t i = start; i < end; ++i)
            names.push_back(unused < limit
                                ? std::to_string(unused++)
                                : std::to_string(limit) + '+' + std::to_string(i - start) + edited[i]);
        if (end < edited.size())
            names.push_back(std::to_string(limit));
        unused = limit + 1;
        start = end + 1;
    }
    return names;
}

Names interleaved(const Names& base, const Names& ours, const Names& theirs) {
    const bool theyLead = isReordered(base, theirs) && !isReordered(base, ours);
    const Names& leading = theyLead ? theirs : ours;
    const std::unordered_set<std::string_view> led(leading.begin(), leading.end());
    // What only the other has goes before the next name that both have.
    std::unordered_map<std::string_view, Names> before;
    Names waiting;
    for (const std::string& name : theyLead ? ours : theirs) {
        if (led.contains(name))
            before[name] = std::exchange(waiting, {});
        else
            waiting.push_back(name);
    }
    Names all;
    for (const std::string& name : leading) {
        std::ranges::move(before[name], std::back_inserter(all));
        all.push_back(name);
    }
    std::ranges::move(waiting, std::back_inserter(all));
    return all;
}

} // namespace boxwright
