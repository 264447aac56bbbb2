#include "widgets/materials/edge_brush.h"

#include "core/document/edits/materials.h"
#include "core/document/edits/points.h"
#include "widgets/common/qt_types.h"
#include "widgets/tools/drag.h"

namespace boxwright {
namespace {

/// The nearest edge of a solid shape within reach, by its first point. Unless `takesEnds`, being beside an
/// end of it does not count, so that brushing up to a corner leaves the next edge alone.
std::optional<PointAddress> edgeAt(const Editor& editor, Vec2 point, bool takesEnds) {
    const EditState& state = editor.session.state();
    const double reach = editor.camera.meters(handleReach);
    double nearest = reach;
    std::optional<PointAddress> found;
    for (const SceneItem* entry : editor.scene.within(Rect{point, point}.grown(reach))) {
        if (entry->isLocked || !findBody(state.document, entry->item->id()))
            continue;
        for (const Shape& shape : entry->item->shapes()) {
            const auto* hills = std::get_if<Hills>(&shape.geometry);
            const ShapeAddress address{{entry->item->id()}, shape.id};
            const Contours contours = shape.role == Role::Solid && !(hills && hills->endless)
                                          ? worldContours(state, address)
                                          : Contours();
            for (std::size_t i = 0; i < contours.size(); ++i) {
                const auto near = nearestOn(contours[i], point, reach);
                if (!near || distance(near->point, point) > nearest)
                    continue;
                nearest = distance(near->point, point);
                const Cubic edge = contours[i].edge(near->edge);
                const bool isAtEnd =
                    std::min(distance(edge.from, near->point), distance(edge.to, near->point)) <
                    std::min(reach, distance(edge.from, edge.to) / 3);
                found = takesEnds || !isAtEnd ? std::optional(PointAddress{address, i, near->edge})
                                              : std::nullopt;
            }
        }
    }
    return found;
}

} // namespace

std::unique_ptr<Gesture> EdgeBrush::press(const Pointer& pointer) {
    m_hovered.reset();
    const std::string material =
        !pointer.alt() && findMaterial(session().document(), editor().options().material)
            ? editor().options().material
            : "";
    const auto step = [this, material, last = pointer.position,
                       edges = std::set<PointAddress>()](const Pointer& to) mutable {
        const int samples =
            1 + static_cast<int>(std::min(distance(last, to.position) * editor().camera.zoom / 2, 500.0));
        for (int i = 0; i <= samples; ++i)
            if (const auto edge = edgeAt(editor(), lerp(last, to.position, 1.0 * i / samples), false))
                edges.insert(*edge);
        last = to.position;
        return Drag::Step{[=](EditState& state) { setEdgeMaterial(state, edges, material); }};
    };
    const auto click = [this, material, pointer] {
        if (const auto edge = edgeAt(editor(), pointer.position, true))
            session().edit(tr("Brush Edges"),
                           [&](EditState& state) { setEdgeMaterial(state, {*edge}, material); });
    };
    return std::make_unique<Drag>(editor(), pointer,
                                  Drag::Behavior{tr("Brush Edges"), tr("Esc cancels"), step, click});
}

void EdgeBrush::hover(const std::optional<Pointer>& pointer) {
    m_hovered.reset();
    if (const auto edge = pointer ? edgeAt(editor(), pointer->position, true) : std::nullopt) {
        const Contour contour = worldContours(session().state(), edge->shape)[edge->contour];
        m_hovered = {{contour.nodes[edge->node], contour.nodes[contour.after(edge->node)]}, false};
    }
}

void EdgeBrush::paint(Overlay& overlay) const {
    if (!m_hovered)
        return;
    overlay.contour(*m_hovered, theme().accent);
    for (const Node& node : m_hovered->nodes)
        overlay.mark(node.point, Mark::Circle, theme().accent, true, 3);
}

QString EdgeBrush::hint() const {
    const Material* material = findMaterial(session().document(), editor().options().material);
    return material ? tr("Click an edge, or drag along several, to make them %1 · Alt takes an edge's "
                         "material away")
                          .arg(isolated(nameOrId(*material)))
                    : tr("Choose a material in the palette first");
}

} // namespace boxwright
