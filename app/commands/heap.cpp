#include "app/commands/heap.h"

#include <cstdint>
#include <cstdlib>

#if defined(__GLIBC__) && defined(__linux__)
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace boxwright {

#if defined(__GLIBC__) && defined(__linux__)

constexpr std::size_t heapReserve = 512 << 20;

/// The heap grows by a block that is never touched or given back, and later allocations are cut from it.
void prepareHeapForOneJob() {
    constexpr std::size_t hugePage = 2 << 20;
    mallopt(M_TRIM_THRESHOLD, -1);
    mallopt(M_MMAP_MAX, 0);
    if (void* block = std::aligned_alloc(hugePage, heapReserve)) {
        madvise(block, heapReserve, MADV_HUGEPAGE);
        std::free(block);
    }
}

void releaseFreedPages() {
    malloc_trim(heapReserve);
}

#else

void prepareHeapForOneJob() {}

void releaseFreedPages() {}

#endif

} // namespace boxwright
