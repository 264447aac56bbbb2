#include "core/runtime/world/body_record.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

engine::BodyDefinition bodyDefinitionOf(const LevelBody& body, const BodyStart& start) {
    engine::BodyDefinition made{
        body.type,          start.position,      start.angle,       start.velocity,     start.angularVelocity,
        body.linearDamping, body.angularDamping, body.gravityScale, body.fixedRotation, body.bullet,
        body.allowSleep,    body.awake,          body.enabled};
    // Box2D would let a static body's velocity drag whatever touches it.
    if (body.type == BodyType::Static) {
        made.velocity = {};
        made.angularVelocity = 0;
    }
    if (body.controller) {
        made.allowSleep = false;
        made.awake = true;
        made.fixedRotation = body.fixedRotation || body.controller->walks();
    }
    if (isSoftPlatform(body)) {
        made.type = BodyType::Dynamic;
        made.fixedRotation = true;
        made.gravityScale = made.linearDamping = 0;
    }
    return made;
}

} // namespace

BodyRecord::BodyRecord(LevelCopy& owner, const LevelBody& source) : runtime(owner.runtime), levelCopy(owner) {
    definition = &source;
    reportsContacts = source.reportsContacts;
    body = engine::createBody(*runtime.world, bodyDefinitionOf(source, start()));
    runtime.enter(*this);
    const bool isAnimated = !source.animations.empty();
    fixtureSlots.resize(source.fixtures.size() +
                        (isAnimated ? owner.blueprint->framePiecesOf(source).pieceSlots().size() : 0));
    std::map<std::string_view, std::uint32_t> numbers;
    for (std::uint32_t i = 0; i < source.fixtures.size(); ++i) {
        const Fixture& fixture = source.fixtures[i];
        const std::uint32_t number = fixture.shape == source.fixtures[0].shape
                                         ? 0
                                         : numbers.try_emplace(fixture.shape, i).first->second;
        fixtureSlots[i].origin = {this, &fixture, number, false,
                                  runtime.rules.pairs.numberOf(fixture.material)};
        fixtureSlots[i].shape =
            engine::createFixture(*runtime.world, body, fixture.piece, fixtureSlots[i].origin);
    }
    engine::applyMass(body, source);
    owner.sequences.attach(*this);
    if (isAnimated || start().mirrored || !std::ranges::all_of(source.shapes, &LevelShape::enabled))
        ensureSwapper().apply();
}

BodyStart BodyRecord::start() const {
    return startOf(*definition, levelCopy.placement);
}

bool BodyRecord::isMirrored() const {
    return swapper ? swapper->animator().isMirrored() : definition->mirrored != levelCopy.placement.mirrored;
}

FixtureSwapper& BodyRecord::ensureSwapper() {
    if (!swapper) {
        swapper = std::make_unique<FixtureSwapper>(*this);
        runtime.swappers.emplace(serial, swapper.get());
        runtime.staging.watch(*this);
    }
    return *swapper;
}

std::optional<std::uint32_t> BodyRecord::numberOfShape(std::string_view id) const {
    const std::vector<Fixture>& own = definition->fixtures;
    if (const auto found = std::ranges::find(own, id, &Fixture::shape); found != own.end())
        return static_cast<std::uint32_t>(found - own.begin());
    return swapper ? swapper->numberOfFrameShape(id) : std::nullopt;
}

std::string_view BodyRecord::idOfShape(std::uint32_t number) const {
    return number < definition->fixtures.size() ? std::string_view(definition->fixtures[number].shape)
                                                : swapper->idOfFrameShape(number);
}

const LevelShape* BodyRecord::keyedShape(std::string_view shape) const {
    return keyed && keyed->shapes.contains(shape) ? &keyed->shapes.find(shape)->second : nullptr;
}

const LevelShape* BodyRecord::dataOfShape(std::string_view shape) const {
    const LevelFrame* frame = swapper ? swapper->frame() : nullptr;
    for (const std::vector<LevelShape>* shapes :
         {frame ? &frame->shapes : &definition->shapes, &definition->shapes})
        if (const auto found = std::ranges::find(*shapes, shape, &LevelShape::id); found != shapes->end())
            return &*found;
    return nullptr;
}

const Trigger* BodyRecord::triggerOf(std::string_view shape) const {
    const auto findIn = [&](const std::vector<LevelShape>& shapes) -> const Trigger* {
        const auto found = std::ranges::find(shapes, shape, &LevelShape::id);
        return found == shapes.end() || !found->doesAnything() ? nullptr : &*found;
    };
    if (const LevelShape* changed = keyedShape(shape); changed && changed->zone)
        return changed;
    // Actions that were given in one frame hold in those that have none.
    const Trigger* ofFrame = swapper && swapper->frame() ? findIn(swapper->frame()->shapes) : nullptr;
    return ofFrame ? ofFrame : findIn(definition->shapes);
}

} // namespace boxwright
