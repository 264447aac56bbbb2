#include "core/geometry/cancellation.h"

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

void checkIn(std::size_t changedRecords) {
    if (!watched)
        return;
    watched->changedRecords.fetch_add(changedRecords, std::memory_order_relaxed);
    if (watched->isCanceled)
        throw Canceled();
}

} // namespace boxwright
