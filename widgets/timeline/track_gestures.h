// What presses and double clicks do in the timeline. A pointer's position is in the view's pixels here.
#pragma once
#include "widgets/timeline/track_layout.h"
#include "widgets/tools/tool.h"

namespace boxwright {

class TrackGesture : public Gesture {
public:
    /// Null unless it is a rubber band.
    virtual QRectF band() const { return {}; }

    /// To show beside the pointer.
    virtual QString label() const { return {}; }

    /// The graph's ranges by their curves' names, which must not change under the pointer.
    virtual std::map<QString, Vec2> heldRanges() const { return {}; }
};

/// May return null.
std::unique_ptr<TrackGesture> pressTracks(Editor& editor, const TrackLayout& layout, const Pointer& pointer);
/// Goes to a key, or adds one.
void doubleClickTracks(Editor& editor, const TrackLayout& layout, const Pointer& pointer);
/// Or on the end of a sequence.
bool isOnStretchHandle(const Editor& editor, const TrackLayout& layout, QPointF point);

} // namespace boxwright
