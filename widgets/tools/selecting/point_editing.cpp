#include "widgets/tools/selecting/point_editing.h"

#include "core/document/edits/points.h"
#include "widgets/tools/selecting/transform_box.h"

namespace boxwright {

using OutlinePart = PointEditing::Hit::Part;

namespace {

/// It holds the point and its two handles.
Rect reachOf(const Node& node) {
    Rect reach = Rect::between(node.point + node.in, node.point + node.out);
    reach.include(node.point);
    return reach;
}

} // namespace

PointEditing::PointEditing(Editor& editor) : m_editor(editor) {
    const EditState& state = editor.session.state();
    for (const ShapeAddress& address : editor.session.selection().shapes)
        if (hasPoints(findShape(state, address)->geometry))
            m_shapes.emplace_back(address, worldContours(state, address));
}

template <class Visit>
void PointEditing::forEachNode(Visit visit) const {
    for (const auto& [shape, contours] : m_shapes)
        for (PointAddress address{shape}; address.contour < contours.size(); ++address.contour)
            for (address.node = 0; address.node < contours[address.contour].nodes.size(); ++address.node)
                visit(address, contours[address.contour].nodes[address.node]);
}

const Contour& PointEditing::contourOf(const PointAddress& address) const {
    return std::ranges::find(m_shapes, address.shape, &std::pair<ShapeAddress, Contours>::first)
        ->second[address.contour];
}

/// Handles show on the edges that meet a selected point.
bool PointEditing::showsHandle(const PointAddress& address, OutlinePart part) const {
    const Contour& contour = contourOf(address);
    const Node& node = contour.nodes[address.node];
    if ((part == OutlinePart::InHandle ? node.in : node.out) == Vec2{})
        return false;
    const std::set<PointAddress>& selected = m_editor.session.selection().points;
    return selected.contains(address) ||
           selected.contains(
               {address.shape, address.contour,
                part == OutlinePart::InHandle ? contour.before(address.node) : contour.after(address.node)});
}

std::optional<PointEditing::Hit> PointEditing::hitAt(Vec2 point) const {
    std::optional<Hit> best;
    double nearest = m_editor.camera.meters(handleReach);
    const auto offer = [&](OutlinePart part, const PointAddress& address, Vec2 position, double t) {
        if (distance(position, point) >= nearest)
            return;
        nearest = distance(position, point);
        best = {part, address, position, t};
    };
    const Rect near = Rect{point, point}.grown(nearest);
    forEachNode([&](const PointAddress& address, const Node& node) {
        if (!reachOf(node).overlaps(near))
            return;
        offer(OutlinePart::Point, address, node.point, 0);
        if (showsHandle(address, OutlinePart::InHandle))
            offer(OutlinePart::InHandle, address, node.point + node.in, 0);
        if (showsHandle(address, OutlinePart::OutHandle))
            offer(OutlinePart::OutHandle, address, node.point + node.out, 0);
    });
    if (best)
        return best;
    for (const auto& [shape, contours] : m_shapes)
        for (std::size_t i = 0; i < contours.size(); ++i)
            if (const auto on = nearestOn(contours[i], point, nearest))
                offer(OutlinePart::Edge, {shape, i, on->edge}, on->point, on->t);
    return best;
}

std::set<PointAddress> PointEditing::pointsIn(const Rect& area) const {
    std::set<PointAddress> points;
    forEachNode([&](const PointAddress& address, const Node& node) {
        if (area.contains(node.point))
            points.insert(address);
    });
    return points;
}

std::unique_ptr<Gesture> PointEditing::press(const Hit& hit, const Pointer& pointer) const {
    if (hit.part == OutlinePart::Edge && pointer.alt())
        return bendEdge(hit, pointer);
    if (hit.part != OutlinePart::Edge && (hit.part != OutlinePart::Point || pointer.alt()))
        return dragHandle(hit, pointer);

    const Contour& contour = contourOf(hit.address);
    std::set<PointAddress> pressed{hit.address};
    if (hit.part == OutlinePart::Edge)
        pressed.insert({hit.address.shape, hit.address.contour, contour.after(hit.address.node)});
    Session& session = m_editor.session;
    Selection now = session.selection();
    Selection onClick = now;
    const bool wasSelected = std::ranges::includes(now.points, pressed);
    if (!wasSelected && !pointer.shift())
        now.points.clear();
    now.points.insert(pressed.begin(), pressed.end());
    if (pointer.shift() && wasSelected)
        std::erase_if(onClick.points, [&](const PointAddress& point) { return pressed.contains(point); });
    else
        onClick.points = pointer.shift() ? now.points : pressed;
    session.select(now);
    return dragSelection(m_editor, pointer, contour.nodes[hit.address.node].point,
                         [&session, onClick] { session.select(onClick); });
}

std::unique_ptr<Gesture> PointEditing::dragHandle(const Hit& hit, const Pointer& start) const {
    const Node original = contourOf(hit.address).nodes[hit.address.node];
    const auto step = [hit, original](const Pointer& pointer) {
        const Vec2 handle =
            (pointer.shift() ? snapDirection(original.point, pointer.position) : pointer.position) -
            original.point;

        return Drag::Step{[=](EditState& state) {
            const Vec2 local = transformOf(state.document, hit.address.shape.scope).inverse().linear(handle);
            state.selection.points.insert(hit.address);
            editContours(state, hit.address.shape, [&](Contours& contours) {
                Node& node = contours[hit.address.contour].nodes[hit.address.node];
                if (hit.part == OutlinePart::Point)
                    node.in = -(node.out = local);
                else
                    moveHandle(node, hit.part == OutlinePart::InHandle ? &Node::in : &Node::out, local,
                               !pointer.alt());
            });
        }};
    };
    return std::make_unique<Drag>(
        m_editor, start,
        Drag::Behavior{tr("Shape Curve"),
                       tr("Alt moves this handle alone · Shift locks to 15° · Esc cancels"), step});
}

std::unique_ptr<Gesture> PointEditing::bendEdge(const Hit& hit, const Pointer& start) const {
    const auto step = [hit, start](const Pointer& pointer) {
        return Drag::Step{[=](EditState& state) {
            const Vec2 offset = transformOf(state.document, hit.address.shape.scope)
                                    .inverse()
                                    .linear(pointer.position - start.position);
            editContours(state, hit.address.shape, [&](Contours& contours) {
                boxwright::bendEdge(contours[hit.address.contour], hit.address.node, hit.t, offset);
            });
            state.selection.points = {hit.address};
        }};
    };
    return std::make_unique<Drag>(m_editor, start, Drag::Behavior{tr("Bend Edge"), tr("Esc cancels"), step});
}

void PointEditing::doubleClick(const Hit& hit) const {
    const PointAddress& address = hit.address;
    if (hit.part == OutlinePart::Edge) {
        m_editor.session.edit(tr("Insert Point"), [&](EditState& state) {
            insertPoint(state, address.shape, address.contour,
                        {address.node, hit.t,
                         transformOf(state.document, address.shape.scope).inverse()(hit.position)});
        });
    } else if (hit.part == OutlinePart::Point) {
        const bool isCurved = contourOf(address).nodes[address.node].isCurved();
        m_editor.session.edit(isCurved ? tr("Make Corner") : tr("Make Smooth"), [&](EditState& state) {
            state.selection.points = {address};
            (isCurved ? makePointsCorners : makePointsSmooth)(state);
        });
    }
}

void PointEditing::paint(Overlay& overlay) const {
    const QColor accent = theme().accent;
    const std::set<PointAddress>& selected = m_editor.session.selection().points;
    const Rect view = overlay.camera().visible().grown(overlay.camera().meters(handleReach));
    const double markWidth = overlay.camera().meters(7);
    std::optional<Vec2> lastMarked;
    forEachNode([&](const PointAddress& address, const Node& node) {
        // Marks that overlap would only hide the outline.
        const bool isCrowded = lastMarked && distance(*lastMarked, node.point) < markWidth;
        if (!reachOf(node).overlaps(view) || (isCrowded && !selected.contains(address)))
            return;
        lastMarked = node.point;
        for (const auto& [part, handle] :
             {std::pair(OutlinePart::InHandle, node.in), std::pair(OutlinePart::OutHandle, node.out)}) {
            if (!showsHandle(address, part))
                continue;
            overlay.line(node.point, node.point + handle, theme().quietText);
            overlay.mark(node.point + handle, Mark::Circle, theme().text, false, 3);
        }
        overlay.mark(node.point, isSmooth(node) ? Mark::Circle : Mark::Square, accent,
                     selected.contains(address));
    });
}

} // namespace boxwright
