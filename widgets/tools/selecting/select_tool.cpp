#include "widgets/tools/selecting/select_tool.h"

#include "core/document/edits/groups.h"
#include "core/document/frames/frame_edits.h"
#include "core/document/joints/joints.h"
#include "widgets/canvas/overlays/frame_painter.h"
#include "widgets/common/qt_types.h"
#include "widgets/frames/attack_arrows.h"
#include "widgets/joints/joint_handles.h"
#include "widgets/tools/selecting/transform_box.h"
#include "widgets/tools/snapping.h"

namespace boxwright {
namespace {

bool holds(const Selection& selection, const Selection& item) {
    return std::ranges::includes(selection.items, item.items) &&
           std::ranges::includes(selection.shapes, item.shapes) &&
           std::ranges::includes(selection.images, item.images);
}

/// Null unless a named point of the frame in focus is under the pointer.
std::unique_ptr<Gesture> dragFramePoint(Editor& editor, const Pointer& start) {
    const SceneItem* entry = animatedSubject(editor);
    for (const FramePoint& point : entry ? std::span(entry->shown->points) : std::span<const FramePoint>()) {
        if (distance(entry->transform(point.position), start.position) > editor.camera.meters(handleReach))
            continue;
        const auto step = [&editor, id = point.id](const Pointer& pointer) {
            const Snapped snapped = snapInFrame(editor, pointer);
            return Drag::Step{[=](EditState& state) { placeFramePoint(state, id, snapped.point); }, snapped};
        };
        return std::make_unique<Drag>(editor, start,
                                      Drag::Behavior{SelectTool::tr("Move Point"),
                                                     SelectTool::tr("Ctrl inverts snapping · Esc cancels"),
                                                     step});
    }
    return nullptr;
}

template <class Set>
void toggleIn(Set& set, const Set& items) {
    for (const auto& item : items)
        if (!set.insert(item).second)
            set.erase(item);
}

Selection toggled(Selection selection, const Selection& item) {
    if (!item.hasParts()) {
        toggleIn(selection.items, item.items);
        return {selection.items, {}, {}, {}};
    }
    toggleIn(selection.shapes, item.shapes);
    toggleIn(selection.images, item.images);
    return selection;
}

} // namespace

std::vector<Pick> SelectTool::candidatesAt(Vec2 point) const {
    const Selection& selection = session().selection();
    std::vector<Pick> candidates;
    for (Pick& pick : editor().scene.pickAt(point, editor().camera.meters(dragDistance))) {
        if (!editor().scene.alone() && (!selection.hasParts() || !selection.items.contains(pick.body())))
            pick.part = Selection::of(ItemId(pick.body()));
        // Between its shapes, a frame's picture is like empty canvas.
        else if (!pick.part.hasParts())
            continue;
        if (candidates.empty() || candidates.back().part != pick.part)
            candidates.push_back(std::move(pick));
    }
    return candidates;
}

/// A click takes an item's whole group. Once that is selected, or some of it, a click takes the item alone.
Selection SelectTool::withGroup(const Selection& picked, const Pointer& pointer) const {
    const Selection& before = session().selection();
    if (picked.hasParts() || pointer.alt())
        return picked;
    const std::set<ItemId> group = groupAround(session().document(), *picked.items.begin());
    const bool isInside = !before.empty() && std::ranges::includes(group, before.items);
    return isInside ? picked : Selection{group};
}

std::unique_ptr<Gesture> SelectTool::pressHandle(const Pointer& pointer) {
    if (auto gesture = dragFramePoint(editor(), pointer))
        return gesture;
    if (auto gesture = AttackArrows(editor()).press(pointer))
        return gesture;
    if (auto gesture = pointer.shift() ? nullptr : JointHandles(editor()).press(pointer))
        return gesture;
    const PointEditing points(editor());
    const PathEditing paths(editor());
    const auto onOutline = points.hitAt(pointer.position);
    const auto onPath = paths.hitAt(pointer.position);
    if (onOutline && onOutline->part != PointEditing::Hit::Part::Edge)
        return points.press(*onOutline, pointer);
    if (onPath && onPath->part != PathEditing::Hit::Part::Segment)
        return paths.press(*onPath, pointer);
    if (const auto box = TransformBox::of(editor()))
        if (const auto handle = box->handleAt(pointer.position))
            return box->drag(*handle, pointer);
    return onOutline ? points.press(*onOutline, pointer) : onPath ? paths.press(*onPath, pointer) : nullptr;
}

std::unique_ptr<Gesture> SelectTool::press(const Pointer& pointer) {
    hover(std::nullopt);
    if (auto gesture = pressHandle(pointer))
        return gesture;
    const Selection before = session().selection();
    const std::vector<Pick> candidates = candidatesAt(pointer.position);
    // A drag from an anchor is for the anchor, unless the body there is selected.
    if (const auto joint =
            before.hasParts() || pointer.shift() ? std::nullopt : anchorAt(editor(), pointer.position);
        joint && std::ranges::none_of(candidates, [&](const Pick& pick) { return holds(before, pick.part); }))
        return JointHandles(editor(), {*joint})
            .press(pointer, [this, part = candidates.empty() ? Selection() : candidates.front().part] {
                session().select(part);
            });
    // A click on a joint's sign is for the joint.
    std::optional<Selection> ofJoint;
    if (const auto joint = before.hasParts() ? std::nullopt : jointAt(editor(), pointer.position)) {
        ofJoint = Selection{.joints = pointer.shift() ? before.joints : std::set<JointId>()};
        toggleIn(ofJoint->joints, {*joint});
    }
    if (candidates.empty() && ofJoint)
        return boxSelect(pointer, *ofJoint);
    if (candidates.empty()) {
        Selection withoutPoints = before;
        withoutPoints.points.clear();
        withoutPoints.keys.clear();
        return boxSelect(pointer, pointer.shift()           ? before
                                  : withoutPoints != before ? withoutPoints
                                  : editor().scene.alone()  ? Selection::of(*editor().scene.alone())
                                                            : Selection());
    }
    if (const Pick& front = candidates.front(); front.actual != front.body()) {
        editor().part = {front.actual.text.substr(front.body().text.size() + 1), "", front.actualShape.text};
        emit editor().optionsChanged();
    }
    // A drag takes what is selected even from under something else, so that Alt+click is of use.
    const auto selected =
        std::ranges::find_if(candidates, [&](const Pick& pick) { return holds(before, pick.part); });
    const bool cycles = pointer.alt() && selected != candidates.end();
    const Selection clicked = withGroup(
        (cycles && selected + 1 != candidates.end() ? selected[1] : candidates.front()).part, pointer);
    const Selection onClick = pointer.shift() ? toggled(before, clicked) : clicked;
    const bool dragsSelected =
        selected != candidates.end() && (selected == candidates.begin() || !selected->isBackdrop);
    // With points showing, a drag on the fill boxes them, unless it is the way to move one shape among
    // several.
    const bool movesOneOfMany = before.points.empty() && !pointer.shift() && clicked.hasParts() &&
                                shapesIn(session().state(), {*clicked.items.begin()}).size() > 1;
    if (PointEditing(editor()).isActive() && !movesOneOfMany)
        return boxSelect(pointer, onClick);
    if (dragsSelected && !before.keys.empty() && !PathEditing(editor()).standsOnSelectedKey(selected->body()))
        session().select({before.items});
    if (!dragsSelected && candidates.front().isBackdrop)
        return boxSelect(pointer, onClick);
    if (!dragsSelected)
        session().select(onClick);
    const Vec2 anchor =
        anchorNear(dragsSelected ? selected->part : candidates.front().part, pointer.position);
    return dragSelection(editor(), pointer, anchor,
                         [this, chosen = ofJoint.value_or(onClick)] { session().select(chosen); });
}

std::unique_ptr<Gesture> SelectTool::boxSelect(const Pointer& pointer, Selection onClick) {
    const auto selectionFor = [this, adds = pointer.shift()](const Rect& area) {
        Selection selection = session().selection();
        if (const PointEditing points(editor()); points.isActive()) {
            if (!adds)
                selection.points.clear();
            selection.points.merge(points.pointsIn(area));
            return selection;
        }
        if (const auto& alone = editor().scene.alone()) {
            selection = Selection::of(*alone);
            for (const ShapeAddress& shape : shapesOf(session().state(), selection))
                if (editor().scene.boundsOf(Selection::of(shape)).overlaps(area))
                    selection.shapes.insert(shape);
            return selection;
        }
        Selection bodies{editor().scene.touching(area), {}, {}, {}};
        // A box that takes in no other body is for the keys of the selected ones.
        if (std::set<KeyAddress> keys = PathEditing(editor()).keysIn(area);
            !keys.empty() && std::ranges::includes(selection.items, bodies.items)) {
            if (adds)
                keys.merge(selection.keys);
            return Selection{selection.items, {}, {}, {}, keys};
        }
        if (adds)
            bodies.items.merge(selection.items);
        for (const Joint& joint : session().document().joints)
            if (const auto shown = placed(editor().scene, joint);
                shown && bodies.empty() && area.contains(shown->badge()))
                bodies.joints.insert(joint.id);
        return bodies;
    };
    return std::make_unique<BoxSelect>(editor(), pointer, selectionFor,
                                       [this, onClick = std::move(onClick)] { session().select(onClick); });
}

/// The item's corner nearest to where it was grabbed, or a circle's center.
Vec2 SelectTool::anchorNear(const Selection& item, Vec2 point) const {
    const Document& document = session().document();
    const Affine toWorld = editor().scene.find(*item.items.begin())->transform;
    std::vector<Vec2> corners;
    for (const ShapeAddress& address : shapesOf(session().state(), item)) {
        const Geometry& geometry = findShape(session().state(), address)->geometry;
        if (const auto* circle = std::get_if<Circle>(&geometry))
            corners.push_back(circle->center);
        else
            for (const Contour& contour : contoursOf(geometry))
                for (const Node& node : contour.nodes)
                    corners.push_back(node.point);
    }
    if (corners.empty())
        for (const ImageAddress& address : imagesOf(document, item))
            corners = editor().scene.cornersOf(*findImage(document, address));
    corners = transformed(std::move(corners), toWorld);
    return corners.empty()
               ? toWorld.origin
               : *std::ranges::min_element(corners, {}, [&](Vec2 corner) { return distance(corner, point); });
}

std::unique_ptr<Gesture> SelectTool::doubleClick(const Pointer& pointer) {
    if (pointer.shift() || pointer.alt())
        return press(pointer);
    const PointEditing points(editor());
    if (const auto hit = points.hitAt(pointer.position)) {
        points.doubleClick(*hit);
        return nullptr;
    }
    const std::vector<Pick> picks =
        editor().scene.pickAt(pointer.position, editor().camera.meters(dragDistance));
    // On the body itself, a double click is for its shape.
    const bool isOnSelected = !picks.empty() && session().selection().items.contains(picks.front().body());
    if (const auto hit = isOnSelected ? std::nullopt : PathEditing(editor()).hitAt(pointer.position)) {
        PathEditing(editor()).doubleClick(*hit);
        return nullptr;
    }
    if (picks.empty())
        return press(pointer);
    if (const Instance* instance = findInstance(session().document(), picks.front().body()))
        emit editor().prefabRequested(std::string(instance -> prefab));
    else
        session().select(picks.front().part);
    return nullptr;
}

void SelectTool::hover(const std::optional<Pointer>& pointer) {
    m_cursor = Qt::ArrowCursor;
    m_hoveredBody.reset();
    m_caption.reset();
    m_hoveredPoint = pointer ? PointEditing(editor()).hitAt(pointer->position) : std::nullopt;
    if (!pointer || m_hoveredPoint)
        return;
    const PathEditing paths(editor());
    const auto onPath = paths.hitAt(pointer->position);
    if (const auto joint = jointAt(editor(), pointer->position)) {
        m_caption = {pointer->position,
                     toQt(nameOf(session().document(), *session().document().joints.find(*joint)))};
        return;
    }
    const auto box = TransformBox::of(editor());
    const auto handle = box ? box->handleAt(pointer->position) : std::nullopt;
    if (onPath && (!handle || onPath->part != PathEditing::Hit::Part::Segment))
        m_caption = {pointer->position, paths.describe(*onPath)};
    else if (handle)
        m_cursor = box->cursorFor(*handle);
    else if (const std::vector<Pick> picks = candidatesAt(pointer->position); !picks.empty()) {
        m_hoveredBody = picks.front().body();
        if (!picks.front().part.hasParts())
            m_caption = {pointer->position, paths.describeDragOf(*m_hoveredBody)};
    }
}

bool SelectTool::takesKey(int key) const {
    return key >= Qt::Key_Left && key <= Qt::Key_Down && !session().selection().empty();
}

void SelectTool::pressKey(int key, Qt::KeyboardModifiers modifiers) {
    // Between Play and the start of the run, an arrow is meant for the game.
    if (editor().bakes.isAwaited())
        return;
    const double step = modifiers & Qt::ShiftModifier
                            ? editor().options().gridStep
                            : 1 / std::max(session().document().world.pixelsPerMeter, 0.01);
    const Vec2 direction = key == Qt::Key_Left    ? Vec2{-1, 0}
                           : key == Qt::Key_Right ? Vec2{1, 0}
                           : key == Qt::Key_Up    ? Vec2{0, 1}
                                                  : Vec2{0, -1};
    session().edit(tr("Nudge"), editor().transforming(Affine::shift(direction * step)));
}

void SelectTool::paintSteady(Overlay& overlay) const {
    PointEditing(editor()).paint(overlay);
}

void SelectTool::paint(Overlay& overlay) const {
    if (m_hoveredBody && !session().selection().items.contains(*m_hoveredBody))
        for (const SceneItem* entry : editor().scene.partsOrSelf(*m_hoveredBody))
            for (std::size_t i = 0; i < entry->item->shapes().size(); ++i)
                overlay.path(entry->path(i),
                             Affine::shift(editor().scene.offsetOf(*entry)) * entry->transform, theme().text);
    if (const auto box = TransformBox::of(editor()))
        box->paint(overlay);
    if (m_hoveredPoint)
        overlay.mark(m_hoveredPoint->position, Mark::Circle, theme().text, true,
                     m_hoveredPoint->part == PointEditing::Hit::Part::Edge ? 2 : 2.5);
    PathEditing(editor()).paintHandles(overlay);
    JointHandles(editor()).paint(overlay);
    AttackArrows(editor()).paint(overlay);
    if (m_caption && !m_caption->second.isEmpty())
        overlay.label(m_caption->first + Vec2{4, -22} / overlay.camera().zoom, m_caption->second,
                      theme().text);
}

QString SelectTool::hint() const {
    const Selection& selection = session().selection();
    const auto showsPoints = [this](const ShapeAddress& address) {
        return hasPoints(findShape(session().state(), address)->geometry);
    };
    if (std::ranges::any_of(selection.shapes, showsPoints))
        return tr(
            "Double-click an edge for a new point, a point for a curve · Alt+drag bends · A sets edges' "
            "material · Del removes · Esc leaves");
    if (!selection.joints.empty())
        return tr("Drag an anchor, the axis or a limit · Alt+drag parts the two anchors · Shift+click adds a "
                  "joint · Del removes");
    if (!selection.keys.empty())
        return tr("Drag a diamond to move its key · The round handle turns it · Alt+drag bends a segment · "
                  "Del removes · Esc goes back to the body");
    if (!selection.shapes.empty())
        return tr("Handles resize this shape · For points, use Body > Shape > Convert to Polygon · Esc goes "
                  "back to the body");
    if (selection.hasParts())
        return tr(
            "Drag moves this image on its body · Handles resize and turn it · Esc goes back to the body");
    if (!selection.empty())
        return tr(
            "Drag to move · Handles scale and turn · Double-click edits a shape · Shift+click toggles · "
            "Alt+click picks beneath");
    return tr("Click or drag a box to select · Wheel zooms · Middle-drag or Space-drag pans");
}

} // namespace boxwright
