// The Frames dock's content: the animation, the scope of edits and the role to draw in, over the strip.
#pragma once

#include "widgets/commands/action_list.h"
#include "widgets/frames/frame_strip.h"

namespace boxwright {

class FramesPanel : public QWidget {
    Q_OBJECT
public:
    /// Its buttons are the "frame." and "animation." actions, which must be registered.
    FramesPanel(Editor& editor, const ActionList& actions, FrameStrip* strip);
};

} // namespace boxwright
