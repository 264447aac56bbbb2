// Finds the overlaps that begin and end within one step, as when a bullet crosses a thin shape. Only pieces
// that move by more than half their thickness are swept, since no others can pass through anything.
#pragma once
#include "core/runtime/contacts/convex.h"
#include "core/runtime/look/bounds.h"

#include <map>

namespace boxwright {

struct BodyRecord;
struct PieceSlot;
struct RuntimeState;

/// Of all the pieces that a body can have.
struct BodyBuild {
    double reach = 0;                ///< m from its origin.
    double halfThickness = HUGE_VAL; ///< Of the thinnest.
    unsigned roles = 0;              ///< A bit for each.

    void add(const Fixture& fixture);

    bool has(Role role) const { return (roles >> static_cast<unsigned>(role) & 1U) != 0; }
};

class Sweeper {
public:
    explicit Sweeper(RuntimeState& runtime) : m_runtime(runtime) {}

    /// For a body that is not static.
    void watch(BodyRecord& body);
    void forget(const BodyRecord& body);

    void beforeSolving();
    /// Call after the world's step, while the bodies have the fixtures that they moved with.
    void sweepBodies();
    /// The slot's piece is about to go over from this form into its next.
    void noteTween(const PieceSlot& slot, const Piece& from);
    /// Call once all frames have gone on.
    void sweepTweens();

private:
    struct FastBody {
        const BodyRecord* record;
        engine::Transform from;
        engine::Transform to;
        Bounds bounds;         ///< Of its pieces' ways.
        std::size_t first = 0; ///< These two are its stretch of `m_pieces`.
        std::size_t count = 0;
    };

    /// In its body's coordinates, with the bounds of its way in the world.
    struct MovingPiece {
        engine::Found found;
        ConvexMotion form;
        Bounds bounds;
    };

    std::span<const MovingPiece> piecesOf(const FastBody& body) const {
        return std::span(m_pieces).subspan(body.first, body.count);
    }

    /// `travel` is how far its farthest point has gone at most, in meters.
    void gatherPieces(FastBody& body, double travel);
    void meetOthers(const FastBody& body, bool areOthersStill);
    void meetEachOther();
    /// Tests its pieces against another, which moves with its body unless `isOtherStill`.
    void meet(const FastBody& body, const engine::Found& other, const Convex& piece, bool isOtherStill);
    bool isOfInterest(const BodyRecord& body, const engine::Found& other) const;

    RuntimeState& m_runtime;
    std::map<std::uint64_t, BodyRecord*> m_movable; ///< By serial number.
    // These are kept so that a step allocates nothing.
    std::vector<const BodyRecord*> m_awake;
    std::vector<FastBody> m_fast;
    std::vector<MovingPiece> m_pieces;
    std::vector<std::pair<const PieceSlot*, const Piece*>> m_tweens;
};

} // namespace boxwright
