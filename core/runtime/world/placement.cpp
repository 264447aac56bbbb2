#include "core/runtime/world/placement.h"

#include <utility>

namespace boxwright {

namespace {

double signOf(const Placement& placement) {
    return placement.mirrored ? -1 : 1;
}

void place(LevelPath& path, const Placement& placement) {
    for (LevelKey& key : path.keys) {
        boxwright::place(key, placement);
        for (Vec2& point : key.via)
            point = placement.linear(point);
        for (double& angle : key.viaAngles)
            angle *= signOf(placement);
    }
}

} // namespace

Fixture mirrored(Fixture fixture) {
    std::visit(
        [](auto& piece) {
            if constexpr (requires { piece.points; }) {
                std::ranges::reverse(piece.points);
                for (Vec2& point : piece.points)
                    point.x = -point.x;
            } else
                piece.center.x = -piece.center.x;
            if constexpr (requires { piece.next; }) {
                std::swap(piece.previous, piece.next);
                for (Vec2* ghost : {&piece.previous, &piece.next})
                    ghost->x = -ghost->x;
            }
        },
        fixture.piece);
    return fixture;
}

void place(BodySettings& body, const Placement& placement) {
    body.position = placement(body.position);
    body.angle = placement.angle + signOf(placement) * body.angle;
    body.velocity = placement.linear(body.velocity);
    body.angularVelocity *= signOf(placement);
    body.mirrored = body.mirrored != placement.mirrored;
}

void place(KeySettings& key, const Placement& placement) {
    key.offset = placement.linear(key.offset);
    key.angle *= signOf(placement);
}

void place(JointSettings& joint, const Placement& placement, bool reversesGear) {
    joint.referenceAngle *= signOf(placement);
    if (joint.bodyA.empty() && joint.kind != JointKind::Gear) {
        joint.anchorA = placement(joint.anchorA);
        joint.axis = placement.linear(joint.axis);
        joint.referenceAngle += placement.angle;
    }
    if (joint.kind == JointKind::Pulley) {
        joint.groundA = placement(joint.groundA);
        joint.groundB = placement(joint.groundB);
    }
    if (!placement.mirrored)
        return;
    joint.lowerAngle = -std::exchange(joint.upperAngle, -joint.lowerAngle);
    joint.motorSpin = -joint.motorSpin;
    if (reversesGear)
        joint.ratio = -joint.ratio;
}

void place(LevelContent& content, const Placement& placement) {
    for (LevelBody& body : content.bodies) {
        place(body, placement);
        if (body.path)
            place(*body.path, placement);
    }
    const auto isRevolute = [&](const std::string& id) {
        const auto found = std::ranges::find(content.joints, id, &LevelJoint::id);
        return found != content.joints.end() && found->kind == JointKind::Revolute;
    };
    for (LevelJoint& joint : content.joints) {
        place(joint, placement,
              joint.kind == JointKind::Gear && isRevolute(joint.jointA) != isRevolute(joint.jointB));
        joint.anchorB.x *= signOf(placement);
        if (joint.bodyA.empty())
            continue;
        joint.anchorA.x *= signOf(placement);
        joint.axis.x *= signOf(placement);
    }
    for (LevelMarker& marker : content.markers) {
        marker.position = placement(marker.position);
        marker.angle = placement.angle + signOf(placement) * marker.angle;
        for (Vec2& point : marker.outline)
            point = placement(point);
    }
}

} // namespace boxwright
