// Lets another thread cancel long work, without a callback through every function on the way.
#pragma once
#include <atomic>
#include <functional>

namespace boxwright {

/// Shared between the work and whoever waits for it.
struct WorkStatus {
    std::atomic<bool> isCanceled = false;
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

/// The same work for other threads, where checkIn() then goes by what this thread's does.
std::function<void(std::size_t)> withThisWatch(std::function<void(std::size_t)> work);

bool isCanceled();
/// Throws Canceled if this thread's work is. GEOS calls it within its operations.
void checkIn();

} // namespace boxwright
