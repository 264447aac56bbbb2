// Keeps a body's fixtures in step with its Animator, touching only those that differ.
#pragma once
#include "core/runtime/frames/prepared_pieces.h"
#include "core/runtime/level/frame_timing.h"

#include <boxwright/animator.h>
#include <boxwright/event.h>

namespace boxwright {

struct BodyRecord;
struct FramesSnapshot;
struct PieceSlot;

class FixtureSwapper {
public:
    /// Takes over the body's own fixtures, which must be built already, and fills the slots of its frames.
    explicit FixtureSwapper(BodyRecord& body);

    Animator& animator() { return m_animator; }

    const Animator& animator() const { return m_animator; }

    /// Null if the body has no animations.
    const LevelFrame* frame() const;

    /// Call after the world's step. Goes on by one step, and applies that.
    void advance();

    /// Makes the fixtures what the animator says. Call outside the world's step.
    void apply() { apply(std::nullopt); }

    /// Appends the events of a frame that was entered since the last call.
    void reportEvents(std::int64_t step, std::vector<Event>& events);

    /// The number of a frame's shape, if there is one with this id.
    std::optional<std::uint32_t> numberOfFrameShape(std::string_view id) const;
    /// The reverse.
    std::string_view idOfFrameShape(std::uint32_t number) const;

    FramesSnapshot snapshot() const;
    /// False if the body no longer has that animation or frame. It then starts as in the level.
    bool restore(const FramesSnapshot& saved);
    /// As in the level.
    void restart();

private:
    using Variant = PreparedPieces::Variant;

    const Variant* variantIn(const PreparedPieces::Plan& plan, std::size_t index, bool isOfFrame) const;
    /// With the way in which the animation has just gone on, it sweeps the pieces that tween.
    void apply(std::optional<Heading> heading);
    void change(PieceSlot& slot, const Variant* next);

    BodyRecord& m_body;
    const PreparedPieces& m_own;
    const PreparedPieces& m_frames;
    Animator m_animator;
};

} // namespace boxwright
