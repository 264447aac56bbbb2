// Follows the entries of a list through two edits of it.
#pragma once

#include <string>
#include <vector>

namespace boxwright {

using Names = std::vector<std::string>;

/// Names the entries of `edited` after those of `base` that they were, for lists whose entries have no ids.
/// An entry that stands where another has gone counts as that one, changed. A new one is named by its place
/// and text.
Names aligned(const Names& base, const Names& edited);
/// Every name of either edit, once. Their order holds if only they have changed it, and else ours.
Names interleaved(const Names& base, const Names& ours, const Names& theirs);

} // namespace boxwright
