// Lets a game choose a body's frame, facing and shapes. LoadedLevel::animator() gives one for any body.
#pragma once
#include <boxwright/level.h>

#include <string_view>

namespace boxwright {

/// What it reports changes at once, and the fixtures follow in the next step. So it may be called from
/// inside a Box2D callback.
class Animator {
public:
    explicit Animator(const LevelBody& body);

    /// Null if the body has none.
    const LevelAnimation* animation() const {
        return m_animation ? &m_body->animations[*m_animation] : nullptr;
    }

    std::size_t frame() const { return m_frame; }

    /// Starts it from its first frame, unless it is playing already and `restart` is off. False if there is
    /// none such.
    bool play(std::string_view id, bool restart = false);
    /// False if the animation has no such frame.
    bool setFrame(std::size_t frame);

    /// Shows what it would after that many steps from its first frame.
    void seek(std::int64_t steps);

    void setPaused(bool isPaused) { m_isPaused = isPaused; }

    bool isPaused() const { return m_isPaused; }

    /// Whether an animation that plays once has had all of its last frame.
    bool isFinished() const;

    bool isMirrored() const { return m_isMirrored; }

    /// Negates the body's local x, for shapes and points.
    void setMirrored(bool isMirrored);
    /// A named point of the current frame, in the body's coordinates.
    std::optional<Vec2> point(std::string_view id) const;

    /// A shape that is off has no fixtures, in any frame. The mass stays.
    void setShapeEnabled(std::string_view id, bool isEnabled);

    const std::vector<std::string>& shapesOff() const { return m_shapesOff; }

    /// All shapes of one role, such as every hurt shape.
    void setRoleEnabled(Role role, bool isEnabled);
    /// All that come from frames, leaving the body's own.
    void setFrameShapesEnabled(bool isEnabled);

private:
    friend class FixtureSwapper;
    void enter(std::size_t frame);
    void advance();
    bool allows(const Fixture& fixture, bool isOfFrame) const;

    const LevelBody* m_body;
    std::optional<std::size_t> m_animation; ///< An index, since tuning may replace the list.
    std::size_t m_frame = 0;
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
