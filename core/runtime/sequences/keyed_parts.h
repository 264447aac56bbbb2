// The copies that one level copy's tracks write to, and their way into the world.
#pragma once
#include "core/runtime/level/keyed_records.h"

namespace boxwright {

struct BodyRecord;
struct LevelCopy;

class KeyedParts {
public:
    /// A field in one of the copies. One of `body` and `joint` is set.
    struct Binding {
        KeyedField field;
        std::size_t index = 0; ///< In Level::bodies or Level::joints.
        KeyedBody* body = nullptr;
        KeyedShape* shape = nullptr;
        JointSettings* joint = nullptr;
    };

    explicit KeyedParts(LevelCopy& copy) : m_copy(copy) {}

    /// The target has passed validate().
    Binding bind(const TrackTarget& target);
    /// Points a body that has just been built at its copies.
    void attach(BodyRecord& body);
    /// Changes that field alone: what a trigger or the game has done to the others stays.
    void write(const Binding& binding, const KeyedValue& value);

private:
    void writeBody(const Binding& binding, const KeyedValue& value, BodyRecord& body);
    void writeShape(const Binding& binding, const KeyedValue& value, BodyRecord& body);
    void writeJoint(const Binding& binding, const KeyedValue& value);

    LevelCopy& m_copy;
    std::map<std::size_t, KeyedBody> m_bodies;
    std::map<std::size_t, JointSettings> m_joints;
};

} // namespace boxwright
