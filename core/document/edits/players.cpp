#include "core/document/edits/players.h"

#include "core/document/edits/bodies.h"
#include "core/document/file/versions.h"
#include "core/document/joints/joint_edits.h"

#include <tuple>

namespace boxwright {

namespace {

Body dynamicBody(const Document& document, const char* name, Vec2 position, Geometry geometry,
                 const char* material, double density) {
    Body body;
    body.name = name;
    body.type = BodyType::Dynamic;
    body.position = tidy(position);
    Shape& shape = body.shapes.emplace_back();
    shape.id = {std::string(kindOf(geometry))};
    shape.geometry = std::move(geometry);
    shape.material = findMaterial(document, material) ? material : "";
    if (materialOf(document, shape).density != density)
        shape.density = density;
    return body;
}

} // namespace

void addCharacter(EditState& state, Vec2 ground) {
    constexpr double livelyGravity = 30; // m/s². At Earth's a jump of 2 m floats for over a second.
    Body body =
        dynamicBody(state.document, "Character", ground + Vec2{0, 0.76}, Capsule{characterSize}, "", 1);
    body.fixedRotation = true;
    body.tags = {"player"};
    body.controller.emplace().snapsOverEdges = levelVersionOf(state.document) == 1;
    body.gravityScale =
        tidy(std::clamp(livelyGravity / std::max(length(state.document.world.gravity), 1e-3), 1.0, 10.0));
    addItem(state, std::move(body));
}

void addPatrol(EditState& state, Vec2 ground) {
    Body body = dynamicBody(state.document, "Patrol", ground + Vec2{0, 0.31}, Capsule{patrolSize}, "", 1);
    body.fixedRotation = true;
    body.controller = ControllerSettings{.kind = ControllerKind::Patrol, .speed = 2};
    addItem(state, std::move(body));
}

void addCart(EditState& state, Vec2 ground) {
    Body chassis = dynamicBody(state.document, "Cart", ground + Vec2{0, 0.91}, Box{{2, 0.5}}, "wood", 0.7);
    chassis.tags = {"player"};
    chassis.controller.emplace().kind = ControllerKind::Vehicle;
    const ItemId id = addItem(state, std::move(chassis));
    Selection all = Selection::of(id);
    for (const double x : {-0.9, 0.9}) {
        Body wheel = dynamicBody(state.document, "Wheel", ground + Vec2{x, 0.41}, Circle{0.4}, "rubber", 1.1);
        wheel.shapes[0].restitution = 0;
        if (wheel.shapes[0].material.empty())
            wheel.shapes[0].friction = 1;
        const ItemId wheelId = *all.items.insert(addItem(state, std::move(wheel))).first;
        connectBodies(state, JointKind::Wheel, {id, {}}, {wheelId, {}}, {});
    }
    state.selection = all;
}

void keepPoses(Document& document, const Level& level,
               const std::map<ItemId, std::pair<Vec2, double>>& poses) {
    for (const auto& [id, pose] : poses)
        editBody(document, id, [&pose = pose](Body& body) {
            if (!isDynamic(body))
                return;
            std::tie(body.position, body.angle, body.velocity, body.angularVelocity) =
                std::tuple(tidy(pose.first), tidyAngle(pose.second), Vec2{}, 0);
        });
    for (const LevelJoint& baked : level.joints)
        if (baked.kind == JointKind::Distance &&
            (poses.contains({baked.bodyA}) || poses.contains({baked.bodyB})))
            document.joints.update({baked.id}, [&](Joint& joint) { joint.length = baked.length; });
}

} // namespace boxwright
