// Results of slow geometry, found again by their input.
#pragma once
#include "core/document/document.h"
#include "core/document/id.h"
#include "core/geometry/pieces/pieces.h"
#include "core/geometry/terrain.h"

#include <unordered_map>
#include <unordered_set>

namespace boxwright {

inline std::size_t hashOf(std::span<const Vec2> points) {
    std::size_t hash = points.size();
    for (const Vec2 point : points)
        hash = hash * 1000003 + std::hash<double>{}(point.x * 1.618 + point.y);
    return hash;
}

template <class Input, class Result>
class Memo {
public:
    template <class Compute>
    const Result& get(std::size_t hash, const Input& input, Compute compute) {
        auto [entry, end] = m_entries.equal_range(hash);
        while (entry != end && entry->second.input != input)
            ++entry;
        if (entry == end)
            entry = m_entries.emplace(hash, Entry{input, compute(input), true});
        entry->second.wasUsed = true;
        return entry->second.result;
    }

    /// Forgets what has not been asked for since the last call.
    void sweep() {
        std::erase_if(m_entries, [](const auto& entry) { return !entry.second.wasUsed; });
        for (auto& entry : m_entries)
            entry.second.wasUsed = false;
    }

private:
    struct Entry {
        Input input;
        Result result;
        bool wasUsed;
    };

    std::unordered_multimap<std::size_t, Entry> m_entries;
};

/// The last bake that had no error, so that the next can copy the bodies that have not changed.
struct LastBake {
    Document document; ///< Flattened.
    std::shared_ptr<const Level> level;
    std::unordered_set<BodyId> warned;
};

struct BakeCache {
    std::optional<LastBake> last;
    int bakesSinceSweep = 0;
    Memo<Region, Pieces> pieces;
    Memo<std::vector<TerrainPart>, std::vector<TerrainChain>> terrain;
};

} // namespace boxwright
