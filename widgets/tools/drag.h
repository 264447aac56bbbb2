// A gesture that previews an edit from the starting snapshot at every move, and commits it as one undo step.
#pragma once
#include "widgets/tools/snapping.h"

namespace boxwright {

class Drag : public Gesture {
public:
    /// What the drag does with the pointer where it is now, and what shows beside the cursor.
    struct Step {
        Edit edit;
        Snapped snapped;
        QString readout;
    };

    struct Behavior {
        QString label; ///< For the undo step.
        QString hint;
        std::function<Step(const Pointer&)> step;
        std::function<void()> click; ///< If the button comes up before the pointer has left. May be empty.
        std::function<void()>
            undone; ///< On cancel, for what the steps changed outside the document. May be empty.
    };

    Drag(Editor& editor, const Pointer& start, Behavior behavior);

    void move(const Pointer& pointer) override;
    void finish(const Pointer& pointer) override;
    void cancel() override;
    void paint(Overlay& overlay) const override;

    QString hint() const override { return m_step ? m_behavior.hint : QString(); }

private:
    Editor& m_editor;
    Behavior m_behavior;
    Vec2 m_start;
    Vec2 m_position;
    std::optional<Step> m_step;
};

/// A rubber band, which selects what `selectionFor` gives for the area.
class BoxSelect : public Gesture {
public:
    BoxSelect(Editor& editor, const Pointer& start, std::function<Selection(const Rect&)> selectionFor,
              std::function<void()> click);

    void move(const Pointer& pointer) override;
    void finish(const Pointer& pointer) override;
    void paint(Overlay& overlay) const override;

private:
    Editor& m_editor;
    Vec2 m_start;
    std::optional<Rect> m_area;
    std::function<Selection(const Rect&)> m_selectionFor;
    std::function<void()> m_click;
};

} // namespace boxwright
