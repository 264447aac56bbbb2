// Lets another thread follow and cancel long work, without a callback through every function on the way.
#pragma once
#include <atomic>
#include <cstddef>

namespace boxwright {

/// Shared between the work and whoever waits for it.
struct WorkStatus {
    std::atomic<bool> isCanceled = false;
    std::atomic<std::size_t> changedRecords = 0;
};

/// Unwinds canceled work. It is no std::exception, so that nothing on the way takes it for a failure.
struct Canceled {};

/// While it lives, checkIn() on its thread goes by `status`.
class WatchedWork {
public:
    explicit WatchedWork(WorkStatus& status);
    ~WatchedWork();
    WatchedWork(const WatchedWork&) = delete;
    WatchedWork& operator=(const WatchedWork&) = delete;
};

/// Throws Canceled if this thread's work is. Tables call it at every change, and GEOS within its operations.
void checkIn(std::size_t changedRecords = 0);

} // namespace boxwright
