// Builds levels into a game's own b2World and runs them.
#pragma once
#include <boxwright/animator.h>
#include <boxwright/controller.h>
#include <boxwright/event.h>
#include <boxwright/level.h>
#include <boxwright/path_player.h>
#include <boxwright/problem.h>
#include <boxwright/surroundings.h>

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <unordered_map>

class b2Body;
class b2ContactListener;
class b2Fixture;
class b2Joint;
class b2World;

namespace boxwright {

class JointSet;

/// One copy of a level in a world.
class LoadedLevel {
public:
    const Level& level() const { return *m_level; }

    /// Null if there is no such body.
    b2Body* body(std::string_view id) const;

    /// Null if there is no such joint, or it has broken.
    b2Joint* joint(std::string_view id) const;
    /// Null if there is no such body, or it has no path.
    PathPlayer* path(std::string_view id) const;

    /// Null if there is no such body. It lives as long as the body.
    Animator* animator(std::string_view id) const;

    /// Null if there is no such body, or it has none.
    Controller* controller(std::string_view id) const;
    /// The first body with a controller, or null.
    const LevelBody* player() const;
    /// Puts the body there at rest, with what is joined to it, all posed as in the level. Not from inside a
    /// Box2D callback.
    void teleport(std::string_view id, Vec2 position) const;

    /// In the order of Level::bodies. Null where one was destroyed.
    std::span<b2Body* const> bodies() const { return m_bodies; }

private:
    friend class Runtime;
    std::shared_ptr<const Level> m_level;
    std::vector<b2Body*> m_bodies;
    std::shared_ptr<JointSet> m_joints;
    std::map<std::string_view, std::shared_ptr<Controller>> m_controllers;
    std::function<Animator&(std::size_t index)> m_animatorOf;
    std::unordered_map<std::string_view, PathPlayer*> m_paths;
    std::unordered_map<std::string_view, std::size_t> m_indexById;
};

/// A guest in the world, which must outlive it. It leaves Box2D's user data to the game, and takes
/// the world's one contact listener: hand yours to setContactListener().
class Runtime {
public:
    /// Gives the world the gravity and solver settings of `settings`, and steps at its rate.
    Runtime(b2World& world, const WorldSettings& settings);
    ~Runtime();
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;

    /// Builds nothing if the level fails validate(). The result lives until it is unloaded.
    Outcome<LoadedLevel*> load(std::shared_ptr<const Level> level, const Placement& placement = {});
    /// Builds one of the level's prefabs, whose parts keep their ids.
    Outcome<LoadedLevel*> spawn(const LoadedLevel& from, std::string_view prefab, const Placement& placement);

    // These two are false, and do nothing, inside a Box2D callback or if there is no such thing. The next
    // step reports the exits from sensors.
    /// With its joints, path, animator and controller. Use it in place of b2World::DestroyBody.
    bool destroyBody(LoadedLevel& loaded, std::string_view id);
    /// Destroys all that it built, and `loaded` itself. Particles of its effects must be cleared.
    bool unload(LoadedLevel& loaded);

    /// Hands them to every controller.
    void setButtons(Buttons buttons);
    /// Advances the world by 1 / stepRate seconds.
    void step();
    /// Null unless the simulation has stopped. It names the body that left all bounds, or that starts
    /// buried among thousands of pieces. Steps then only count, until that body is destroyed or unloaded,
    /// or a buried one is moved clear.
    const Problem* failure() const;
    std::int64_t stepCount() const;
    double stepSeconds() const;
    b2World& world() const;
    /// What happened in the last step.
    std::span<const Event> events() const;

    /// Receives every callback, after the runtime has had its say. May be null.
    void setContactListener(b2ContactListener* listener);
    /// Called in every step once the platforms have their velocities: the place for a game's own controllers.
    void setBeforeSolving(std::function<void()> hook);
    const Surroundings& surroundings() const;
    /// What the level says of it; null for one that the game made.
    const Fixture* definitionOf(const b2Fixture* fixture) const;

private:
    friend class Simulation;

    /// After a loaded level's materials or pairs were changed in place.
    void rereadMaterials();
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace boxwright
