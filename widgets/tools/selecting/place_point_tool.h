// Places the selected body's origin, the pivot of the transform box, or a frame's named point, with one
// click.
#pragma once
#include "widgets/tools/drawing/drawing_tool.h"

namespace boxwright {

class PlacePointTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(PlacePointTool)
public:
    enum class Places { Origin, Pivot, FramePoint };

    /// `done` is called after the click.
    PlacePointTool(Editor& editor, Places places, std::function<void()> done)
        : DrawingTool(editor), m_places(places), m_done(std::move(done)) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    QString hint() const override;

private:
    Places m_places;
    std::function<void()> m_done;
};

} // namespace boxwright
