// What the engine looks up when two shapes meet. During a step it only reads this, from any thread, apart
// from the decisions on one-way shapes.
#pragma once
#include "core/runtime/contacts/one_way.h"
#include "core/runtime/contacts/pair_table.h"

#include <boxwright/body_handle.h>

#include <unordered_map>

namespace boxwright {

/// What contacts need to know of a level's body.
struct BodyTraits {
    const LevelBody* definition = nullptr;
    engine::Body body;
    BodyHandle identity;
    std::uint64_t serial = 0; ///< In the order of creation, so that nothing depends on addresses.
    bool isSlippery = false;  ///< Without friction or bounce, as a character is while it is steered.
    bool reportsContacts = false;
    bool ignoresStillGround = false;    ///< Its sensors do.
    std::vector<engine::Body> crushers; ///< They pass through it while it is slippery. Some may be gone.
};

/// Where a fixture comes from.
struct FixtureOrigin {
    BodyTraits* owner = nullptr;
    const Fixture* fixture = nullptr;
    std::uint32_t shapeNumber = 0; ///< The same for all pieces of one drawn shape of the body.
    bool isOfFrame = false;
    std::size_t material = 0; ///< PairTable numbers them; 0 is none.
    std::optional<double> keyedSurfaceSpeed;

    double surfaceSpeed() const { return keyedSurfaceSpeed.value_or(fixture->surfaceSpeed); }

    ShapeKey shapeKey() const { return {owner->serial, shapeNumber}; }
};

struct ContactSide {
    engine::Body body;
    const FixtureOrigin* origin = nullptr; ///< Null for a fixture that the game made.
};

class ContactRules {
public:
    /// Null for a body that the game made.
    BodyTraits* traitsOf(engine::Body body) const {
        const auto found = bodies.find(body);
        return found == bodies.end() ? nullptr : found->second;
    }

    const BodyTraits* traitsOf(const ContactSide& side) const {
        return side.origin ? side.origin->owner : traitsOf(side.body);
    }

    /// Whether it is kinematic or animated. Such a body overlaps sensors whatever their type.
    bool isMover(engine::Body body) const;

    /// Whether they pass through each other, one-way shapes aside.
    bool letsPass(const ContactSide& a, const ContactSide& b) const;

    /// Null if none applies.
    const PairTable::Rule* ruleFor(const FixtureOrigin* a, const FixtureOrigin* b) const {
        return a || b ? pairs.find(a ? a->material : 0, b ? b->material : 0) : nullptr;
    }

    static bool hasReporter(const FixtureOrigin* a, const FixtureOrigin* b) {
        return (a && a->owner->reportsContacts) || (b && b->owner->reportsContacts);
    }

    static double rollingResistanceOf(const FixtureOrigin* a, const FixtureOrigin* b) {
        return std::max(a ? a->fixture->rollingResistance : 0, b ? b->fixture->rollingResistance : 0);
    }

    /// Whether it matters if one rolls on the other.
    bool watchesRolling(const FixtureOrigin* a, const FixtureOrigin* b) const {
        const PairTable::Rule* rule = ruleFor(a, b);
        return (rule && rule->pair->roll) || rollingResistanceOf(a, b) > 0;
    }

    /// Whether the contact may come to an event, or to rolling resistance.
    bool wantsReport(const FixtureOrigin* a, const FixtureOrigin* b) const {
        const PairTable::Rule* rule = ruleFor(a, b);
        return (rule && (rule->pair->slide || rule->pair->impact)) || hasReporter(a, b) ||
               watchesRolling(a, b);
    }

    std::unordered_map<engine::Body, BodyTraits*> bodies;
    PairTable pairs;
    OneWayDecisions oneWay;
    // While these are off, contacts are spared the look-ups.
    bool hasOneWayShapes = false;
    bool hasSurfaceSpeeds = false;
    bool hasSoftPlatforms = false;
    bool hasCharacters = false;
    bool hasReporters = false;
    bool hasRollingResistance = false;
};

} // namespace boxwright
