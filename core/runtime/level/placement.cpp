#include "core/runtime/level/placement.h"

#include <span>
#include <tuple>
#include <utility>

namespace boxwright {

namespace {

double signOf(const Placement& placement) {
    return placement.mirrored ? -1 : 1;
}

} // namespace

void place(LevelPath& path, const Placement& placement) {
    for (LevelKey& key : path.keys) {
        place(key, placement);
        for (Vec2& point : key.via)
            point = placement.linear(point);
        for (double& angle : key.viaAngles)
            angle *= signOf(placement);
    }
}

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

BodyStart startOf(const BodySettings& body, const Placement& placement) {
    return {placement(body.position), placement.angle + signOf(placement) * body.angle,
            placement.linear(body.velocity), signOf(placement) * body.angularVelocity,
            body.mirrored != placement.mirrored};
}

void place(BodySettings& body, const Placement& placement) {
    const BodyStart start = startOf(body, placement);
    std::tie(body.position, body.angle, body.velocity, body.angularVelocity, body.mirrored) =
        std::tie(start.position, start.angle, start.velocity, start.angularVelocity, start.mirrored);
}

void place(LevelInstance& instance, const Placement& placement) {
    instance.position = placement(instance.position);
    instance.angle = placement.angle + signOf(placement) * instance.angle;
    instance.mirrored = instance.mirrored != placement.mirrored;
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

void place(std::vector<LevelJoint>& joints, const Placement& placement) {
    const auto isRevolute = [&](const std::string& id) {
        const auto found = std::ranges::find(joints, id, &LevelJoint::id);
        return found != joints.end() && found->kind == JointKind::Revolute;
    };
    for (LevelJoint& joint : joints) {
        place(joint, placement,
              joint.kind == JointKind::Gear && isRevolute(joint.jointA) != isRevolute(joint.jointB));
        joint.anchorB.x *= signOf(placement);
        if (joint.bodyA.empty())
            continue;
        joint.anchorA.x *= signOf(placement);
        joint.axis.x *= signOf(placement);
    }
}

void place(LevelTrack& track, const Placement& placement) {
    for (TrackKey& key : placement.mirrored ? std::span(track.keys) : std::span<TrackKey>()) {
        std::string& text = key.value.text;
        if (track.key == "mirrored" && (text == "true" || text == "false"))
            text = text == "true" ? "false" : "true";
        else if (track.key == "motorSpin" && text != "0")
            text = text.starts_with('-') ? text.substr(1) : '-' + text;
    }
}

void place(LevelContent& content, const Placement& placement) {
    for (LevelSequence& sequence : content.sequences)
        for (LevelTrack& track : sequence.tracks)
            place(track, placement);
    for (LevelBody& body : content.bodies) {
        place(body, placement);
        if (body.path)
            place(*body.path, placement);
    }
    place(content.joints, placement);
    for (LevelInstance& instance : content.instances)
        place(instance, placement);
    for (LevelMarker& marker : content.markers) {
        marker.position = placement(marker.position);
        marker.angle = placement.angle + signOf(placement) * marker.angle;
        for (Vec2& point : marker.outline)
            point = placement(point);
    }
}

} // namespace boxwright
