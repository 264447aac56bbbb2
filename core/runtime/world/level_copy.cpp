#include "core/runtime/world/level_copy.h"

#include "core/runtime/controllers/patrol.h"
#include "core/runtime/controllers/vehicle.h"
#include "core/runtime/joints/assembly.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {

LevelCopy::LevelCopy(RuntimeState& host, std::shared_ptr<Blueprint> source,
                     std::shared_ptr<Blueprint> wholeLevel, const Placement& at)
    : runtime(host), blueprint(std::move(source)), root(std::move(wholeLevel)), placement(at),
      records(blueprint->level().bodies.size()), natives(records.size()), joints(*this), sequences(*this) {
    face.m_copy = this;
}

BodyRecord* LevelCopy::find(std::string_view id) const {
    const std::optional<std::size_t> index = blueprint->indexOf(id);
    return index ? records[*index].get() : nullptr;
}

void LevelCopy::buildWhatIsMissing(FunctionRef<bool(const LevelBody&)> isWanted) {
    const std::vector<LevelBody>& bodies = blueprint->level().bodies;
    for (std::size_t i = 0; i < bodies.size(); ++i)
        if (!records[i] && isWanted(bodies[i])) {
            records[i] = std::make_unique<BodyRecord>(*this, bodies[i]);
            natives[i] = records[i]->body.native();
        }
    joints.buildWhatIsMissing();
    // After the joints, since a path that starts elsewhere takes along what hangs on its body.
    for (const std::unique_ptr<BodyRecord>& record : records) {
        if (!record)
            continue;
        // So that a first visit allocates nothing.
        for (const LevelShape& shape : record->definition->shapes)
            if (shape.doesAnything())
                visitorCounts.try_emplace({record->definition, shape.id});
        addDriver(*record);
        if (record->definition->controller && !record->steering)
            addController(*record);
        if (!record->definition->endless.empty() && !record->start().mirrored)
            addEndlessHills(*record);
    }
}

void LevelCopy::addDriver(BodyRecord& body) {
    const LevelBody& definition = *body.definition;
    if (body.driver || (!definition.path && definition.parent.empty()))
        return;
    if (BodyRecord* parent = definition.parent.empty() ? nullptr : find(definition.parent))
        addDriver(*parent);
    body.parentDepth = parentDepthOf(definition, [this](const std::string& id) {
        return &blueprint->level().bodies[*blueprint->indexOf(id)];
    });
    body.driver = std::make_unique<PathDriver>(body);
    runtime.paths.emplace(std::pair(body.parentDepth, body.serial), body.driver.get());
}

void LevelCopy::addController(BodyRecord& body) {
    if (body.definition->controller->kind == ControllerKind::Vehicle)
        body.steering = std::make_unique<Vehicle>(body);
    else if (body.definition->controller->kind == ControllerKind::Patrol)
        body.steering = std::make_unique<Patrol>(body);
    else
        body.steering = std::make_unique<Character>(body);
    runtime.controlled.emplace(body.serial, &body);
}

void LevelCopy::addEndlessHills(BodyRecord& body) {
    for (const EndlessHills& endless : body.definition->endless) {
        const auto hasController = [](const auto& record) {
            return record && takesButtons(*record->definition);
        };
        const auto first = std::ranges::find_if(records, hasController);
        const BodyRecord* followed = !endless.follows.empty() ? find(endless.follows)
                                     : first != records.end() ? first->get()
                                                              : nullptr;
        const auto like =
            std::find_if(body.fixtureSlots.rbegin(), body.fixtureSlots.rend(), [&](const PieceSlot& slot) {
                return slot.shape && slot.origin.fixture->shape == endless.shape;
            });
        if (followed && like != body.fixtureSlots.rend())
            runtime.hills.follow(body, endless, followed->body, like->origin);
    }
}

void LevelCopy::destroyBody(BodyRecord& body) {
    const auto index = static_cast<std::size_t>(body.definition - blueprint->level().bodies.data());
    joints.destroyThoseOf(body.body);
    engine::wakeTouching(body.body);
    if (body.driver)
        body.driver->destroyCarrier();
    engine::destroyBody(*runtime.world, body.body);
    runtime.hills.forget(body.body);
    runtime.leave(body);
    natives[index] = {};
    records[index].reset();
}

void LevelCopy::teleport(BodyRecord& moved, Vec2 position) {
    const Vec2 shift = position - moved.start().position;
    for (const engine::Body body : assemblyOf(moved.body)) {
        BodyRecord* part = runtime.recordOf(body);
        if (!part || &part->levelCopy != this)
            continue;
        engine::wakeTouching(body);
        engine::setPose(body, part->start().position + shift, part->start().angle);
        engine::setVelocity(body, {});
        engine::setAngularVelocity(body, 0);
        engine::setAwake(body, true);
        part->hitStop = {};
        part->rootMotion = {};
        if (part->steering)
            part->steering->letGo();
        runtime.noteJump(*part);
    }
}

const Level& LevelCopy::placedLevel() const {
    if (placement == Placement())
        return blueprint->level();
    if (!m_placed) {
        m_placed = std::make_unique<Level>(blueprint->level());
        place(*m_placed, placement);
    }
    return *m_placed;
}

} // namespace boxwright
