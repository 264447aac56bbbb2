#include "widgets/joints/joint_painter.h"

#include "core/document/joints/joints.h"
#include "widgets/common/theme.h"

namespace boxwright {

namespace {

void paintSpring(Overlay& overlay, Vec2 from, Vec2 to, const QColor& color) {
    constexpr int bends = 12;
    const Vec2 side = leftOf(normalized(to - from)) * overlay.camera().meters(4);
    Ring points{from};
    for (int i = 0; i <= bends; ++i)
        points.push_back(lerp(from, to, 0.15 + 0.7 * i / bends) +
                         side * (i == 0 || i == bends ? 0 : i % 2 * 2 - 1));
    points.push_back(to);
    overlay.contour(Contour::through(points, false), color);
}

/// Each kind has its own sign, so that color is not the only one.
void paintBadge(Overlay& overlay, JointKind kind, Vec2 at, const QColor& color) {
    using enum JointKind;
    const bool isRound = kind == Revolute || kind == Wheel || kind == Gear || kind == Pulley;
    for (int tooth = 0; kind == Gear && tooth < 8; ++tooth)
        overlay.line(at, at + rotated({overlay.camera().meters(8), 0}, tooth * std::numbers::pi / 4), color);
    overlay.mark(at,
                 isRound                                                 ? Mark::Circle
                 : kind == Motor || kind == Friction || kind == Distance ? Mark::Diamond
                                                                         : Mark::Square,
                 color, false, kind == Distance ? 3.5 : 5);
    if (kind == Weld || kind == Friction)
        overlay.mark(at, Mark::Cross, color, false, 2.5);
    else if (kind != Distance)
        overlay.mark(at, kind == Wheel || kind == Motor ? Mark::Crosshair : Mark::Circle, color, true,
                     kind == Wheel || kind == Motor ? 4 : 1.2);
}

} // namespace

Vec2 PlacedJoint::badge() const {
    if (joint.kind == JointKind::Pulley)
        return joint.groundB;
    return joint.kind == JointKind::Distance || joint.kind == JointKind::Gear ? lerp(onA(), onB(), 0.5)
                                                                              : onB();
}

std::optional<PlacedJoint> placed(const Scene& scene, const Joint& joint) {
    PlacedJoint result{withBodies(scene.document(), joint), {}, {}};
    const SceneItem* a = scene.find({result.joint.bodyA});
    const SceneItem* b = scene.find({result.joint.bodyB});
    if (!b || (!a && !result.joint.bodyA.empty()) || scene.alone() || b->isHidden)
        return std::nullopt;
    result.a = a ? a->transform : Affine();
    result.b = b->transform;
    return result;
}

void paintJoint(Overlay& overlay, const PlacedJoint& placed, const QColor& color) {
    const JointSettings& joint = placed.joint;
    const Vec2 a = placed.onA();
    const Vec2 b = placed.onB();
    Rect bounds = Rect::between(a, b);
    if (joint.kind == JointKind::Pulley)
        bounds.include(Rect::between(joint.groundA, joint.groundB));
    const double pixel = overlay.camera().meters(1);
    if (!bounds.grown(40 * pixel).overlaps(overlay.camera().visible()))
        return;
    if (joint.kind == JointKind::Pulley) {
        overlay.contour(Contour::through(Ring{a, joint.groundA, joint.groundB, b}, false), color);
        paintBadge(overlay, joint.kind, joint.groundA, color);
    } else if (joint.kind == JointKind::Distance && joint.hasSpring())
        paintSpring(overlay, a, b, color);
    else if (joint.kind == JointKind::Distance || joint.kind == JointKind::Gear)
        overlay.line(a, b, color,
                     joint.kind == JointKind::Gear  ? Qt::DotLine
                     : joint.link == LinkMode::Rope ? Qt::DashLine
                                                    : Qt::SolidLine);
    else if (joint.kind != JointKind::Friction) {
        // Where B's anchor will be pulled to.
        const double travel = joint.hasAxis() ? dot(b - a, placed.axis()) : 0;
        const Vec2 target =
            a + placed.axis() * (joint.limited && joint.hasAxis()
                                     ? std::max(joint.lowerTravel, std::min(travel, joint.upperTravel))
                                     : travel);
        if (joint.hasAxis())
            overlay.line(
                joint.limited ? a + placed.axis() * joint.lowerTravel : target - placed.axis() * (20 * pixel),
                joint.limited ? a + placed.axis() * joint.upperTravel : target + placed.axis() * (20 * pixel),
                color);
        if (distance(b, target) > 3 * pixel) {
            overlay.line(b, target, theme().error, Qt::DashLine);
            overlay.mark(target, Mark::Cross, theme().error);
        }
    }
    if (joint.kind == JointKind::Distance || joint.kind == JointKind::Pulley)
        for (const Vec2 end : {a, b})
            overlay.mark(end, Mark::Circle, color, true, 2);
    if (pixel < 0.1)
        paintBadge(overlay, joint.kind, placed.badge(), color);
}

void paintJoints(Overlay& overlay, const Scene& scene, const std::set<JointId>& selected) {
    for (const Joint& joint : scene.document().joints)
        if (const auto shown = placed(scene, joint))
            paintJoint(overlay, *shown, selected.contains(joint.id) ? theme().accent : theme().joint);
    for (const SceneItem* entry : scene.annotatedWithin(overlay.camera().visible()))
        for (const Joint& joint : entry->joints)
            if (const auto shown = placed(scene, joint))
                paintJoint(overlay, *shown, withAlpha(theme().joint, 150));
}

} // namespace boxwright
