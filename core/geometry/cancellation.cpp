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

void checkIn() {
    if (watched && watched->isCanceled)
        throw Canceled();
}

} // namespace boxwright
