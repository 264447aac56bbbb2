// One body of a level, as it lives in a world. It offers the same on both versions of Box2D.
#pragma once
#include <boxwright/animator.h>
#include <boxwright/body_handle.h>
#include <boxwright/body_state.h>
#include <boxwright/controller.h>
#include <boxwright/items.h>
#include <boxwright/native.h>
#include <boxwright/path_player.h>

namespace boxwright {

class LoadedLevel;

/// A fixture as it is now.
struct LivePiece {
    const Fixture* fixture = nullptr; ///< Its settings.
    Piece piece;                      ///< In the body's coordinates. On Box2D 3 a chain comes edge by edge.
};

/// It lives until its body is destroyed. To refer to it for longer, keep its handle.
class LoadedBody {
public:
    LoadedBody(const LoadedBody&) = delete;
    LoadedBody& operator=(const LoadedBody&) = delete;

    BodyHandle handle() const;
    NativeBody native() const;
    /// The loaded level or spawned prefab that it is a part of.
    LoadedLevel& copy() const;
    /// What the level says of it. A spawned body shares this with its prefab, so the pose in it is the
    /// prefab's.
    const LevelBody& data() const;
    /// The same, for reading its properties as tracks have set them.
    Item item() const;
    /// A drawn shape with the tags and properties that it has in the current frame.
    std::optional<Item> shape(std::string_view id) const;
    /// The pieces that a drawn shape has now. On Box2D 3 a chain gives each of its segments.
    std::vector<NativeFixture> fixtures(std::string_view shape) const;
    /// All that it has now, with those of its frame and of endless hills. For drawing them.
    std::vector<LivePiece> pieces() const;

    Animator& animator() const;
    /// These two are null if it has none. A path that has joined a sequence gives that sequence's player.
    PathPlayer* path() const;
    Controller* controller() const;
    /// It travels to that key of its path, and waits there. False if there is none such.
    bool sendToKey(std::size_t index) const;
    /// Its tint with its opacity, as they are now.
    Color tint() const;

    BodyState state() const;
    double angularVelocity() const;
    double mass() const;
    /// In the world.
    Vec2 centerOfMass() const;
    bool isAwake() const;
    bool isEnabled() const;

    // These are false, and do nothing, inside a Box2D callback or for a number that no level could hold.
    bool setPose(Vec2 position, double angle);
    /// Puts it there at rest, with what is joined to it, all posed as in the level.
    bool teleport(Vec2 position);
    bool setVelocity(Vec2 velocity, double angularVelocity);
    /// In N·s, at a point in the world.
    bool applyImpulse(Vec2 impulse, Vec2 point);
    /// In newtons at the center of mass, and N·m. They act through the next step.
    bool applyForce(Vec2 force, double torque = 0);
    /// Wakes what rested on it.
    bool setEnabled(bool isEnabled);

    /// Whether it gets EventType::Contact. It starts as the level's `reportsContacts`.
    void setReportsContacts(bool reports);

    /// The game's own, such as an entity's number. The runtime only keeps it, also in a snapshot.
    std::uint64_t slot = 0;

protected:
    LoadedBody() = default;
    ~LoadedBody() = default;
};

/// What a native fixture is a piece of.
struct FixtureOwner {
    LoadedBody* body = nullptr;
    const Fixture* fixture = nullptr; ///< Its `shape` is the drawn shape's id.
};

} // namespace boxwright
