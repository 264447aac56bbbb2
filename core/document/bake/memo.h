// Results of slow geometry, found again by their input.
#pragma once
#include <boxwright/vec2.h>

#include <mutex>
#include <span>
#include <unordered_map>

namespace boxwright {

inline std::size_t hashOf(std::span<const Vec2> points) {
    std::size_t hash = points.size();
    for (const Vec2 point : points)
        hash = hash * 1000003 + std::hash<double>{}(point.x * 1.618 + point.y);
    return hash;
}

/// Several threads may call get() at once. Its result holds until entries are next forgotten.
template <class Input, class Result>
class Memo {
public:
    template <class Compute>
    const Result& get(std::size_t hash, const Input& input, Compute compute) {
        std::unique_lock lock(m_mutex);
        if (const Result* known = find(hash, input))
            return *known;
        lock.unlock();
        Entry entry{input, compute(input), true};
        lock.lock();
        const Result* known = find(hash, input);
        return known ? *known : m_entries.emplace(hash, std::move(entry))->second.result;
    }

    void clear() { m_entries.clear(); }

    void eraseIf(bool (*isStale)(const Result&)) {
        std::erase_if(m_entries, [isStale](const auto& entry) { return isStale(entry.second.result); });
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

    const Result* find(std::size_t hash, const Input& input) {
        for (auto [entry, end] = m_entries.equal_range(hash); entry != end; ++entry)
            if (entry->second.input == input) {
                entry->second.wasUsed = true;
                return &entry->second.result;
            }
        return nullptr;
    }

    std::mutex m_mutex;
    std::unordered_multimap<std::size_t, Entry> m_entries;
};

} // namespace boxwright
