// What a step reports to the game.
#pragma once

#include <boxwright/body_handle.h>
#include <boxwright/materials.h>

#include <string_view>

namespace boxwright {

enum class EventType {
    Enter,   ///< `other` began to overlap a sensor.
    Exit,    ///< `other` no longer overlaps it.
    Hit,     ///< A hit shape met a hurt shape of `other`.
    Frame,   ///< A frame with an event called `name` began.
    Effect,  ///< `body` slid, rolled, trod or landed on `other`, and their materials' pair has the effect
             ///< `name`.
    Crush,   ///< The character `body` is squeezed by `other`, which then passes through it.
    Respawn, ///< A trigger or a fall put `body` back.
    Break,   ///< The joint `name`, which held `body` to `other`, broke.
    Contact, ///< `body`, which asks for this, began to press on `other`.
    Cue,     ///< The cue `name` of `sequence` came, or that of a key of `body`'s path.
    Counter, ///< A trigger of `body` changed the counter `name` to `value`.
    Finish,  ///< A trigger of `body` ended the level after `value` seconds. `name` is the next one's file, or
             ///< empty.
    Remove,  ///< A trigger or a fall destroyed `body`. Its handle is stale already.
    Spawn,   ///< A trigger of `body` spawned the prefab `name` as `copy`.
    Sound,   ///< A trigger of `body` plays `sound`.
    Runaway, ///< The actions of `shape` on `body` kept setting themselves off, and have been stopped.
};

struct Emission {
    const LevelEffect* effect = nullptr;
    EffectCause cause = EffectCause::Slide;
    double intensity = 0;      ///< See EffectCause.
    Vec2 point;                ///< Beside the contact, outside every solid shape.
    Vec2 normal;               ///< From `other` toward `body`.
    Vec2 slip;                 ///< The velocity of `body`'s surface over `other`'s.
    Vec2 velocity;             ///< Of the faster of the two surfaces, in the world.
    std::string_view material; ///< Of `shape`.
    std::string_view otherMaterial;
    std::optional<Vec2> secondPoint; ///< Of a flat landing: beside its other corner.
};

/// For the game to play.
struct Sound {
    std::string_view file; ///< Empty if the event has none.
    double volume = 1;
    bool loops = false; ///< It goes on for as long as each step reports it.
};

struct ContactPoint {
    Vec2 point;
    Vec2 normal;        ///< From `other` toward `body`.
    double impulse = 0; ///< N·s, over all points at which the two bodies touch.
};

/// What the hit shape carries in the frame that hit.
struct Blow {
    double damage = 0;
    Vec2 point;         ///< In both shapes.
    Vec2 knockback;     ///< m/s, in the world.
    double hitStop = 0; ///< s
};

/// The ids point into the loaded level. A body that the game made has empty ids and the null handle.
struct Event {
    EventType type = EventType::Enter;
    std::int64_t step = 0;
    std::string_view body;
    std::string_view shape;
    std::string_view other;
    std::string_view otherShape;
    std::string_view name;
    Emission emission; ///< For an effect.
    BodyHandle bodyHandle;
    BodyHandle otherHandle;
    ContactPoint contact;      ///< For a contact.
    std::string_view sequence; ///< For a cue.
    int copy = 0;              ///< For a cue, a removal or a spawn: LoadedLevel::number() of what it is in.
    Blow blow;                 ///< For a hit.
    Sound sound;               ///< For an effect, a cue, a sound or a frame's first event.
    double value = 0;          ///< For a counter or a finish.
};

} // namespace boxwright
