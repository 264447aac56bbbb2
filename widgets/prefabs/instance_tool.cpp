#include "widgets/prefabs/instance_tool.h"

#include "core/document/frames/animations.h"
#include "core/document/prefabs/instances.h"
#include "core/document/prefabs/prefab_edits.h"
#include "widgets/common/theme.h"

namespace boxwright {

std::unique_ptr<Gesture> InstanceTool::press(const Pointer& pointer) {
    m_placement.position = aim(pointer).point;
    session().edit(tr("Place Instance"), [this](EditState& state) {
        placeInstance(state, editor().options().prefab, m_placement);
    });
    return nullptr;
}

void InstanceTool::pressKey(int key, Qt::KeyboardModifiers modifiers) {
    if (key == Qt::Key_X)
        m_placement.mirrored = !m_placement.mirrored;
    else
        m_placement.angle = tidyAngle(std::remainder(
            m_placement.angle + (modifiers & Qt::ShiftModifier ? 1 : -1) * std::numbers::pi / 2,
            2 * std::numbers::pi));
}

void InstanceTool::paint(Overlay& overlay) const {
    if (!target())
        return;
    Instance ghost;
    ghost.prefab = editor().options().prefab;
    std::tie(ghost.position, ghost.angle, ghost.mirrored) =
        std::tie(target()->point, m_placement.angle, m_placement.mirrored);
    for (const ProjectItem& part : partsOf(session().document(), ghost).items) {
        const ProjectItem shown = asShown({}, part);
        for (const Shape& shape : shown.shapes())
            for (const Contour& contour : contoursOf(shape.geometry))
                overlay.contour(transformed(contour, transformOf(part)), theme().accent);
    }
    DrawingTool::paint(overlay);
}

} // namespace boxwright
