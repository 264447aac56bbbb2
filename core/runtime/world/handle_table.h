// Gives out handles, and finds what they name.
#pragma once
#include <boxwright/body_handle.h>

#include <atomic>
#include <vector>

namespace boxwright {

template <class Record>
class HandleTable {
public:
    BodyHandle add(Record& record) {
        // One count for the whole program, so that a handle from another runtime finds nothing here.
        static std::atomic<std::uint32_t> lastGeneration = 0;
        if (m_free.empty()) {
            m_free.push_back(static_cast<std::uint32_t>(m_entries.size()));
            m_entries.emplace_back();
        }
        BodyHandle handle{m_free.back()};
        m_free.pop_back();
        while (!handle)
            handle.generation = ++lastGeneration;
        m_entries[handle.index] = {&record, handle.generation};
        return handle;
    }

    void remove(BodyHandle handle) {
        m_entries[handle.index] = {};
        m_free.push_back(handle.index);
    }

    /// Null if it has been removed.
    Record* find(BodyHandle handle) const {
        return handle.index < m_entries.size() && m_entries[handle.index].generation == handle.generation
                   ? m_entries[handle.index].record
                   : nullptr;
    }

private:
    struct Entry {
        Record* record = nullptr;
        std::uint32_t generation = 0;
    };

    std::vector<Entry> m_entries;
    std::vector<std::uint32_t> m_free;
};

} // namespace boxwright
