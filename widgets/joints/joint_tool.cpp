#include "widgets/joints/joint_tool.h"

#include "core/document/joints/joint_edits.h"
#include "core/document/joints/joints.h"
#include "widgets/common/theme.h"
#include "widgets/joints/joint_handles.h"
#include "widgets/tools/drag.h"

namespace boxwright {

std::vector<ItemId> JointTool::bodiesAt(Vec2 point) const {
    std::vector<ItemId> bodies;
    for (const Pick& pick : editor().scene.pickAt(point, editor().camera.meters(dragDistance)))
        if (!pick.isBackdrop && editor().scene.find(pick.actual)->body() &&
            std::ranges::count(bodies, pick.actual) == 0)
            bodies.push_back(pick.actual);
    return bodies;
}

Edit JointTool::joining(Vec2 from, std::optional<Vec2> to, Vec2 fromAnchor, Vec2 toAnchor) const {
    const JointKind kind = editor().options().jointKind;
    const std::vector<ItemId> first = bodiesAt(from);
    const auto nth = [](const std::vector<ItemId>& bodies, std::size_t index) {
        return index < bodies.size() ? bodies[index] : ItemId();
    };
    const auto endOn = [&](const ItemId& body, Vec2 point) {
        return JointEnd{body, body.empty() ? point : editor().scene.find(body)->transform.inverse()(point)};
    };
    std::vector<ItemId> second = to ? bodiesAt(*to) : first;
    if (to)
        std::erase(second, nth(first, 0));
    JointEnd a = endOn(nth(first, to ? 0 : 1), fromAnchor);
    JointEnd b = endOn(nth(second, 0), toAnchor);
    Vec2 direction = toAnchor - fromAnchor;
    if (kind == JointKind::Wheel && !a.body.empty() &&
        (b.body.empty() ||
         isMoreLikeWheel(*editor().scene.find(a.body)->item, *editor().scene.find(b.body)->item)))
        std::swap(a, b);
    if (kind == JointKind::Wheel && !b.body.empty()) {
        // A wheel is held by its hub, and a drag to it says nothing about its suspension.
        const std::vector<Shape>& shapes = editor().scene.find(b.body)->item->shapes();
        if (const auto* circle = shapes.empty() ? nullptr : std::get_if<Circle>(&shapes.front().geometry))
            b.point = circle->center;
        direction = {};
    }
    return [=](EditState& state) { connectBodies(state, kind, a, b, direction); };
}

std::unique_ptr<Gesture> JointTool::press(const Pointer& pointer) {
    const Vec2 anchor = aim(pointer).point;
    hideTarget();
    // The joint just made can be adjusted at once, but a drag from its anchor starts the next one.
    const JointHandles handles(editor());
    const auto isOnAnchor = [&](const JointHandles::Handle& handle) {
        return handle.part <= JointHandles::Part::AnchorA &&
               distance(handle.position, pointer.position) <= 1.2 * reach();
    };
    if (auto gesture = std::ranges::any_of(handles.all(), isOnAnchor) ? nullptr : handles.press(pointer))
        return gesture;
    const auto step = [this, pointer, anchor](const Pointer& to) {
        const Snapped snapped = to.shift() ? Snapped{snapDirection(anchor, aim(to).point)} : aim(to);
        return Drag::Step{joining(pointer.position, to.position, anchor, snapped.point), snapped};
    };
    const auto click = [this, pointer, anchor] {
        session().edit(tr("Add Joint"), joining(pointer.position, std::nullopt, anchor, anchor));
    };
    return std::make_unique<Drag>(
        editor(), pointer,
        Drag::Behavior{
            tr("Add Joint"),
            tr("Let go on the other body, or in the open for the world · Shift locks to 15° · Esc cancels"),
            step, click});
}

void JointTool::paint(Overlay& overlay) const {
    const std::vector<ItemId> bodies = target() ? bodiesAt(target()->point) : std::vector<ItemId>();
    for (const ItemId& id : std::span(bodies).first(std::min<std::size_t>(bodies.size(), 2))) {
        const SceneItem& entry = *editor().scene.find(id);
        for (std::size_t i = 0; i < entry.item->shapes().size(); ++i)
            overlay.path(entry.path(i), entry.transform, theme().joint);
    }
    JointHandles(editor()).paint(overlay);
    DrawingTool::paint(overlay);
}

QString JointTool::hint() const {
    switch (editor().options().jointKind) {
    case JointKind::Gear: return tr("Drag from one hinged or sliding body to another · Box2D 3 has no gears");
    case JointKind::Pulley:
        return tr("Drag from one body to the other, then move the pulleys · Box2D 3 has no pulleys");
    case JointKind::Distance:
        return tr("Drag from one body to another, or to a point in the world · Rod, spring or rope is chosen "
                  "in the inspector");
    case JointKind::Prismatic:
        return tr(
            "Drag along the axis, from a body to another or into the open · Or click where two overlap");
    default:
        return tr("Click where two bodies overlap, or drag from one to the other · One body alone is pinned "
                  "to the world");
    }
}

} // namespace boxwright
