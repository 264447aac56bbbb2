// How much a level may hold. Each is far above real use, and keeps a small file from taking all the memory.
#pragma once

#include <cstddef>

namespace boxwright {

constexpr std::size_t maxBodies = 1'000'000;
constexpr std::size_t maxFixtures = 2'000'000;
constexpr std::size_t maxShapePoints = 100'000; ///< With its curves flattened.

} // namespace boxwright
