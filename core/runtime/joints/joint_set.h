// The joints of one copy: it makes them, breaks them, and keeps gears from outliving what they couple.
#pragma once
#include "core/runtime/engine/engine.h"

#include <boxwright/event.h>

#include <unordered_map>

namespace boxwright {

struct LevelCopy;

constexpr double greatestMotorSpeed = 1e6;
constexpr double greatestMotorStrength = 1e30;

class JointSet {
public:
    struct Entry {
        const LevelJoint* definition = nullptr;
        engine::Joint joint; ///< Null while it is broken, or lacks a body.
        bool isBroken = false;
    };

    explicit JointSet(LevelCopy& copy);

    bool needsWatching() const { return !m_gears.empty() || !m_breakable.empty(); }

    /// In the order of Level::joints.
    std::span<Entry> entries() { return m_entries; }

    /// Null if there is none, or it has broken.
    engine::Joint find(std::string_view id) const;
    /// All that are not broken and have their bodies, which must be posed as in the level.
    void buildWhatIsMissing();
    /// The gears that use a joint go with it.
    void destroy(Entry& entry);
    void destroyThoseOf(engine::Body body);
    void destroyAll();
    /// Call before the world's step.
    void updateGears();
    void breakOverloaded(std::int64_t step, std::vector<Event>& events);

private:
    LevelCopy& m_copy;
    std::vector<LevelJoint> m_placed; ///< Empty unless the copy has a placement.
    std::vector<Entry> m_entries;
    std::unordered_map<std::string_view, std::size_t> m_indexById;
    std::vector<std::size_t> m_gears;
    std::vector<std::size_t> m_breakable;
};

} // namespace boxwright
