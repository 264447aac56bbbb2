#include "core/geometry/cancellation.h"

#include <memory>
#include <utility>

namespace boxwright {
namespace {

thread_local WorkStatus* watched = nullptr;

} // namespace

WatchedWork::WatchedWork(WorkStatus& status) {
    watched = &status;
}

WatchedWork::~WatchedWork() {
    watched = nullptr;
}

std::function<void(std::size_t)> withThisWatch(std::function<void(std::size_t)> work) {
    return [status = watched, work = std::move(work)](std::size_t index) {
        const std::shared_ptr<void> restore(nullptr,
                                            [own = std::exchange(watched, status)](void*) { watched = own; });
        work(index);
    };
}

bool isCanceled() {
    return watched && watched->isCanceled;
}

void checkIn() {
    if (isCanceled())
        throw Canceled();
}

} // namespace boxwright
