// Applies surface speeds and material pairs to contacts, and turns their friction and impacts into events.
#pragma once

#include "core/runtime/contacts/pair_table.h"

#include <boxwright/event.h>

#include <box2d/box2d.h>

#include <array>
#include <map>
#include <memory_resource>
#include <tuple>

namespace boxwright {

class MaterialContacts {
public:
    MaterialContacts(FixtureIndex& index, double stepSeconds) : m_index(index), m_stepSeconds(stepSeconds) {}

    /// Before its fixtures are made.
    void add(const Level& level);

    void forgetPairs() { m_pairs = {}; }

    /// Until there is a pair or this is called, contacts cost no look-up.
    void enableSurfaceSpeeds() { m_hasSurfaceSpeeds = true; }

    void preSolve(b2Contact& contact);
    void postSolve(b2Contact& contact, const b2ContactImpulse& impulse);
    /// Call after the world's step. Gives one event for each two bodies, effect and cause.
    void report(const b2World& world, std::int64_t step, std::vector<Event>& events);

    /// In place of report().
    void forgetStep();

private:
    /// The contact as the solver sees it. By PostSolve the bodies have moved on, and a rolling wheel would
    /// seem to slip.
    struct Sample {
        const PairTable::Rule* rule;
        b2WorldManifold manifold;
        std::array<b2Vec2, 2> centers; ///< Of mass, of A and B.
        std::array<b2Transform, 2> poses;
        float approachSpeed;
    };

    struct Source {
        Event event;
        const b2Body* mover;
        const b2Body* ground;
        b2Vec2 onGround; ///< The contact point and a point inside the mover, each in its body's coordinates.
        b2Vec2 inMover;
        Vec2 trailing;
        double threshold;
        double strongest; ///< The intensity of the contact that the rest is taken from.
    };

    void note(b2Contact& contact, const Sample& sample, EffectCause cause, double intensity);

    FixtureIndex& m_index;
    double m_stepSeconds;
    PairTable m_pairs;
    bool m_hasSurfaceSpeeds = false;
    std::pmr::unsynchronized_pool_resource
        m_pool; ///< The maps are emptied every step, and it keeps their memory.
    std::pmr::unordered_map<const b2Contact*, Sample> m_samples{&m_pool};
    std::vector<Source> m_sources; ///< In the solver's order, which does not depend on addresses.
    std::pmr::map<std::tuple<const b2Body*, const b2Body*, const LevelEffect*, EffectCause>, std::size_t>
        m_sourceByKey{&m_pool};
};

} // namespace boxwright
