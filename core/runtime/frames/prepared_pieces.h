// Pieces as Box2D takes them, made at loading so that a change of frame allocates nothing.
#pragma once
#include "core/runtime/contacts/convex.h"
#include "core/runtime/engine/engine.h"

#include <array>
#include <deque>
#include <map>

namespace boxwright {

/// Of a body's own fixtures, or of all frames of its animations. Bodies that share animations share this too.
class PreparedPieces {
public:
    /// One way that a piece can be. Frames in which it is the same share one, so a pointer tells a change.
    struct Variant {
        Fixture fixture;
        std::shared_ptr<const engine::Outline>
            outline; ///< Null for a chain, which cannot be changed in place.
        double halfThickness = halfThicknessOf(fixture.piece);
    };

    using Facings = std::array<Variant, 2>; ///< As drawn, and mirrored.

    /// The nth piece of one shape, across all frames.
    struct Slot {
        std::vector<const Facings*> variants;
        std::size_t firstOfShape = 0; ///< The slot of that shape's first piece.
    };

    /// They are the one frame of one animation.
    explicit PreparedPieces(const std::vector<Fixture>& fixtures);
    explicit PreparedPieces(const SharedList<LevelAnimation>& animations);

    PreparedPieces(const PreparedPieces&) = delete;
    PreparedPieces& operator=(const PreparedPieces&) = delete;

    const std::vector<Slot>& pieceSlots() const { return m_slots; }

    using Plan = std::vector<const Facings*>; ///< By slot. It is null, or ends, where there is no piece.

    /// `inBetween` is as Animator::inBetweenNumber().
    const Plan& planOf(std::size_t animation, std::size_t frame, int inBetween) const {
        const FramePlans& plans = m_plans[animation][frame];
        return inBetween == 0 ? plans.own
                              : (inBetween < 0 ? plans.back : plans.onward)[std::abs(inBetween) - 1];
    }

    /// As they were at loading.
    const SharedList<LevelAnimation>& animations() const { return m_animations; }

private:
    struct FramePlans {
        Plan own;
        std::vector<Plan> onward;
        std::vector<Plan> back;
    };

    using SlotsByPiece = std::map<std::pair<std::string_view, int>, std::size_t>;

    /// An in-between shares only the variants of its frame's plan, since few others would be the same.
    Plan prepare(const std::vector<Fixture>& fixtures, SlotsByPiece& known, const Plan* ofFrame = nullptr);

    SharedList<LevelAnimation> m_animations;
    std::deque<Facings> m_variants;
    std::vector<Slot> m_slots;
    std::vector<std::vector<FramePlans>> m_plans; ///< By animation and frame.
};

} // namespace boxwright
