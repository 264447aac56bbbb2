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

bool isCanceled() {
    return watched && watched->isCanceled;
}

void checkIn() {
    if (isCanceled())
        throw Canceled();
}

} // namespace boxwright
