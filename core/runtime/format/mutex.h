// A mutex, or nothing where there are no threads.
#pragma once
#include <mutex>

namespace boxwright {

#ifdef __wasi__
struct Mutex {
    void lock() {}

    void unlock() {}
};
#else
using Mutex = std::mutex;
#endif

} // namespace boxwright
