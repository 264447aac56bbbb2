// Lets a game choose a body's frame, facing and shapes. LoadedLevel::animator() gives one for any body.
#pragma once
#include <boxwright/level.h>

#include <string_view>

namespace boxwright {

struct FrameMoment;
struct Playing;

/// What it reports changes at once, and the fixtures follow in the next step. So it may be called from
/// inside a Box2D callback.
class Animator {
public:
    explicit Animator(const LevelBody& body);

    /// Null if the body has none.
    const LevelAnimation* animation() const {
        return m_animation ? &m_body->animations[*m_animation] : nullptr;
    }

    /// The one that was last asked for. animation() differs once that has gone on to its `next`.
    const LevelAnimation* requested() const {
        return m_animation ? &m_body->animations[m_requested] : nullptr;
    }

    std::size_t frame() const { return m_frame; }

    /// Which of the frame's in-betweens is shown, from 1, or negative on the way back. 0 is the frame itself.
    int inBetweenNumber() const;

    /// Starts it from its first frame, unless it is playing already and `restart` is off. False if there is
    /// none such.
    bool play(std::string_view id, bool restart = false);
    /// Starts it anew and plays it through, once unless it has a count. A character then shows no animation
    /// of its own until this has ended, with those that follow it.
    bool perform(std::string_view id);

    bool isPerforming() const { return m_isPerforming && !isFinished(); }

    /// Where the button leads from the current frame, or null.
    const LevelAnimation* linkFor(Button button) const;
    /// Performs that animation. False if there is none. A character does it by itself.
    bool followLink(Button button);
    /// False if the animation has no such frame.
    bool setFrame(std::size_t frame);

    /// Shows what it would after that many steps from the start of the requested animation.
    void seek(std::int64_t steps);

    void setPaused(bool isPaused) { m_isPaused = isPaused; }

    bool isPaused() const { return m_isPaused; }

    /// Whether an animation that ends has had all of its last frame.
    bool isFinished() const;

    bool isMirrored() const { return m_isMirrored; }

    /// Negates the body's local x, for shapes and points.
    void setMirrored(bool isMirrored);
    /// A named point of the current frame, in the body's coordinates.
    std::optional<Vec2> point(std::string_view id) const;

    /// Its root motion: m that the body goes in the next step, in its coordinates.
    Vec2 stride() const;

    /// A shape that is off has no fixtures, in any frame. The mass stays.
    void setShapeEnabled(std::string_view id, bool isEnabled);

    const std::vector<std::string>& shapesOff() const { return m_shapesOff; }

    /// All shapes of one role, such as every hurt shape.
    void setRoleEnabled(Role role, bool isEnabled);
    /// All that come from frames, leaving the body's own.
    void setFrameShapesEnabled(bool isEnabled);

private:
    friend class FixtureSwapper;
    const LevelAnimation* find(std::string_view id) const;
    void start(const LevelAnimation& animation);
    void enter(std::size_t frame);
    FrameMoment moment() const;
    Playing playing() const;
    void advance();
    bool allows(const Fixture& fixture, bool isOfFrame) const;

    const LevelBody* m_body;
    std::optional<std::size_t> m_animation; ///< An index, since tuning may replace the list.
    std::size_t m_requested = 0;
    std::size_t m_frame = 0;
    int m_pass = 0;
    bool m_isPerforming = false;
    bool m_isUnseen = false; ///< No step has looked yet at what the frame's shapes overlap.
    int m_stepsInFrame = 0;
    bool m_isGoingBack = false;
    bool m_isPaused = false;
    bool m_isMirrored;
    bool m_frameShapesAreOn = true;
    unsigned m_rolesOff = 0;
    std::vector<std::string> m_shapesOff;
    bool m_hasChanged = true;  ///< Since the fixtures last followed.
    bool m_hasEntered = false; ///< A frame whose events are still to be reported.
    bool m_hasRestarted = false;
};

} // namespace boxwright
