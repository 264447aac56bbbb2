#include "core/runtime/format/tables/level_fields.h"
#include "core/runtime/world/runtime_state.h"

#include <boxwright/loaded_body.h>

namespace boxwright {
namespace {

constexpr double greatestSpeed = 1e4; ///< m/s or rad/s, as in a level.

bool isWithin(Vec2 vector, double limit) {
    return std::abs(vector.x) <= limit && std::abs(vector.y) <= limit;
}

bool canChange(const BodyRecord& record) {
    return !engine::isLocked(*record.runtime.world);
}

} // namespace

BodyHandle LoadedBody::handle() const {
    return BodyRecord::of(*this).identity;
}

NativeBody LoadedBody::native() const {
    return BodyRecord::of(*this).body.native();
}

LoadedLevel& LoadedBody::copy() const {
    return BodyRecord::of(*this).levelCopy.face;
}

const LevelBody& LoadedBody::data() const {
    return *BodyRecord::of(*this).definition;
}

Item LoadedBody::item() const {
    const LevelBody& body = data();
    const KeyedBody* keyed = BodyRecord::of(*this).keyed;
    return {.id = body.id,
            .name = body.name,
            .data = keyed ? &keyed->settings : &body,
            .body = &body,
            .level = &BodyRecord::of(*this).levelCopy.blueprint->level()};
}

std::optional<Item> LoadedBody::shape(std::string_view id) const {
    const BodyRecord& record = BodyRecord::of(*this);
    std::optional<Item> found =
        findShapeOf(*item().level, data(), id, record.swapper ? record.swapper->frame() : nullptr);
    if (const LevelShape* keyed = record.keyedShape(id); keyed && found && !found->frame)
        found->data = found->shape = keyed;
    return found;
}

std::vector<NativeFixture> LoadedBody::fixtures(std::string_view shape) const {
    const BodyRecord& record = BodyRecord::of(*this);
    std::vector<NativeFixture> found;
    engine::forEachShape(record.body, [&](engine::Shape piece) {
        if (const FixtureOrigin* origin = engine::originOf(*record.runtime.world, piece);
            origin && origin->fixture->shape == shape)
            found.push_back(piece.native());
    });
    return found;
}

std::vector<LivePiece> LoadedBody::pieces() const {
    const BodyRecord& record = BodyRecord::of(*this);
    std::vector<LivePiece> found;
    engine::forEachShape(record.body, [&](engine::Shape shape) {
        if (const FixtureOrigin* origin = engine::originOf(*record.runtime.world, shape))
            found.push_back({origin->fixture, engine::pieceOf(shape)});
    });
    std::ranges::reverse(found);
    return found;
}

Animator& LoadedBody::animator() const {
    return BodyRecord::of(*this).ensureSwapper().animator();
}

PathPlayer* LoadedBody::path() const {
    const BodyRecord& record = BodyRecord::of(*this);
    return record.driver && data().path ? &record.driver->player() : nullptr;
}

bool LoadedBody::sendToKey(std::size_t index) const {
    return path() && BodyRecord::of(*this).driver->sendToKey(index);
}

Color LoadedBody::tint() const {
    const KeyedBody* keyed = BodyRecord::of(*this).keyed;
    return tintOf(keyed ? keyed->settings : data());
}

Controller* LoadedBody::controller() const {
    return BodyRecord::of(*this).steering.get();
}

BodyState LoadedBody::state() const {
    const engine::Body body = native();
    return {engine::transformOf(body).position(), engine::angleOf(body), engine::velocityOf(body)};
}

double LoadedBody::angularVelocity() const {
    return engine::angularVelocityOf(native());
}

double LoadedBody::mass() const {
    return engine::massOf(native());
}

Vec2 LoadedBody::centerOfMass() const {
    return engine::transformOf(native()).toWorld(engine::localCenterOf(native()));
}

bool LoadedBody::isAwake() const {
    return engine::isAwake(native());
}

bool LoadedBody::isEnabled() const {
    return engine::isEnabled(native());
}

bool LoadedBody::setPose(Vec2 position, double angle) {
    if (!canChange(BodyRecord::of(*this)) || !isWithin(position, maxWorldCoordinate) ||
        !(std::abs(angle) <= greatestAngle))
        return false;
    engine::wakeTouching(native());
    engine::setPose(native(), position, angle);
    engine::setAwake(native(), true);
    engine::wakeOverlapping(native());
    BodyRecord::of(*this).runtime.noteJump(BodyRecord::of(*this));
    return true;
}

bool LoadedBody::teleport(Vec2 position) {
    BodyRecord& record = BodyRecord::of(*this);
    if (!canChange(record) || !(length(position) < 10 * maxWorldCoordinate))
        return false;
    record.levelCopy.teleport(record, position);
    return true;
}

bool LoadedBody::setVelocity(Vec2 velocity, double angularVelocity) {
    if (!canChange(BodyRecord::of(*this)) || !isWithin(velocity, greatestSpeed) ||
        !(std::abs(angularVelocity) <= greatestSpeed))
        return false;
    engine::setVelocity(native(), velocity);
    engine::setAngularVelocity(native(), angularVelocity);
    return true;
}

bool LoadedBody::applyImpulse(Vec2 impulse, Vec2 point) {
    if (!canChange(BodyRecord::of(*this)) || !isWithin(impulse, greatestMass * greatestSpeed) ||
        !isWithin(point, 2 * maxWorldCoordinate))
        return false;
    engine::applyImpulse(native(), impulse, point);
    return true;
}

bool LoadedBody::applyForce(Vec2 force, double torque) {
    constexpr double greatest = greatestMass * greatestSpeed;
    const BodyRecord& record = BodyRecord::of(*this);
    if (!canChange(record) || !isWithin(force, greatest) || !(std::abs(torque) <= greatest))
        return false;
    engine::applyForce(*record.runtime.world, record.body, force, torque);
    return true;
}

bool LoadedBody::setEnabled(bool isEnabled) {
    if (!canChange(BodyRecord::of(*this)))
        return false;
    // What rested on it must fall, and what it appears in must give way.
    engine::wakeTouching(native());
    engine::setEnabled(native(), isEnabled);
    engine::setAwake(native(), true);
    return true;
}

void LoadedBody::setReportsContacts(bool reports) {
    BodyRecord& record = BodyRecord::of(*this);
    record.reportsContacts = reports;
    record.runtime.rules.hasReporters = record.runtime.rules.hasReporters || reports;
}

} // namespace boxwright
