// Builds hills ahead of a body and removes those behind it.
#pragma once

#include "core/runtime/world/fixture_index.h"

#include <box2d/box2d.h>

#include <map>
#include <span>

namespace boxwright {

/// Hills `first` to before `end` as one chain, with the true ghost points of its neighbors. `hills` must hold
/// one more.
ChainPiece chainOfHills(std::span<const Hill> hills, std::size_t first, std::size_t end, Vec2 start);

class HillBuilder {
public:
    HillBuilder(b2Body& ground, const EndlessHills& settings, const b2Body& followed, FixtureOrigin like,
                FixtureIndex& index)
        : m_ground(ground), m_settings(settings), m_followed(followed), m_like(like), m_index(index),
          m_sequence(settings) {}

    /// Call outside the world's step.
    void update();

    bool needs(const b2Body& body) const { return &body == &m_ground || &body == &m_followed; }

private:
    b2Body& m_ground;
    const EndlessHills& m_settings;
    const b2Body& m_followed;
    FixtureOrigin m_like;
    FixtureIndex& m_index;
    HillSequence m_sequence;
    std::vector<Hill> m_hills; ///< All so far, so that it can drive back.
    std::map<std::size_t, b2Fixture*> m_built;
};

} // namespace boxwright
