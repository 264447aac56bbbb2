#include "widgets/joints/joint_handles.h"

#include "core/document/joints/joint_edits.h"
#include "core/document/joints/joints.h"
#include "widgets/common/theme.h"
#include "widgets/tools/drag.h"

namespace boxwright {

namespace {

using Part = JointHandles::Part;
constexpr double armPixels = 46;

/// From a hinge toward the middle of the body that it holds, or along that body if it is long, as a plank is.
Vec2 armOf(const SceneItem& held, Vec2 hinge) {
    const Vec2 toMiddle = held.bounds.center() - hinge;
    Rect own;
    for (const Shape& shape : held.item->shapes())
        own.include(boundsOf(shape.geometry, {}));
    const Vec2 size = own.isEmpty() ? Vec2() : own.size();
    if (std::max(size.x, size.y) <= 3 * std::min(size.x, size.y))
        return length(toMiddle) > 0.05 ? toMiddle : Vec2{1, 0};
    const Vec2 along = held.transform.linear(size.x > size.y ? Vec2{1, 0} : Vec2{0, 1});
    return dot(along, toMiddle) < -0.05 ? -along : along;
}

/// Where the arm of a revolute joint points when the joint's angle is 0.
double zeroDirection(const Editor& editor, const PlacedJoint& shown) {
    return angleOf(armOf(*editor.scene.find({shown.joint.bodyB}), shown.onB())) -
           (angleBetween(editor.session.document(), shown.joint) - shown.joint.referenceAngle);
}

void dragLimit(Joint& joint, bool isLower, double value) {
    double& lower = joint.hasAxis() ? joint.lowerTravel : joint.lowerAngle;
    double& upper = joint.hasAxis() ? joint.upperTravel : joint.upperAngle;
    if (isLower)
        lower = std::min(value, upper);
    else
        upper = std::max(value, lower);
}

Drag::Step stepOf(const Editor& editor, const JointHandles::Handle& handle, const PlacedJoint& shown,
                  double zero, const Pointer& pointer) {
    const auto changing = [&](std::function<void(Joint&)> change) -> Edit {
        return [id = handle.joint, change](EditState& state) { editJoint(state.document, id, change); };
    };
    const bool isLimit = handle.part == Part::Lower || handle.part == Part::Upper;
    const bool isLower = handle.part == Part::Lower;
    constexpr double degree = std::numbers::pi / 180;
    const auto rounded = [&](double angle) {
        return tidyAngle(pointer.shift() ? snapAngle(angle) : std::round(angle / degree) * degree);
    };
    if (handle.part == Part::Axis) {
        const double angle = rounded(angleOf(pointer.position - shown.onA()));
        return {changing([=](Joint& joint) {
                    joint.axis = tidy(shown.a.inverse().linear(rotated({1, 0}, angle)));
                }),
                {},
                editor.unit(Unit::Radians).format(angle)};
    }
    if (isLimit && !shown.joint.hasAxis()) {
        const double old = isLower ? shown.joint.lowerAngle : shown.joint.upperAngle;
        const double angle = rounded(
            old + std::remainder(angleOf(pointer.position - shown.onB()) - zero - old, 2 * std::numbers::pi));
        return {changing([=](Joint& joint) { dragLimit(joint, isLower, angle); }),
                {},
                editor.unit(Unit::Radians).format(angle)};
    }
    if (isLimit) {
        const double travel =
            snapToLattice(editor, {{dot(pointer.position - shown.onA(), shown.axis()), 0}, pointer.modifiers})
                .point.x;
        return {changing([=](Joint& joint) { dragLimit(joint, isLower, travel); }),
                {},
                editor.lengthText(travel)};
    }
    const Snapped snapped = snap(editor, pointer);
    const bool movesBoth = !pointer.alt() && distance(shown.onA(), shown.onB()) < editor.camera.meters(2);
    return {changing([=, part = handle.part](Joint& joint) {
                if (part == Part::GroundA || part == Part::GroundB)
                    (part == Part::GroundA ? joint.groundA : joint.groundB) = snapped.point;
                else if (part == Part::AnchorA || movesBoth)
                    joint.anchorA = tidy(shown.a.inverse()(snapped.point));
                if (part == Part::AnchorB)
                    joint.anchorB = tidy(shown.b.inverse()(snapped.point));
            }),
            snapped};
}

} // namespace

JointHandles::JointHandles(Editor& editor, const std::set<JointId>& joints) : m_editor(editor) {
    const double arm = editor.camera.meters(armPixels);
    for (const JointId& id : joints) {
        const auto shown = placed(editor.scene, *editor.session.document().joints.find(id));
        if (!shown || shown->joint.kind == JointKind::Gear)
            continue;
        const JointSettings& joint = shown->joint;
        const auto add = [&](Part part, Vec2 position) { m_handles.push_back({id, part, position}); };
        add(Part::AnchorB, shown->onB());
        add(Part::AnchorA, shown->onA());
        if (joint.kind == JointKind::Pulley) {
            add(Part::GroundA, joint.groundA);
            add(Part::GroundB, joint.groundB);
        }
        if (joint.hasAxis())
            add(Part::Axis,
                shown->onA() +
                    shown->axis() * std::max(arm, joint.limited ? joint.upperTravel + arm / 2 : 0));
        if (!joint.limited || !joint.isDrivable())
            continue;
        for (const auto& [part, travel, angle] :
             {std::tuple(Part::Lower, joint.lowerTravel, joint.lowerAngle),
              std::tuple(Part::Upper, joint.upperTravel, joint.upperAngle)})
            // Beside the axis, so that a limit of 0 is not under the anchor.
            add(part, joint.hasAxis()
                          ? shown->onA() + shown->axis() * travel +
                                leftOf(shown->axis()) * (arm * (part == Part::Lower ? -0.3 : 0.3))
                          : shown->onB() + rotated({arm, 0}, zeroDirection(editor, *shown) + angle));
    }
}

std::unique_ptr<Gesture> JointHandles::press(const Pointer& pointer,
                                             const std::function<void()>& otherClick) const {
    // Rounded, so that of two anchors in one spot B always has the press.
    const auto away = [&](const Handle& handle) {
        return std::round(distance(handle.position, pointer.position) * m_editor.camera.zoom / 2) * 2;
    };
    const auto nearest = std::ranges::min_element(m_handles, {}, away);
    if (nearest == m_handles.end() || away(*nearest) > handleReach)
        return nullptr;
    const PlacedJoint shown =
        *placed(m_editor.scene, *m_editor.session.document().joints.find(nearest->joint));
    const auto step = [&editor = m_editor, handle = *nearest, shown, zero = zeroDirection(m_editor, shown)](
                          const Pointer& to) { return stepOf(editor, handle, shown, zero, to); };
    const auto click = [&editor = m_editor, pointer, otherClick] {
        if (const auto joint = jointAt(editor, pointer.position))
            editor.session.select(Selection::of(*joint));
        else if (otherClick)
            otherClick();
    };
    return std::make_unique<Drag>(
        m_editor, pointer,
        Drag::Behavior{
            tr("Change Joint"),
            tr("Alt moves one anchor alone · Shift locks to 15° · Ctrl inverts snapping · Esc cancels"), step,
            click});
}

void JointHandles::paint(Overlay& overlay) const {
    const QColor accent = theme().accent;
    for (const Handle& handle : m_handles) {
        const PlacedJoint shown =
            *placed(m_editor.scene, *m_editor.session.document().joints.find(handle.joint));
        const JointSettings& joint = shown.joint;
        const bool isLimit = handle.part == Part::Lower || handle.part == Part::Upper;
        if (handle.part == Part::AnchorA && !joint.bodyA.empty())
            overlay.line(shown.a.origin, handle.position, withAlpha(accent, 90), Qt::DotLine);
        if (handle.part == Part::AnchorB)
            overlay.line(shown.b.origin, handle.position, withAlpha(accent, 90), Qt::DotLine);
        if (handle.part == Part::Axis)
            overlay.line(shown.onA(), handle.position, accent, Qt::DashLine);
        if (isLimit && joint.hasAxis())
            overlay.line(shown.onA() + shown.axis() * (handle.part == Part::Lower ? joint.lowerTravel
                                                                                  : joint.upperTravel),
                         handle.position, accent);
        if (handle.part == Part::Lower && !joint.hasAxis()) {
            constexpr int slices = 48;
            const double zero = zeroDirection(m_editor, shown);
            Ring sector{shown.onB()};
            for (int i = 0; i <= slices; ++i)
                sector.push_back(shown.onB() + rotated({overlay.camera().meters(armPixels), 0},
                                                       zero + std::lerp(joint.lowerAngle, joint.upperAngle,
                                                                        1.0 * i / slices)));
            overlay.contour(Contour::through(sector, true), accent, withAlpha(accent, 40));
        }
        overlay.mark(handle.position,
                     handle.part == Part::AnchorA ? Mark::Square
                     : isLimit                    ? Mark::Diamond
                                                  : Mark::Circle,
                     accent, handle.part != Part::AnchorA && handle.part != Part::Axis,
                     handle.part == Part::AnchorA ? 2 : 4);
    }
}

std::optional<JointId> anchorAt(const Editor& editor, Vec2 point) {
    for (const Joint& joint : editor.session.document().joints)
        if (const auto shown = joint.kind == JointKind::Gear ? std::nullopt : placed(editor.scene, joint);
            shown &&
            std::min(distance(shown->onA(), point), distance(shown->onB(), point)) <=
                editor.camera.meters(dragDistance + 1) &&
            !editor.scene.find({shown->joint.bodyB})->isLocked)
            return joint.id;
    return std::nullopt;
}

std::optional<JointId> jointAt(const Editor& editor, Vec2 point) {
    std::vector<JointId> found;
    for (const Joint& joint : editor.session.document().joints)
        if (const auto shown = placed(editor.scene, joint);
            shown && distance(shown->badge(), point) <= editor.camera.meters(handleReach) &&
            !editor.scene.find({shown->joint.bodyB})->isLocked)
            found.push_back(joint.id);
    if (found.empty())
        return std::nullopt;
    const auto selected = std::ranges::find_if(
        found, [&](const JointId& id) { return editor.session.selection().joints.contains(id); });
    return selected == found.end() || selected + 1 == found.end() ? found.front() : selected[1];
}

} // namespace boxwright
