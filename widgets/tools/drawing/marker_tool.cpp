#include "widgets/tools/drawing/marker_tool.h"

#include "core/document/edits/bodies.h"
#include "widgets/tools/drag.h"

namespace boxwright {

std::unique_ptr<Gesture> MarkerTool::press(const Pointer& pointer) {
    ProjectItem item = m_blank;
    item.name() = (m_blank.is<Note>() ? tr("Note")
                   : limitsCamera()   ? tr("Camera limits")
                                      : tr("Marker"))
                      .toStdString();
    item.position() = aim(pointer).point;
    hideTarget();
    const QString label = m_blank.is<Note>() ? tr("Add Note") : tr("Add Marker");
    const auto step = [this, item](const Pointer& to) {
        const Snapped snapped = snapToLattice(editor(), to);
        const Rect area = Rect::between(item.position(), snapped.point);
        if (std::min(area.size().x, area.size().y) < 0.01)
            return Drag::Step{{}, snapped};
        Shape shape;
        shape.id = {"area"};
        shape.geometry = Box{tidy(area.size()), area.center()};
        return Drag::Step{[=](EditState& state) { addItemAround(state, item, shape); }, snapped};
    };
    return std::make_unique<Drag>(
        editor(), pointer,
        Drag::Behavior{label, tr("Esc cancels"), step, [=, this] {
                           if (!limitsCamera())
                               session().edit(label, [&](EditState& state) { addItem(state, item); });
                       }});
}

QString MarkerTool::hint() const {
    if (limitsCamera())
        return tr("Drag the area that the game's view stays in · With several, it keeps to the player's");
    return m_blank.is<Note>()
               ? tr("Click to place a note, then type its text in the inspector · Notes are not exported")
               : tr("Click for a point, or drag for an area · The game finds it by name or tag");
}

} // namespace boxwright
