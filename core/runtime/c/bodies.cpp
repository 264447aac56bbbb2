// The C interface to bodies.
#include "core/runtime/c/registry.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright::c {
namespace {

/// `change` returns false if the runtime turns it down.
template <class Change>
BwStatus changeBody(BwWorld world, BwBody body, Change change) {
    return withBody(world, body, {}, [&](WorldEntry& entry, LoadedBody& found) -> BwStatus {
        return change(found) ? BwOk : turnedDown(*entry.runtime);
    });
}

template <class Work>
BwStatus withBodyOrShape(BwWorld world, BwBody body, const char* shape, Required pointers, Work work) {
    return withBody(world, body, pointers, [&](WorldEntry&, LoadedBody& found) -> BwStatus {
        const std::optional<Item> item = shape ? found.shape(shape) : found.item();
        return item ? work(*item) : notFound("shape", shape);
    });
}

BwPiece pieceToC(const LivePiece& live) {
    const Fixture& fixture = *live.fixture;
    BwPiece made{toC(fixture.shape),
                 toC(fixture.material),
                 nullptr,
                 0,
                 1,
                 static_cast<std::int32_t>(live.piece.index()),
                 static_cast<std::int32_t>(fixture.role),
                 fixture.oneWay};
    std::visit(
        [&](const auto& piece) {
            if constexpr (requires { piece.points; })
                std::tie(made.points, made.pointCount) = std::tuple(
                    pointsToC(piece.points.data()), static_cast<std::int32_t>(piece.points.size()));
            else
                std::tie(made.points, made.radius) = std::tuple(pointsToC(&piece.center), piece.radius);
        },
        live.piece);
    return made;
}

// Neither result is read through: it is only looked up.
#if BOXWRIGHT_BOX2D == 3
engine::Body nativeBodyFromC(std::uint64_t native) {
    return b2LoadBodyId(native);
}

b2ShapeId nativeShapeFromC(std::uint64_t native) {
    return b2LoadShapeId(native);
}
#else
engine::Body nativeBodyFromC(std::uint64_t native) {
    return reinterpret_cast<b2Body*>(static_cast<std::uintptr_t>(native));
}

const b2Fixture* nativeShapeFromC(std::uint64_t native) {
    return reinterpret_cast<const b2Fixture*>(static_cast<std::uintptr_t>(native));
}
#endif

} // namespace

extern "C" {

BwStatus bwFindBody(BwWorld world, BwCopy copy, const char* id, BwBody* body) {
    return withCopy(world, copy, {id, body}, [&](WorldEntry&, LoadedLevel& loaded) {
        const BodyHandle handle = loaded.handle(id);
        return handle ? give(body, toC(handle)) : notFound("body", id);
    });
}

BwStatus bwGetBodies(BwWorld world, BwCopy copy, const BwBody** bodies, int32_t* count) {
    return withCopy(world, copy, {bodies, count}, [&](WorldEntry& entry, LoadedLevel& loaded) {
        entry.bodies.clear();
        for (std::size_t i = 0; i < loaded.bodies().size(); ++i)
            if (const LoadedBody* body = loaded.at(i))
                entry.bodies.push_back(toC(body->handle()));
        return giveList(bodies, count, entry.bodies);
    });
}

BwStatus bwFindNativeBody(BwWorld world, uint64_t native, BwBody* body) {
    return withWorld(world, {body}, [&](WorldEntry& entry) {
        const BodyRecord* found = RuntimeState::of(*entry.runtime).recordOf(nativeBodyFromC(native));
        return found ? give(body, toC(found->identity))
                     : fail(BwNotFound, "That is no body of a level in this world.");
    });
}

BwStatus bwFindNativeShape(BwWorld world, uint64_t native, BwBody* body, const char** shape) {
    return withWorld(world, {body, shape}, [&](WorldEntry& entry) {
        const std::optional<FixtureOwner> owner = entry.runtime->ownerOf(nativeShapeFromC(native));
        if (!owner)
            return fail(BwNotFound, "That is no shape of a level in this world.");
        *shape = toC(owner->fixture->shape);
        return give(body, toC(owner->body->handle()));
    });
}

BwStatus bwDestroyBody(BwWorld world, BwBody body) {
    return withBody(world, body, {}, [](WorldEntry& entry, LoadedBody& found) -> BwStatus {
        return entry.runtime->destroyBody(found.handle()) ? BwOk : turnedDown(*entry.runtime);
    });
}

BwStatus bwGetBodyInfo(BwWorld world, BwBody body, BwBodyInfo* info) {
    return withBody(world, body, {info}, [&](WorldEntry&, LoadedBody& found) {
        const LevelBody& data = found.data();
        return give(info, {toC(data.id), toC(data.name), found.slot, nativeToC(found.native()), found.mass(),
                           data.order, found.copy().number(), static_cast<std::int32_t>(data.type),
                           data.path.has_value(), data.controller.has_value()});
    });
}

BwStatus bwGetBodyState(BwWorld world, BwBody body, BwBodyState* state) {
    return withBody(world, body, {state}, [&](WorldEntry&, LoadedBody& found) {
        const BodyState now = found.state();
        return give(state, {toC(now.position), now.angle, toC(now.velocity), found.angularVelocity(),
                            found.isAwake(), found.isEnabled(),
                            found.controller() && found.controller()->isGrounded()});
    });
}

BwStatus bwGetPieces(BwWorld world, BwBody body, const BwPiece** pieces, int32_t* count) {
    return withBody(world, body, {pieces, count}, [&](WorldEntry& entry, LoadedBody& found) {
        entry.livePieces = found.pieces();
        entry.pieces.clear();
        std::ranges::transform(entry.livePieces, std::back_inserter(entry.pieces), pieceToC);
        return giveList(pieces, count, entry.pieces);
    });
}

BwStatus bwGetBodyProperty(BwWorld world, BwBody body, const char* shape, const char* key,
                           BwProperty* property) {
    return withBodyOrShape(world, body, shape, {key, property},
                           [&](const Item& item) { return giveProperty(item, key, property); });
}

BwStatus bwHasTag(BwWorld world, BwBody body, const char* shape, const char* tag, int32_t* hasTag) {
    return withBodyOrShape(world, body, shape, {tag, hasTag},
                           [&](const Item& item) { return give(hasTag, item.data->hasTag(tag)); });
}

BwStatus bwSetSlot(BwWorld world, BwBody body, uint64_t slot) {
    return withBody(world, body, {}, [&](WorldEntry&, LoadedBody& found) { return give(&found.slot, slot); });
}

BwStatus bwSetPose(BwWorld world, BwBody body, double x, double y, double angle) {
    return changeBody(world, body, [&](LoadedBody& found) { return found.setPose({x, y}, angle); });
}

BwStatus bwTeleport(BwWorld world, BwBody body, double x, double y) {
    return changeBody(world, body, [&](LoadedBody& found) { return found.teleport({x, y}); });
}

BwStatus bwSetVelocity(BwWorld world, BwBody body, double x, double y, double angularVelocity) {
    return changeBody(world, body,
                      [&](LoadedBody& found) { return found.setVelocity({x, y}, angularVelocity); });
}

BwStatus bwApplyImpulse(BwWorld world, BwBody body, double x, double y, const BwVec2* point) {
    return changeBody(world, body, [&](LoadedBody& found) {
        return found.applyImpulse({x, y}, point ? fromC(*point) : found.centerOfMass());
    });
}

BwStatus bwApplyForce(BwWorld world, BwBody body, double x, double y, double torque) {
    return changeBody(world, body, [&](LoadedBody& found) { return found.applyForce({x, y}, torque); });
}

BwStatus bwSetEnabled(BwWorld world, BwBody body, int32_t isEnabled) {
    return changeBody(world, body, [&](LoadedBody& found) { return found.setEnabled(isEnabled != 0); });
}

BwStatus bwSetReportsContacts(BwWorld world, BwBody body, int32_t reports) {
    return withBody(world, body, {}, [&](WorldEntry& entry, LoadedBody& found) -> BwStatus {
        if (isInCallback(*entry.runtime))
            return turnedDown(*entry.runtime);
        found.setReportsContacts(reports != 0);
        return BwOk;
    });
}

} // extern "C"
} // namespace boxwright::c
