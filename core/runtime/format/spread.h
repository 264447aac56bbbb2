// Lets a caller that has threads share out work on long lists. The runtime itself starts none.
#pragma once
#include <algorithm>
#include <functional>

namespace boxwright {

/// Calls `work` with each index below `count`, on as many threads as it likes.
using Spread = std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)>;

/// Few, since one animated body can outweigh hundreds of others.
constexpr std::size_t elementsPerPart = 16;

inline std::size_t partCountOf(std::size_t elements) {
    return (elements + elementsPerPart - 1) / elementsPerPart;
}

/// Calls `work` with each part's number, its first index and its end. `spread` may be null.
template <class Work>
void forEachPart(std::size_t elements, const Spread& spread, Work work) {
    const auto workOn = [&](std::size_t part) {
        work(part, part * elementsPerPart, std::min((part + 1) * elementsPerPart, elements));
    };
    if (spread)
        return spread(partCountOf(elements), workOn);
    for (std::size_t part = 0; part < partCountOf(elements); ++part)
        workOn(part);
}

} // namespace boxwright
