// Builds hills ahead of a body and removes those behind it.
#pragma once
#include "core/runtime/contacts/contact_rules.h"

#include <list>
#include <map>

namespace boxwright {

struct RuntimeState;

class EndlessHillSet {
public:
    explicit EndlessHillSet(RuntimeState& runtime) : m_runtime(runtime) {}

    /// New pieces are like `like`. If these hills are there already, they go on from what they have built.
    void follow(const BodyTraits& ground, const EndlessHills& settings, engine::Body followed,
                const FixtureOrigin& like);
    /// Call outside the world's step.
    void update();
    /// After the body is destroyed. Hills that followed it stay as they are.
    void forget(engine::Body body);

private:
    struct Range {
        engine::Body ground;
        const EndlessHills& settings;
        engine::Body followed; ///< Null once it is gone.
        FixtureOrigin like;
        HillSequence sequence;
        std::vector<Hill> hills; ///< All so far, so that it can drive back.
        std::map<std::size_t, engine::Shape> built;
    };

    void update(Range& range) const;

    RuntimeState& m_runtime;
    std::list<Range> m_ranges;
};

} // namespace boxwright
