// Finds the entries that two lists have in common.
#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace boxwright {

/// For each entry of an edited list, the index that it had before, if that is known.
using Origins = std::vector<std::optional<std::size_t>>;

/// Pairs the marks that each list has exactly once. An empty mark pairs with none.
Origins uniqueMatches(std::span<const std::string> before, std::span<const std::string> after);
/// The indices of as many entries as can be had whose origins rise.
std::vector<std::size_t> risingRun(const Origins& origins);
bool isReordered(const Origins& origins);

} // namespace boxwright
