// The timeline dock's content: the transport controls over the tracks.
#pragma once
#include "widgets/commands/action_list.h"
#include "widgets/timeline/track_view.h"

namespace boxwright {

class TimelinePanel : public QWidget {
    Q_OBJECT
public:
    /// Its buttons are the "timeline.", "key.", "path." and "sequence." actions, which must be registered.
    TimelinePanel(Editor& editor, const ActionList& actions, TrackView* tracks);
};

} // namespace boxwright
