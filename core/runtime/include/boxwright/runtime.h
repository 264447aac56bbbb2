// Builds levels into a Box2D world and runs them.
#pragma once
#include <boxwright/casts.h>
#include <boxwright/draw_list.h>
#include <boxwright/event.h>
#include <boxwright/loaded_level.h>
#include <boxwright/particle.h>
#include <boxwright/problem.h>
#include <boxwright/surroundings.h>

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <unordered_map>

namespace boxwright {

struct RuntimeState;

/// It leaves Box2D's user data to the game, and takes the world's callbacks: hand yours to it.
class Runtime {
public:
    /// A guest in the world, which must outlive it. Gives the world the gravity and solver settings of
    /// `settings`, and steps at its rate.
    Runtime(NativeWorldRef world, const WorldSettings& settings);
    /// In a world of its own. It fails only if Box2D 3 has no room for another.
    static Outcome<std::unique_ptr<Runtime>> create(const WorldSettings& settings);
    ~Runtime();
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;

    /// Builds nothing if the level fails validate(). The result lives until it is unloaded.
    Outcome<LoadedLevel*> load(std::shared_ptr<const Level> level, const Placement& placement = {});
    /// Builds a prefab of the level that `from` is, or was spawned from. The parts keep their ids.
    Outcome<LoadedLevel*> spawn(const LoadedLevel& from, std::string_view prefab, const Placement& placement);
    /// Unloads every copy, forgets the checkpoint, and loads `level` with its own world settings. If it
    /// cannot be loaded, nothing changes.
    Outcome<LoadedLevel*> changeLevel(std::shared_ptr<const Level> level);

    // These three are false, and do nothing, inside a Box2D callback or if there is no such thing. The next
    // step reports the exits from sensors.
    /// With its joints, path, animator and controller. Use it in place of Box2D's own.
    bool destroyBody(LoadedLevel& loaded, std::string_view id);
    bool destroyBody(BodyHandle body);
    /// Destroys all that it built, and `loaded` itself. Particles of its effects must be cleared.
    bool unload(LoadedLevel& loaded);

    /// Null if the body has been destroyed.
    LoadedBody* find(BodyHandle body) const;
    /// Null for a body that the game made.
    LoadedBody* ownerOf(ConstNativeBodyRef body) const;
    /// Nothing for a fixture that the game made.
    std::optional<FixtureOwner> ownerOf(ConstNativeFixture fixture) const;
    /// What the level says of it; null for one that the game made.
    const Fixture* definitionOf(ConstNativeFixture fixture) const;
    /// All loaded levels and spawned prefabs, oldest first.
    std::vector<LoadedLevel*> copies() const;
    /// By LoadedLevel::number(). Null if it has been unloaded.
    LoadedLevel* findCopy(int number) const;

    /// Hands them to every controller.
    void setButtons(Buttons buttons);
    /// Hands them to the player alone.
    void setPlayerButtons(Buttons buttons);
    /// The body that setPlayer() chose, or else the first with a controller and the tag "player", or else the
    /// first with a controller. Null if there is none.
    LoadedBody* player() const;
    /// False if it has no controller. The null handle undoes the choice.
    bool setPlayer(BodyHandle body);

    /// All that have been set, or that a loaded body can raise. They last from one level to the next.
    const Counters& counters() const;
    /// 0 if there is none such.
    double counter(std::string_view name) const;
    /// It gives no event. False for a number that is not finite.
    bool setCounter(std::string_view name, double value);
    /// Whether a trigger has finished the level. The world runs on, and changeLevel() starts the next.
    bool isFinished() const;

    /// Both are on at first. A hit's event has the figures either way.
    void setAppliesKnockback(bool isOn);
    void setAppliesHitStop(bool isOn);

    /// Advances the world by 1 / stepRate seconds.
    void step();
    /// Null unless the simulation has stopped. It names the body that left all bounds, or that starts
    /// buried among thousands of pieces. Steps then only count, until that body is destroyed or unloaded,
    /// or a buried one is moved clear.
    const Problem* failure() const;
    std::int64_t stepCount() const;
    double stepSeconds() const;
    NativeWorldRef world() const;
    Vec2 gravity() const;
    /// What happened in the last step.
    std::span<const Event> events() const;

    // Casts give the nearest shape on the way, and pass those that they start in. A chain stops them from its
    // solid side. Inside a Box2D callback, these three find nothing.
    std::optional<CastHit> castRay(Vec2 from, Vec2 to, const CastFilter& filter = {}) const;
    /// Moves the shape's origin from `from.position` to `to`. It stops about 1 cm short, where a body would
    /// rest.
    std::optional<CastHit> castShape(const CastShape& shape, const Placement& from, Vec2 to,
                                     const CastFilter& filter = {}) const;
    /// One hit for each drawn shape that it overlaps, without a point or normal.
    std::vector<CastHit> overlapping(const CastShape& shape, const Placement& at,
                                     const CastFilter& filter = {}) const;

    // For these two, `share` is how far the frame lies from the step before the last, 0, to the last, 1.
    /// What the camera sees on a screen of that size. It follows the player within the level's limits.
    CameraView view(Vec2 pixels, double share = 1) const;
    /// Fills the list with what is in view. The first call indexes the bodies; later ones cost what is in
    /// view.
    void draw(const CameraView& view, DrawList& list, double share = 1,
              std::span<const Particle> particles = {});
    /// In pixels, in place of what the level says. A picture of size 0 is drawn as a placeholder, and so is
    /// one whose size is unknown, as in a level of version 1.
    void setPictureSize(const std::string& file, Vec2 size);

    /// All that has changed since loading, as JSON that names things by their ids.
    std::string snapshot() const;
    /// The same levels must be loaded, in the same order; they may have been edited since. Spawned copies
    /// come and go as needed. A body that exists before and after keeps its handle and its native body.
    /// After an error nothing has changed. A warning names what the level no longer has.
    Problems restore(std::string_view snapshot);

#if BOXWRIGHT_BOX2D == 3
    void setCallbacks(const Box2dCallbacks& callbacks);
#else
    /// Receives every callback, after the runtime has had its say. May be null.
    void setContactListener(b2ContactListener* listener);
#endif
    /// Called in every step once the platforms have their velocities: the place for a game's own controllers.
    void setBeforeSolving(std::function<void()> hook);
    const Surroundings& surroundings() const;

private:
    friend struct RuntimeState;
    explicit Runtime(std::unique_ptr<RuntimeState> state);
    std::unique_ptr<RuntimeState> m_state;
};

} // namespace boxwright
