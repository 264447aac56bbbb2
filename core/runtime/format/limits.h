// How much a file may hold. Each is far above real use, and keeps a small file from taking all the memory.
// docs/limits.md lists them.
#pragma once

#include <cstddef>

namespace boxwright {

constexpr std::size_t maxFileBytes = 200'000'000;
constexpr std::size_t maxJsonDepth = 64;
constexpr std::size_t maxJsonValues = 12'000'000; ///< Keys count too.
constexpr std::size_t maxListRecords = 300'000;
constexpr std::size_t maxUnreadRecords = 1000;
constexpr std::size_t maxBodies = maxListRecords; ///< With their joints, and the parts of instances.
constexpr std::size_t maxShapePoints = 100'000;   ///< These two with curves and hills flattened.
constexpr std::size_t maxLevelPoints = 5'000'000;
constexpr std::size_t maxShapeCrossings = 10'000;
constexpr std::size_t maxMaterials = 1000; ///< The table of pairs grows with its square.
constexpr std::size_t maxEndlessHills = 100;
constexpr std::size_t maxLibraries = 200;
constexpr std::size_t maxFrameSlots =
    10'000'000; ///< A body's frames times the different pieces in them, summed.

} // namespace boxwright
