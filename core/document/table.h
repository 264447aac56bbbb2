// Records in id order, as a value. Copies share all that they have not changed, which makes undo cheap.
#pragma once
#include "core/document/id.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

namespace boxwright {

/// Each list is in id order.
template <class Record>
struct TableChanges {
    std::vector<Id<Record>> added;
    std::vector<Id<Record>> removed;
    std::vector<Id<Record>> changed;

    std::size_t size() const { return added.size() + removed.size() + changed.size(); }

    bool empty() const { return size() == 0; }
};

template <class Record>
class Table {
public:
    using value_type = Record;
    using Pointer = std::shared_ptr<const Record>;

    class Iterator {
    public:
        const Record& operator*() const { return *pointer(); }

        const Pointer& pointer() const { return (*m_table->m_chunks[m_chunk])[m_index].record; }

        Iterator& operator++() {
            if (++m_index == m_table->m_chunks[m_chunk]->size())
                *this = {m_table, m_chunk + 1};
            return *this;
        }

        bool operator==(const Iterator&) const = default;

    private:
        friend Table;

        Iterator(const Table* table, std::size_t chunk) : m_table(table), m_chunk(chunk) {}

        const Table* m_table;
        std::size_t m_chunk;
        std::size_t m_index = 0;
    };

    Iterator begin() const { return {this, 0}; }

    Iterator end() const { return {this, m_chunks.size()}; }

    std::size_t size() const { return m_size; }

    bool empty() const { return m_size == 0; }

    /// What a copy takes in which one record differs, without that record.
    std::size_t bytesOfOneChange() const {
        return m_chunks.size() * sizeof(m_chunks[0]) + maxChunkSize * sizeof(Entry);
    }

    /// Null if there is none.
    Pointer share(const Id<Record>& id) const {
        const Entry* entry = entryOf(id);
        return entry ? entry->record : nullptr;
    }

    const Record* find(const Id<Record>& id) const {
        const Entry* entry = entryOf(id);
        return entry ? entry->record.get() : nullptr;
    }

    /// Adds the record, or replaces the one with its id. An equal record changes nothing.
    void put(Record record) {
        if (const Record* old = find(idOf(record)); old && *old == record)
            return;
        if constexpr (requires { record.share(); })
            record.share();
        put(std::make_shared<const Record>(std::move(record)));
    }

    /// Shares a record that another table has.
    void put(Pointer record) {
        if (empty())
            m_chunks.push_back(std::make_shared<Chunk>());
        Entry entry{keyOf(idOf(*record)), std::move(record)};
        const Id<Record>& id = idOf(*entry.record);
        const std::size_t index = empty() ? 0 : chunkFor(id);
        Chunk& chunk = unshare(index);
        const auto position = positionIn(chunk, id);
        if (position != chunk.end() && idOf(*position->record) == id) {
            *position = std::move(entry);
            return;
        }
        chunk.insert(position, std::move(entry));
        ++m_size;
        if (chunk.size() <= maxChunkSize)
            return;
        auto upperHalf = std::make_shared<Chunk>(chunk.begin() + maxChunkSize / 2, chunk.end());
        chunk.resize(maxChunkSize / 2);
        chunk.shrink_to_fit();
        m_chunks.insert(m_chunks.begin() + index + 1, std::move(upperHalf));
    }

    /// Calls `change` on a copy of the record, if there is one. It must leave the id alone.
    template <class Change>
    void update(const Id<Record>& id, Change change) {
        const Record* old = find(id);
        if (!old)
            return;
        Record record = *old;
        change(record);
        put(std::move(record));
    }

    void erase(const Id<Record>& id) {
        if (!find(id))
            return;
        const std::size_t index = chunkFor(id);
        Chunk& chunk = unshare(index);
        chunk.erase(positionIn(chunk, id));
        --m_size;
        if (chunk.empty())
            m_chunks.erase(m_chunks.begin() + index);
    }

    /// Compares pointers, and skips the chunks that both share.
    TableChanges<Record> changesSince(const Table& before) const {
        TableChanges<Record> changes;
        Iterator old = before.begin();
        Iterator now = begin();
        while (old != before.end() && now != end()) {
            if (before.m_chunks[old.m_chunk] == m_chunks[now.m_chunk]) {
                old = {&before, old.m_chunk + 1};
                now = {this, now.m_chunk + 1};
                continue;
            }
            const auto order =
                old.pointer() == now.pointer() ? std::strong_ordering::equal : idOf(*old) <=> idOf(*now);
            if (order < 0)
                changes.removed.push_back(idOf(*old));
            else if (order > 0)
                changes.added.push_back(idOf(*now));
            else if (old.pointer() != now.pointer())
                changes.changed.push_back(idOf(*now));
            if (order <= 0)
                ++old;
            if (order >= 0)
                ++now;
        }
        for (; old != before.end(); ++old)
            changes.removed.push_back(idOf(*old));
        for (; now != end(); ++now)
            changes.added.push_back(idOf(*now));
        return changes;
    }

    bool operator==(const Table& other) const {
        if (m_size != other.m_size)
            return false;
        const TableChanges<Record> changes = changesSince(other);
        return changes.added.empty() && std::ranges::all_of(changes.changed, [&](const auto& id) {
                   return *find(id) == *other.find(id);
               });
    }

    static const Id<Record>& idOf(const Record& record) {
        if constexpr (requires { record.id(); })
            return record.id();
        else
            return record.id;
    }

private:
    /// The key is the id's first eight bytes. It spares a search the look at each record, which would miss
    /// the cache.
    struct Entry {
        std::uint64_t key = 0;
        Pointer record;

        bool isBefore(std::uint64_t idKey, const Id<Record>& id) const {
            return key != idKey ? key < idKey : idOf(*record) < id;
        }
    };

    using Chunk = std::vector<Entry>;
    static constexpr std::size_t maxChunkSize = 96; ///< They hold about 64 on average.

    static std::uint64_t keyOf(const Id<Record>& id) {
        std::uint64_t key = 0;
        for (std::size_t i = 0; i < sizeof key; ++i)
            key = key << 8 | (i < id.text.size() ? static_cast<unsigned char>(id.text[i]) : 0U);
        return key;
    }

    std::size_t chunkFor(const Id<Record>& id) const {
        const auto endsBefore = [&id, key = keyOf(id)](const auto& chunk) {
            return chunk->back().isBefore(key, id);
        };
        return std::partition_point(m_chunks.begin(), m_chunks.end() - 1, endsBefore) - m_chunks.begin();
    }

    static auto positionIn(auto& chunk, const Id<Record>& id) {
        return std::partition_point(chunk.begin(), chunk.end(), [&id, key = keyOf(id)](const Entry& entry) {
            return entry.isBefore(key, id);
        });
    }

    const Entry* entryOf(const Id<Record>& id) const {
        if (empty())
            return nullptr;
        const Chunk& chunk = *m_chunks[chunkFor(id)];
        const auto found = positionIn(chunk, id);
        return found != chunk.end() && idOf(*found->record) == id ? &*found : nullptr;
    }

    Chunk& unshare(std::size_t index) {
        if (m_chunks[index].use_count() > 1)
            m_chunks[index] = std::make_shared<Chunk>(*m_chunks[index]);
        // The count is read without ordering. Raising and lowering it orders this after another thread's last
        // read.
        std::shared_ptr<Chunk>(m_chunks[index]).reset();
        return *m_chunks[index];
    }

    std::vector<std::shared_ptr<Chunk>> m_chunks; ///< None is empty.
    std::size_t m_size = 0;
};

} // namespace boxwright
