#include "widgets/tools/drawing/drawing_tool.h"

#include "core/document/edits/bodies.h"
#include "core/runtime/format/tables/level_fields.h"

namespace boxwright {

void DrawingTool::hover(const std::optional<Pointer>& pointer) {
    m_target = pointer ? std::optional(aim(*pointer)) : std::nullopt;
}

void DrawingTool::paint(Overlay& overlay) const {
    if (m_target)
        paintSnapMark(overlay, *m_target);
}

Edit DrawingTool::placing(Geometry geometry, const QString& name) const {
    return [geometry = std::move(geometry), name, options = editor().options(),
            alone = editor().scene.alone()](EditState& state) {
        Shape shape;
        shape.geometry = geometry;
        if (findMaterial(state.document, options.material))
            shape.material = options.material;
        if (alone || (options.drawAs == DrawAs::IntoSelection && state.selection.items.size() == 1)) {
            const ItemId body = alone ? *alone : *state.selection.items.begin();
            if (options.role != Role::Solid && isAnimated(*state.document.items.find(body))) {
                shape.role = options.role;
                shape.id = {std::string(optionsOf(Tag<Role>{})[static_cast<std::size_t>(options.role)].key)};
                shape.material.clear();
            }
            state.selection = Selection::of(addShape(state, {body}, shape));
            return;
        }
        if (const Layer& layer = layerCalled(state.document, state.currentLayer);
            !layer.visible || layer.locked)
            throw EditError(
                QCoreApplication::translate(
                    "Canvas", "The current layer is hidden or locked. Click another in the outliner.")
                    .toStdString());
        Body body;
        body.name = name.toStdString();
        // A line has no mass to be dynamic with, and hills are always meant as ground.
        body.type =
            options.drawAs == DrawAs::Dynamic && hasArea(geometry) && !std::holds_alternative<Hills>(geometry)
                ? BodyType::Dynamic
                : BodyType::Static;
        body.terrain = body.type == BodyType::Static;
        addItemAround(state, body, shape);
    };
}

} // namespace boxwright
