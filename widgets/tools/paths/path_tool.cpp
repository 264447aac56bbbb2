#include "widgets/tools/paths/path_tool.h"

#include "core/document/paths/path_edits.h"
#include "widgets/tools/drag.h"

namespace boxwright {
namespace {

bool hasKeys(const Body& body, std::size_t least) {
    return body.path && body.path->keys.size() >= least;
}

Node lastNodeOf(const Body& body) {
    return hasKeys(body, 1)
               ? Node{body.position + body.path->keys.back().offset, {}, body.path->keys.back().out}
               : Node{body.position, {}, {}};
}

bool closes(const Body& body, Vec2 point, double reach) {
    return hasKeys(body, 2) && distance(point, body.position + body.path->keys.front().offset) <= reach;
}

} // namespace

const Body* PathTool::subject() const {
    const std::set<ItemId>& bodies = session().selection().items;
    return bodies.size() == 1 ? findBody(session().document(), *bodies.begin()) : nullptr;
}

Snapped PathTool::aim(const Pointer& pointer) const {
    const Body* body = subject();
    if (!body)
        return {pointer.position};
    if (closes(*body, pointer.position, reach()))
        return {body->position + body->path->keys.front().offset, SnapKind::Point};
    // The offset snaps rather than the position, so that a level path stays level whatever the body's height.
    const Snapped offset = snapToLattice(editor(), {pointer.position - body->position, pointer.modifiers});
    const Vec2 point = body->position + offset.point;
    return pointer.shift() ? Snapped{snapDirection(lastNodeOf(*body).point, point)}
                           : Snapped{point, offset.kind};
}

std::unique_ptr<Gesture> PathTool::press(const Pointer& pointer) {
    const Body* body = subject();
    if (!body) {
        if (const std::vector<Pick> picks = editor().scene.pickAt(pointer.position, reach());
            !picks.empty()) {
            session().select(Selection::of(picks.front().body()));
            if (!subject())
                emit session().notice(
                    tr("Only a body can follow a path. Open a prefab to give its bodies one."));
        }
        return nullptr;
    }
    const Vec2 point = aim(pointer).point;
    if (closes(*body, point, 1e-6)) {
        session().edit(tr("Close Loop"), closeLoops);
        m_done();
        return nullptr;
    }
    hideTarget();
    const auto adding = [id = body->id, point](Vec2 handle) -> Edit {
        return [=](EditState& state) { appendKey(state, id, point, handle); };
    };
    return std::make_unique<Drag>(
        editor(), pointer,
        Drag::Behavior{tr("Add Key"), tr("Drag to shape the curve · Esc cancels"),
                       [=](const Pointer& to) { return Drag::Step{adding(to.position - point)}; },
                       [this, adding] { session().edit(tr("Add Key"), adding({})); }});
}

std::unique_ptr<Gesture> PathTool::doubleClick(const Pointer& pointer) {
    if (!subject() || distance(aim(pointer).point, lastNodeOf(*subject()).point) > reach())
        return press(pointer);
    m_done();
    return nullptr;
}

void PathTool::paint(Overlay& overlay) const {
    const Body* body = subject();
    if (!body || !target())
        return;
    overlay.contour({{lastNodeOf(*body), {target()->point, {}, {}}}, false}, theme().accent, Qt::transparent,
                    Qt::DashLine);
    const SceneItem& entry = *editor().scene.find(body->id);
    for (std::size_t i = 0; i < entry.item->shapes().size(); ++i)
        overlay.path(entry.path(i), transformOf(target()->point, body->angle, body->mirrored),
                     withAlpha(theme().accent, 120));
    DrawingTool::paint(overlay);
}

QString PathTool::hint() const {
    if (!subject())
        return tr("Click the body that should move");
    return tr("Click where it goes next, drag for a curve · Click the first key for a loop · Enter ends · "
              "Backspace drops the selected key · Shift locks to 15°");
}

} // namespace boxwright
