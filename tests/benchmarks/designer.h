// Works the whole window, at 1920 by 1080 pixels.
#pragma once
#include "app/window/main_window.h"

namespace boxwright {

class Designer {
public:
    Designer(Document level, Vec2 center, double zoom);

    Editor& editor() { return m_window.editor(); }

    MainWindow& window() { return m_window; }

    /// Until the level is baked and drawn.
    void settle();
    // These two include drawing the result.
    void mouse(QEvent::Type type, Vec2 point, bool isButtonDown = true);
    void trigger(const char* id);
    void nudge();
    /// To draw the canvas with nothing kept from before.
    double secondsForFrame();
    /// Prints the time from a small edit of the body until the preview shows the start.
    void comparePlay(const ItemId& body);

private:
    MainWindow m_window{std::make_unique<Dialogs>()};
};

} // namespace boxwright
