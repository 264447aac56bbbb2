#include "core/runtime/contacts/contact_rules.h"

#include "core/runtime/engine/engine.h"

namespace boxwright {

bool ContactRules::isMover(engine::Body body) const {
    const BodyTraits* traits = traitsOf(body);
    return engine::typeOf(body) == BodyType::Kinematic || (traits && !traits->definition->animations.empty());
}

bool ContactRules::letsPass(const ContactSide& a, const ContactSide& b) const {
    // A soft platform is dynamic only to its riders: like a rigid one, it passes through everything else.
    const auto isRider = [](const ContactSide& side) {
        return engine::typeOf(side.body) == BodyType::Dynamic &&
               !(side.origin && isSoftPlatform(*side.origin->owner->definition));
    };
    const auto isCrushedBy = [this](const ContactSide& side, engine::Body other) {
        const BodyTraits* traits = traitsOf(side);
        return traits && traits->isSlippery && std::ranges::count(traits->crushers, other) > 0;
    };
    return (hasSoftPlatforms && !isRider(a) && !isRider(b)) ||
           (hasCharacters && (isCrushedBy(a, b.body) || isCrushedBy(b, a.body)));
}

} // namespace boxwright
