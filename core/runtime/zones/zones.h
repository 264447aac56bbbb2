// Lets ladders, water and wind act on the bodies that overlapped them at the end of the last step.
#pragma once
#include "core/runtime/contacts/overlap_tracker.h"
#include "core/runtime/zones/submersion.h"

namespace boxwright {

struct RuntimeState;

/// The zones that a character is in. It answers to them in its own way.
struct ZonesAround {
    struct Ladder {
        double top = 0; ///< m against gravity.
        Vec2 velocity;
    };

    std::optional<Ladder> ladder;
    Submersion water;
    Vec2 wind; ///< m/s²
};

class Zones {
public:
    explicit Zones(RuntimeState& runtime) : m_runtime(runtime) {}

    /// Call before the controllers drive.
    void apply();

private:
    struct Visit {
        BodyRecord* visitor = nullptr;
        const BodyRecord* owner = nullptr;
        std::uint32_t shape = 0;
        const Zone* zone = nullptr;
    };

    ZonesAround gather(std::span<const Visit> visits);
    void push(const BodyRecord& body, const ZonesAround& zones) const;

    RuntimeState& m_runtime;
    std::vector<Visit> m_visits; ///< It is kept so that a step allocates nothing.
    SubmersionGauge m_gauge;
};

} // namespace boxwright
