// The drags in the frame strip that change the animation: of a bar's end, of a frame's edge, and of its move.
#pragma once

#include "widgets/frames/strip_layout.h"

#include <QString>

namespace boxwright {

struct StripDrag {
    QString label; ///< For the undo step.
    /// The edit with the pointer there.
    std::function<Edit(const StripLayout& layout, QPointF pointer, Qt::KeyboardModifiers modifiers)> editAt;
};

/// What a drag from this point would do, if it would do one of these.
std::optional<StripDrag> stripDragAt(const StripLayout& layout, const EditState& state, QPointF point);

} // namespace boxwright
