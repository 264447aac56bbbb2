// Keeps a Stage in step with the running bodies. Until something is drawn, it costs nothing.
#pragma once
#include "core/runtime/look/stage.h"

namespace boxwright {

struct BodyRecord;
struct RuntimeState;

class Staging {
public:
    explicit Staging(RuntimeState& runtime) : m_runtime(runtime) {}

    void enter(BodyRecord& body);
    void leave(BodyRecord& body);
    /// For a static body that may change from now on.
    void watch(BodyRecord& body);
    /// It has been put somewhere else, and must not be seen on the way.
    void jump(BodyRecord& body);

    // Whatever moves a body outside these two is a jump.
    void beforeSolving();
    void afterSolving();

    /// The next draw() starts anew.
    void reset();
    void setPictureSize(const std::string& file, Vec2 size);
    void draw(const CameraView& view, double share, std::span<const Particle> particles, DrawList& list);

private:
    void learnSizes(const Level& level);

    RuntimeState& m_runtime;
    PictureTable m_pictures;
    std::unordered_map<std::string, Vec2> m_givenSizes; ///< The game's, which beat a level's.
    std::optional<Stage> m_stage;
    std::map<std::uint64_t, BodyRecord*> m_lively; ///< By serial number: all that can move or turn around.
};

} // namespace boxwright
