// Works the Frames panel.
#pragma once
#include "core/document/frames/animations.h"
#include "tests/support/window/driver.h"

namespace boxwright {

/// Also works the frame strip. Starts with the fighter's art on a body at (0, 3), in the animation "attack".
class Boxer : public Driver {
public:
    explicit Boxer(const QString& sheet = SOURCE_DIR "/samples/art/fighter.json") {
        dialogs().files = QStringList{sheet};
        key(Qt::Key_L, Qt::ControlModifier);
        accept("artDialog");
        QTest::keyClick(&widget("animations"), Qt::Key_End);
        window().canvas().setFocus();
    }

    /// Row -1 is that of the thumbnails.
    QPointF at(double frame, int row = -1) {
        const StripLayout& layout = window().strip().stripLayout();
        const auto whole = static_cast<std::size_t>(frame);
        return {layout.xOf(whole) + (frame - std::floor(frame)) * layout.widthOf(whole),
                row < 0 ? 20 : layout.yOf(row)};
    }

    void dragStrip(QPointF from, QPointF to, Modifiers modifiers = {}) {
        window().strip().setFocus();
        mouse(*window().strip().viewport(), QEvent::MouseButtonPress, from, modifiers);
        mouse(*window().strip().viewport(), QEvent::MouseMove, to, modifiers);
        mouse(*window().strip().viewport(), QEvent::MouseButtonRelease, to, modifiers);
    }

    void clickFrame(int frame, Modifiers modifiers = {}) {
        dragStrip(at(frame + 0.5), at(frame + 0.5), modifiers);
    }

    const std::vector<Frame>& frames() { return focusedAnimation(editor().session.state())->frames; }

    /// Of each frame's first shape; 0 for none.
    QList<double> rightEdges() {
        QList<double> edges;
        for (const Frame& frame : frames())
            edges << (frame.shapes.empty() ? 0 : boundsOf(frame.shapes[0].geometry, {}).high.x);
        return edges;
    }

    QList<int> milliseconds() {
        QList<int> all;
        for (const Frame& frame : frames())
            all << qRound(frame.duration * 1000);
        return all;
    }
};

} // namespace boxwright
