// Spreads independent pieces of work over the processor's cores.
#pragma once
#include <functional>

namespace boxwright {

/// Calls `work` with each index below `count`. `progress` gets the share done, on the calling thread. False
/// if it said to stop.
bool forEachOnAllCores(
    std::size_t count, const std::function<void(std::size_t)>& work,
    const std::function<bool(double)>& progress = [](double) { return true; });

/// The same, as a Spread.
inline void spreadOverAllCores(std::size_t count, const std::function<void(std::size_t)>& work) {
    forEachOnAllCores(count, work);
}

} // namespace boxwright
