// A Run, seen without any of Box2D's types, so that one program can hold runs on both of its versions.
#pragma once
#include "core/runtime/look/camera_aim.h"
#include "core/runtime/playback/jump_trials.h"
#include "core/runtime/rules/score.h"

#include <boxwright/animator.h>
#include <boxwright/body_state.h>
#include <boxwright/event.h>
#include <boxwright/input.h>
#include <boxwright/particle.h>
#include <boxwright/problem.h>

#include <array>
#include <functional>
#include <span>

namespace boxwright {

struct PlayedBody {
    BodyState state;
    Vec2 center; ///< Of mass, in the world.
    double spin = 0;
    bool isAwake = false;
    bool isEnabled = false;
    std::optional<bool> isGrounded; ///< Set if it has a controller.
    Move move = Move::Stand;
    Color tint = untinted;
};

/// A part of a prefab that an action has spawned.
struct SpawnedBody {
    std::size_t prefab = 0; ///< In Level::prefabs.
    std::size_t body = 0;   ///< Among that prefab's.
    int copy = 0;
    BodyState state;
    bool isMirrored = false;
    std::optional<std::pair<std::size_t, std::size_t>> playing; ///< Its animation and frame.
    Color tint = untinted;
};

struct PlayedContact {
    Vec2 point;
    Vec2 normal;
};

struct Snapshot;

/// A snapshot that has not been turned into text. Only the engine that made it can use it.
struct KeptState {
    std::shared_ptr<const Snapshot> state;
    std::size_t bytes = 0; ///< Roughly.
};

/// Where a ray meets something solid.
struct Sighting {
    Vec2 point;
    Vec2 normal;
    std::optional<std::size_t> body; ///< Nothing for one that was spawned.
};

/// Where it has the name of a function of Run, Simulation or Runtime, it does the same. An index is one of
/// Level::bodies or Level::joints.
class Playback {
public:
    virtual ~Playback() = default;

    virtual const Level& level() const = 0;
    virtual void step() = 0;
    virtual std::int64_t stepCount() const = 0;
    virtual void seek(std::int64_t step) = 0;
    virtual bool give(const decltype(Input::what)& what) = 0;
    virtual const std::vector<Input>& inputs() const = 0;
    virtual bool isReplaying() const = 0;
    virtual Buttons buttons() const = 0;

    virtual std::span<const Event> events() const = 0;
    virtual const Problem* failure() const = 0;
    virtual const Score& score() const = 0;
    virtual bool isRemoved(std::size_t body) const = 0;
    /// These three take a body that has been removed for one that is switched off.
    virtual bool isEnabled(std::size_t body) const = 0;
    virtual BodyState state(std::size_t body) const = 0;
    virtual PlayedBody details(std::size_t body) const = 0;
    /// The body must not have been removed.
    virtual const Animator& animator(std::size_t body) const = 0;
    /// Those that are switched on, oldest first.
    virtual std::vector<SpawnedBody> spawnedBodies() const = 0;
    /// Of its two bodies. Nothing if it has broken, or one of them is disabled.
    virtual std::optional<std::array<BodyState, 2>> jointEnds(std::size_t joint) const = 0;
    virtual std::vector<PlayedContact> contacts() const = 0;
    virtual std::optional<Vec2> grip() const = 0;
    virtual void setMakesParticles(bool isOn) = 0;
    virtual std::span<const Particle> particles() const = 0;
    virtual CameraAim cameraAim() const = 0;
    /// Whether a body was put somewhere else in the last step.
    virtual bool hasJumped() const = 0;
    virtual void setPictureSize(const std::string& file, Vec2 size) = 0;
    /// With the particles.
    virtual void draw(const CameraView& view, DrawList& list) = 0;

    // These four are for a search. After steer() or resume(), inputs() and seek() are of no more use.
    virtual void steer(Buttons buttons) = 0;
    virtual KeptState keep() const = 0;
    virtual void resume(const KeptState& kept) = 0;
    /// As a ray that passes through `looker` and what it cannot touch.
    virtual std::optional<Sighting> look(Vec2 from, Vec2 to, std::size_t looker) const = 0;

    /// With thousands of bodies in one spot, Box2D takes minutes over a single step. Once `isWanted` says so,
    /// the step ends by calling `unwind`, which throws. The playback is then of no more use.
    virtual void setInterruption(std::function<bool()> isWanted, std::function<void()> unwind) = 0;
};

/// The runtime as it is built for one version of Box2D.
struct PlaybackEngine {
    Box2dVersion version;
    Outcome<std::unique_ptr<Playback>> (*start)(std::shared_ptr<const Level> level,
                                                std::vector<Input> script);
    decltype(boxwright::tryJumps)* tryJumps;
};

/// That of the runtime which the caller is linked with.
const PlaybackEngine& nativePlaybackEngine();

} // namespace boxwright
