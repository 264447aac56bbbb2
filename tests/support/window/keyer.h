// Works the window's timeline by mouse.
#pragma once
#include "tests/support/window/driver.h"

namespace boxwright {

/// It goes by time and row. Row -1 is the ruler.
class Keyer : public Driver {
public:
    QPointF at(double seconds, int row) {
        const TrackLayout& layout = window().tracks().trackLayout();
        return {layout.xOf(seconds), row < 0 ? 10 : layout.yOf(row)};
    }

    void send(QEvent::Type type, QPointF pixel) { mouse(*window().tracks().viewport(), type, pixel); }

    void dragTracks(QPointF from, QPointF to, bool releases = true) {
        window().tracks().setFocus();
        send(QEvent::MouseButtonPress, from);
        send(QEvent::MouseMove, to);
        if (releases)
            send(QEvent::MouseButtonRelease, to);
    }

    void scrubTo(double seconds) { dragTracks(at(0.3, -1), at(seconds, -1)); }

    const Path& path() { return *body().path; }

    Vec2 shownAt() { return editor().scene.find(body().id)->transform.origin; }

    QList<double> times() {
        QList<double> all;
        for (const Key& entry : path().keys)
            all << entry.time + path().phase;
        return all;
    }

    /// A deck at (-6, 0) that goes to (-2, 0) in 2 s, then up to (-2, 2) in 1 s.
    void drawLift() {
        drawBox({-7, -0.25}, {-5, 0.25});
        key(Qt::Key_T);
        click({-2, 0});
        click({-2, 2});
        key(Qt::Key_Return);
    }

    /// The same, but it stops at the corner, and so is halfway there after 1 s.
    void drawStoppingLift() {
        drawLift();
        dragTracks(at(2, 0), at(2, 0));
        clickOn("path key.passes");
        key(Qt::Key_Escape);
    }
};

} // namespace boxwright
