#include "core/document/all_cores.h"

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace boxwright {

bool forEachOnAllCores(std::size_t count, const std::function<void(std::size_t)>& work,
                       const std::function<bool(double)>& progress) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> helpers;
    // The helpers stop when this thread does, also if it is unwound.
    const std::shared_ptr<void> stopHelpers(nullptr, [&](void*) { next = count; });
    while (helpers.size() + 1 < std::min<std::size_t>(std::thread::hardware_concurrency(), count))
        helpers.push_back(std::async(std::launch::async, [&] {
            for (std::size_t index = 0; (index = next++) < count;)
                work(index);
        }));
    for (std::size_t index = 0; (index = next++) < count; work(index))
        if (!progress(static_cast<double>(index) / static_cast<double>(count)))
            return false;
    for (std::future<void>& helper : helpers)
        helper.get();
    return true;
}

} // namespace boxwright
