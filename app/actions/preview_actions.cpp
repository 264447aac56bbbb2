#include "app/actions/actions.h"

namespace boxwright {

void addPreviewActions(MainWindow& window) {
    ActionList& actions = window.commands();
    Preview& preview = window.preview();
    actions.add({"preview.play", actionText("&Play or Stop"), "F5", "play", [&] {
                     // This also enters whatever is being typed in a field.
                     window.canvas().setFocus();
                     if (preview.isRunning())
                         preview.stop();
                     else
                         preview.play();
                 }});
    actions.add({"preview.pause", actionText("P&ause"), "F7", "pause",
                 [&] { preview.setPaused(!preview.isPaused()); }, [&] { return preview.isRunning(); },
                 [&] { return preview.isPaused(); }});
    actions.add({"preview.step", actionText("&Step"), "F8", "step", [&] { preview.step(); }});
}

} // namespace boxwright
