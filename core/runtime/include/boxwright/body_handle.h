// Names a body for as long as the game cares to keep the name.
#pragma once
#include <compare>
#include <cstdint>

namespace boxwright {

/// Once its body is destroyed it leads nowhere, and never to another body, in any runtime.
struct BodyHandle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0; ///< 0 in the null handle.

    /// False for the null handle. Runtime::find() tells whether the body still exists.
    explicit operator bool() const { return generation != 0; }

    auto operator<=>(const BodyHandle&) const = default;
};

} // namespace boxwright
