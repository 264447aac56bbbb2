// Keeps a character out of solid things, and reports when that cannot be done.
#pragma once
#include "core/runtime/controllers/feeler.h"

namespace boxwright {

class CrushGuard {
public:
    CrushGuard(BodyRecord& body, const Feeler& feeler) : m_record(body), m_feeler(feeler) {}

    /// Before the world's step. Squeezed between two things that will not yield, Box2D would shoot the
    /// character out, so the one that moves is let through. True if that began now.
    bool foresee(std::int64_t step, std::vector<Event>& events);
    /// After it. A platform that has shot the character out of a wedge gives it no more than its own speed.
    void brake(double ownSpeed) const;
    /// After it. Moves the character out of what it is deep in, or a loose thing out of the character.
    void getClear(std::int64_t step, std::vector<Event>& events);

private:
    void letThrough(const Touch& crusher, std::int64_t step, std::vector<Event>& events);
    bool isCrusher(const Touch& touch) const;
    std::optional<Touch> deepest(Vec2 offset, BodyType loosest) const;
    Vec2 wayOut(BodyType loosest) const;

    BodyRecord& m_record;
    const Feeler& m_feeler;
};

} // namespace boxwright
