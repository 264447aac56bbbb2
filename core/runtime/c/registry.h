// What the C interface's handles lead to, and the checks that every call makes.
#pragma once
#include "core/runtime/format/mutex.h"

#include <boxwright/boxwright.h>
#include <boxwright/particles.h>
#include <boxwright/runtime.h>

namespace boxwright::c {

struct FileList {
    std::vector<std::string> files;
    std::vector<const char*> names; ///< They point into `files`.
};

struct LevelEntry {
    explicit LevelEntry(std::shared_ptr<const Level> source) : level(std::move(source)) {}

    /// The world, and then all that allItems() and findShapeOf() find. They are listed on the first call.
    const std::vector<Item>& items();
    /// Nothing if there is none. A shape has its body's id.
    std::optional<std::int32_t> indexOf(std::string_view id, std::optional<std::string_view> shape);

    std::shared_ptr<const Level> level;
    std::vector<std::int32_t> named;
    std::vector<std::int32_t> tagged;
    FileList pictures;
    FileList sounds;

private:
    std::once_flag m_listing;
    std::vector<Item> m_items;
    std::map<std::pair<std::string_view, std::optional<std::string_view>>, std::int32_t> m_indices;
};

struct WorldEntry {
    std::unique_ptr<Runtime> runtime;
    // Each holds the last result of one function.
    std::vector<BwEvent> events;
    std::vector<BwCounter> counters;
    std::vector<BwCopy> copies;
    std::vector<BwBody> bodies;
    std::vector<LivePiece> livePieces;
    std::vector<BwPiece> pieces;
    std::vector<BwCastHit> hits;
    std::string snapshot;
    DrawList drawn;
    std::vector<BwBatch> batches;

    std::optional<ParticleSystem> particles; ///< Once something has been drawn.

    /// They point into their levels, so call it before one may be unloaded.
    void clearParticles() {
        if (particles)
            particles->clear();
    }
};

/// One count serves levels and worlds, so neither is taken for the other.
std::uint64_t newHandle();

/// Handles count up, so one that was removed never leads anywhere again.
template <class Entry>
class Registry {
public:
    std::uint64_t add(std::shared_ptr<Entry> entry) {
        const std::uint64_t handle = newHandle();
        const std::lock_guard lock(m_mutex);
        m_entries.emplace(handle, std::move(entry));
        return handle;
    }

    std::shared_ptr<Entry> find(std::uint64_t handle) {
        const std::lock_guard lock(m_mutex);
        const auto found = m_entries.find(handle);
        return found == m_entries.end() ? nullptr : found->second;
    }

    void remove(std::uint64_t handle) {
        const std::lock_guard lock(m_mutex);
        m_entries.erase(handle);
    }

private:
    Mutex m_mutex;
    std::unordered_map<std::uint64_t, std::shared_ptr<Entry>> m_entries;
};

Registry<LevelEntry>& levels();
Registry<WorldEntry>& worlds();

// These set what bwMessage() gives.
BwStatus fail(BwStatus status, std::string message);
/// BwOk unless one is an error.
BwStatus tell(const Problems& problems, std::string_view source, BwStatus ifError = BwBadInput);

BwStatus notFound(std::string_view what, std::string_view name);
/// The error of a call that the runtime has turned down.
BwStatus turnedDown(const Runtime& runtime);
bool isInCallback(const Runtime& runtime);
/// False if the game has destroyed the Box2D world.
bool hasWorld(const Runtime& runtime);

/// The pointers that a call needs. None may be null.
using Required = std::initializer_list<const void*>;

/// Starts a call. BwOk if none is null.
BwStatus checkPointers(Required pointers);

template <class Work>
BwStatus withLevel(BwLevel level, Required pointers, Work work) {
    if (const BwStatus status = checkPointers(pointers))
        return status;
    const std::shared_ptr<LevelEntry> entry = levels().find(level);
    return entry ? work(*entry) : fail(BwStaleHandle, "There is no such level. It may have been released.");
}

template <class Work>
BwStatus withWorld(BwWorld world, Required pointers, Work work) {
    if (const BwStatus status = checkPointers(pointers))
        return status;
    const std::shared_ptr<WorldEntry> entry = worlds().find(world);
    return entry && hasWorld(*entry->runtime)
               ? work(*entry)
               : fail(BwStaleHandle, "There is no such world. It may have been destroyed.");
}

template <class Work>
BwStatus withCopy(BwWorld world, BwCopy copy, Required pointers, Work work) {
    return withWorld(world, pointers, [&](WorldEntry& entry) -> BwStatus {
        LoadedLevel* loaded = entry.runtime->findCopy(copy);
        return loaded ? work(entry, *loaded)
                      : fail(BwStaleHandle, "The world has no such copy. It may have been unloaded.");
    });
}

inline BwBody toC(BodyHandle handle) {
    return handle ? std::uint64_t{handle.generation} << 32 | handle.index : 0;
}

inline BodyHandle bodyFromC(BwBody body) {
    return {static_cast<std::uint32_t>(body), static_cast<std::uint32_t>(body >> 32)};
}

template <class Work>
BwStatus withBody(BwWorld world, BwBody body, Required pointers, Work work) {
    return withWorld(world, pointers, [&](WorldEntry& entry) -> BwStatus {
        LoadedBody* loaded = entry.runtime->find(bodyFromC(body));
        return loaded ? work(entry, *loaded)
                      : fail(BwStaleHandle, "The world has no such body. It may have been destroyed.");
    });
}

/// Stores a result.
template <class Value>
BwStatus give(Value* place, const std::type_identity_t<Value>& value) {
    *place = value;
    return BwOk;
}

template <class Element>
BwStatus giveList(const Element** first, std::int32_t* count, const std::vector<Element>& list) {
    *first = list.data();
    return give(count, static_cast<std::int32_t>(list.size()));
}

inline BwVec2 toC(Vec2 vector) {
    return {vector.x, vector.y};
}

inline Vec2 fromC(BwVec2 vector) {
    return {vector.x, vector.y};
}

inline Placement fromC(const BwPlacement* placement) {
    return placement ? Placement{fromC(placement->position), placement->angle, placement->mirrored != 0}
                     : Placement();
}

/// The view must be of a whole std::string.
inline const char* toC(std::string_view text) {
    return text.empty() ? "" : text.data();
}

inline const BwVec2* pointsToC(const Vec2* points) {
    static_assert(sizeof(Vec2) == sizeof(BwVec2) && offsetof(Vec2, y) == offsetof(BwVec2, y));
    return reinterpret_cast<const BwVec2*>(points);
}

std::uint64_t nativeToC(NativeBody body);
std::uint64_t nativeToC(NativeFixture fixture);

/// The item's own, or else its definition's.
BwStatus giveProperty(const Item& item, std::string_view key, BwProperty* property);

} // namespace boxwright::c
