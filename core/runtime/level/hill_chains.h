// Turns endless hills into chains. Baking makes the first stretch with it, and the runtime the rest.
#pragma once
#include <boxwright/level.h>

#include <span>

namespace boxwright {

/// The surface from its start, without its end.
std::vector<Vec2> pointsOf(const Hill& hill, Vec2 start);
/// Hills `first` to before `end` as one chain, with the true ghost points of its neighbors. `hills` must hold
/// one more.
ChainPiece chainOfHills(std::span<const Hill> hills, std::size_t first, std::size_t end, Vec2 start);

} // namespace boxwright
