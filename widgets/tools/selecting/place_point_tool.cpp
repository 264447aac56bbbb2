#include "widgets/tools/selecting/place_point_tool.h"

#include "core/document/edits/bodies.h"
#include "core/document/frames/frame_edits.h"

namespace boxwright {

std::unique_ptr<Gesture> PlacePointTool::press(const Pointer& pointer) {
    const Vec2 point = (m_places == Places::FramePoint ? snapInFrame(editor(), pointer) : aim(pointer)).point;
    if (m_places == Places::Pivot)
        editor().pivot = point;
    else if (m_places == Places::FramePoint)
        session().edit(tr("Add Point"), [&](EditState& state) { placeFramePoint(state, {}, point); });
    else
        session().edit(tr("Move Origin"), [&](EditState& state) {
            for (const ItemId& id : state.selection.items)
                moveOrigin(state.document, id, point);
        });
    m_done();
    return nullptr;
}

QString PlacePointTool::hint() const {
    if (m_places == Places::FramePoint)
        return tr("Click where the point should be, then name it in the inspector · Esc cancels");
    return m_places == Places::Pivot
               ? tr("Click where the selection should turn and flip about · Esc cancels")
               : tr("Click where the body's origin should be; its shapes stay · Esc cancels");
}

} // namespace boxwright
