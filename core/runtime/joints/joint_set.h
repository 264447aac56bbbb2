// The joints of one loaded level: it makes them, breaks them, and keeps gears from outliving what they
// couple.
#pragma once

#include <boxwright/event.h>
#include <boxwright/joint.h>

#include <box2d/box2d.h>

#include <functional>
#include <unordered_map>

namespace boxwright {

class JointSet {
public:
    /// `bodyOf` also gives one for the empty id. The joints must outlive the set.
    JointSet(const std::vector<LevelJoint>& joints, const std::function<b2Body&(const std::string&)>& bodyOf);

    /// Null if there is none, or it has broken.
    b2Joint* find(std::string_view id) const;
    /// The gears that use those joints go with them.
    void destroyThoseOf(const b2Body& body);
    void beforeStep();
    void afterStep(float stepRate, std::int64_t step, std::vector<Event>& events);

private:
    struct Entry {
        const LevelJoint* definition;
        b2Joint* joint = nullptr;
        bool isBroken = false;
    };

    void destroy(Entry& entry);

    std::vector<Entry> m_entries;
    std::unordered_map<std::string_view, std::size_t> m_indexById;
    std::vector<std::size_t> m_gears;
    std::vector<std::size_t> m_breakable;
};

} // namespace boxwright
