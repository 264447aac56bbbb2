#include "widgets/tools/drawing/drawing_tool.h"

#include "core/document/edits/bodies.h"

namespace boxwright {

void DrawingTool::hover(const std::optional<Pointer>& pointer) {
    m_target = pointer ? std::optional(aim(*pointer)) : std::nullopt;
}

void DrawingTool::paint(Overlay& overlay) const {
    if (m_target)
        paintSnapMark(overlay, *m_target);
}

Edit DrawingTool::placing(Geometry geometry, const QString& name) const {
    return [geometry = std::move(geometry), name, options = editor().options()](EditState& state) {
        Shape shape;
        shape.geometry = geometry;
        if (findMaterial(state.document, options.material))
            shape.material = options.material;
        if (options.drawAs == DrawAs::IntoSelection && state.selection.bodies.size() == 1) {
            const BodyId body = *state.selection.bodies.begin();
            state.selection = Selection::of(addShape(state.document, {body}, shape));
            return;
        }
        Body body;
        body.name = name.toStdString();
        // A line has no mass to be dynamic with.
        body.type =
            options.drawAs == DrawAs::Dynamic && hasArea(geometry) ? BodyType::Dynamic : BodyType::Static;
        body.terrain = body.type == BodyType::Static;
        addBodyAround(state, body, shape);
    };
}

} // namespace boxwright
