#include "widgets/tools/paths/path_editing.h"

#include "core/document/paths/key_edits.h"
#include "widgets/tools/selecting/transform_box.h"

namespace boxwright {
namespace {

using PathPart = PathEditing::Hit::Part;

/// Lets `change` work on the keys' handles as those of a contour.
void editHandles(EditState& state, const ItemId& id, const std::function<void(Contour&)>& change) {
    editBody(state.document, id, [&](Body& body) {
        Contour contour = contourOf(*body.path);
        change(contour);
        for (std::size_t i = 0; i < contour.nodes.size(); ++i) {
            body.path->keys[i].in = tidy(contour.nodes[i].in);
            body.path->keys[i].out = tidy(contour.nodes[i].out);
        }
    });
}

} // namespace

PathEditing::PathEditing(Editor& editor) : m_editor(editor) {
    const Selection& selection = editor.session.selection();
    for (const auto& entry : editor.playhead.curves())
        if (!selection.hasParts() && selection.items.contains(entry.first) && !editor.scene.alone())
            m_bodies.push_back(findBody(editor.session.document(), entry.first));
}

/// Handles show on the segments that meet a selected key.
template <class Visit>
void PathEditing::forEachHandle(Visit visit) const {
    const std::set<KeyAddress>& selected = m_editor.session.selection().keys;
    for (const Body* body : m_bodies)
        for (std::size_t i = 0; i + 1 < body->path->keys.size(); ++i) {
            if (!selected.contains({body->id, i}) && !selected.contains({body->id, i + 1}))
                continue;
            const Key& from = body->path->keys[i];
            const Key& to = body->path->keys[i + 1];
            if (from.out != Vec2{})
                visit(Hit{PathPart::OutHandle, {body->id, i}, body->position + from.offset + from.out},
                      body->position + from.offset);
            if (to.in != Vec2{})
                visit(Hit{PathPart::InHandle, {body->id, i + 1}, body->position + to.offset + to.in},
                      body->position + to.offset);
        }
}

std::optional<PathEditing::Hit> PathEditing::hitAt(Vec2 point) const {
    std::optional<Hit> best;
    double nearest = m_editor.camera.meters(handleReach);
    const auto offer = [&](const Hit& hit) {
        // Of keys in one spot, a selected one has the click.
        const bool winsTie = best && hit.position == best->position && hit.part == PathPart::Key &&
                             m_editor.session.selection().keys.contains(hit.key);
        if (distance(hit.position, point) >= nearest && !winsTie)
            return;
        nearest = distance(hit.position, point);
        best = hit;
    };
    for (const Body* body : m_bodies)
        for (std::size_t i = 0; i < body->path->keys.size(); ++i)
            offer({PathPart::Key, {body->id, i}, body->position + body->path->keys[i].offset});
    forEachHandle([&](const Hit& hit, Vec2) { offer(hit); });
    if (best)
        return best;
    for (const Body* body : m_bodies)
        if (const auto on = nearestOn(contourOf(*body->path), point - body->position))
            offer({PathPart::Segment, {body->id, on->edge}, body->position + on->point, on->t});
    return best;
}

std::set<KeyAddress> PathEditing::keysIn(const Rect& area) const {
    std::set<KeyAddress> keys;
    for (const Body* body : m_bodies)
        for (std::size_t i = 0; i < body->path->keys.size(); ++i)
            if (area.contains(body->position + body->path->keys[i].offset))
                keys.insert({body->id, i});
    return keys;
}

bool PathEditing::standsOnSelectedKey(const ItemId& id) const {
    return std::ranges::any_of(m_editor.session.selection().keys, [&](const KeyAddress& key) {
        return key.body == id && std::abs(timeOf(m_editor.session.document(), key) -
                                          m_editor.playhead.seconds()) < m_editor.playhead.stepSeconds() / 2;
    });
}

bool PathEditing::yieldsToBody(const Hit& hit) const {
    if (hit.part == PathPart::Segment)
        return true;
    return hit.part == PathPart::Key && !m_editor.session.selection().keys.contains(hit.key) &&
           distance(m_editor.scene.find(hit.key.body)->transform.origin, hit.position) <
               m_editor.camera.meters(handleReach);
}

QString PathEditing::describeDragOf(const ItemId& id) const {
    const Body* body = findBody(m_editor.session.document(), id);
    if (!body)
        return {};
    if (standsOnSelectedKey(id) || (m_editor.playhead.isAutoKeying() && !isDynamic(*body)))
        return tr("Drag moves the key at %1 s").arg(m_editor.playhead.seconds(), 0, 'f', 2);
    return body->path ? tr("Drag moves the body and its whole path") : QString();
}

QString PathEditing::describe(const Hit& hit) const {
    if (hit.part == PathPart::InHandle || hit.part == PathPart::OutHandle)
        return tr("Drag shapes the curve");
    if (hit.part == PathPart::Segment)
        return describeDragOf(hit.key.body) + '\n' + tr("Double-click adds a key · Alt+drag bends");
    if (yieldsToBody(hit))
        return describeDragOf(hit.key.body) + '\n' + tr("Click selects this key");
    return tr("Drag moves the key at %1 s").arg(timeOf(m_editor.session.document(), hit.key), 0, 'f', 2);
}

std::unique_ptr<Gesture> PathEditing::press(const Hit& hit, const Pointer& pointer) const {
    if (pointer.alt() || hit.part == PathPart::InHandle || hit.part == PathPart::OutHandle)
        return dragCurve(hit, pointer);
    Session& session = m_editor.session;
    Selection onClick = session.selection();
    const bool wasSelected = onClick.keys.contains(hit.key);
    if (!pointer.shift())
        onClick.keys.clear();
    if (pointer.shift() && wasSelected)
        onClick.keys.erase(hit.key);
    else
        onClick.keys.insert(hit.key);

    Vec2 anchor = hit.position;
    if (yieldsToBody(hit)) {
        anchor = m_editor.scene.find(hit.key.body)->transform.origin;
        if (!standsOnSelectedKey(hit.key.body))
            session.select({session.selection().items});
    } else if (!wasSelected) {
        session.select(onClick);
    }
    return dragSelection(m_editor, pointer, anchor, [&session, onClick] { session.select(onClick); });
}

std::unique_ptr<Gesture> PathEditing::dragCurve(const Hit& hit, const Pointer& start) const {
    const Vec2 origin = findBody(m_editor.session.document(), hit.key.body)->position;
    const auto step = [hit, start, origin](const Pointer& pointer) {
        return Drag::Step{[=](EditState& state) {
            editHandles(state, hit.key.body, [&](Contour& contour) {
                Node& node = contour.nodes[hit.key.index];
                const Vec2 handle = pointer.position - origin - node.point;
                if (hit.part == PathPart::Segment)
                    bendEdge(contour, hit.key.index, hit.t, pointer.position - start.position);
                else if (hit.part == PathPart::Key)
                    node.in = -(node.out = handle);
                else
                    moveHandle(node, hit.part == PathPart::InHandle ? &Node::in : &Node::out, handle,
                               !pointer.alt());
            });
            state.selection.keys.insert(hit.key);
        }};
    };
    return std::make_unique<Drag>(
        m_editor, start,
        Drag::Behavior{tr("Curve Path"), tr("Alt moves this handle alone · Esc cancels"), step});
}

void PathEditing::doubleClick(const Hit& hit) const {
    if (hit.part == PathPart::Key) {
        m_editor.session.edit(tr("Curve Path"), [&](EditState& state) {
            editHandles(state, hit.key.body, [&](Contour& contour) {
                if (Node& node = contour.nodes[hit.key.index]; node.isCurved())
                    node.in = node.out = {};
                else
                    smoothNode(contour, hit.key.index);
            });
        });
    }
    const PathCurve* curve = m_editor.playhead.curveOf(hit.key.body);
    if (hit.part != PathPart::Segment || !curve)
        return;
    // The step at which the body passes nearest, so that the new key lies on the path.
    const Vec2 offset = hit.position - findBody(m_editor.session.document(), hit.key.body)->position;
    const double from = curve->path().keys[hit.key.index].time;
    const double to = curve->path().keys[hit.key.index + 1].time;
    const double step = std::max(m_editor.playhead.stepSeconds(), (to - from) / 10000);
    const auto away = [&](double time) { return distance(curve->poseAtKeyTime(time).offset, offset); };
    double best = (from + to) / 2;
    for (int count = 1; from + (count + 0.5) * step < to; ++count)
        if (away(from + count * step) < away(best))
            best = from + count * step;
    const Document& document = m_editor.session.document();
    const double seconds =
        timebaseOf(document, *findBody(document, hit.key.body)->path).toTimeline(best + curve->path().phase);
    m_editor.session.edit(tr("Add Key"), [&](EditState& state) {
        state.selection.keys.clear();
        addKey(state, hit.key.body, seconds);
    });
}

void PathEditing::paintHandles(Overlay& overlay) const {
    forEachHandle([&](const Hit& handle, Vec2 key) {
        overlay.line(key, handle.position, theme().quietText);
        overlay.mark(handle.position, Mark::Circle, theme().text, false, 3);
    });
}

} // namespace boxwright
