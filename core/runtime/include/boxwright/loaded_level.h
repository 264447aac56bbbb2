// One copy of a level or of a prefab in a world. Runtime::load() and Runtime::spawn() give it.
#pragma once
#include <boxwright/loaded_body.h>

#include <span>

namespace boxwright {

struct LevelCopy;

struct JointMotor {
    bool isOn = false;
    double speed = 0;    ///< rad/s, or m/s for a prismatic joint.
    double strength = 0; ///< N·m, or newtons for a prismatic joint.
    bool operator==(const JointMotor&) const = default;
};

class LoadedLevel {
public:
    /// With everything where this copy was placed. A spawned copy makes it on the first call.
    const Level& level() const;
    /// Counts up from 1 in a runtime. A snapshot keeps it.
    int number() const;
    /// The id of the prefab that it was spawned from, or empty.
    std::string_view prefab() const;

    // Each of these is null if there is no such body, or it has been destroyed.
    NativeBody body(std::string_view id) const;
    LoadedBody* find(std::string_view id) const;
    BodyHandle handle(std::string_view id) const;
    /// It lives as long as the body.
    Animator* animator(std::string_view id) const;
    /// These two are also null if the body has none.
    PathPlayer* path(std::string_view id) const;
    Controller* controller(std::string_view id) const;

    /// Null if there is no such sequence. It lives as long as this copy.
    PathPlayer* sequence(std::string_view id) const;

    /// In the order of Level::bodies. Null where one was destroyed.
    std::span<const NativeBody> bodies() const;
    /// The body at an index of bodies().
    LoadedBody* at(std::size_t index) const;

    /// Null if there is no such joint, or it has broken. On Box2D 3 a gear or pulley is a filter joint.
    NativeJoint joint(std::string_view id) const;
    bool hasJoint(std::string_view id) const;
    /// Nothing unless it is a revolute, prismatic or wheel joint.
    std::optional<JointMotor> motor(std::string_view joint) const;
    /// False if motor() gives nothing, or for a number that no level could hold.
    bool setMotor(std::string_view joint, const JointMotor& motor) const;

    /// The first body with a controller, or null.
    const LevelBody* player() const;
    /// Puts the body there at rest, with what is joined to it, all posed as in the level. Not from inside a
    /// Box2D callback.
    void teleport(std::string_view id, Vec2 position) const;

private:
    friend struct LevelCopy;
    LevelCopy* m_copy = nullptr;
};

} // namespace boxwright
