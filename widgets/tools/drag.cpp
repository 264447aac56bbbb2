#include "widgets/tools/drag.h"

namespace boxwright {

Drag::Drag(Editor& editor, const Pointer& start, Behavior behavior)
    : m_editor(editor), m_behavior(std::move(behavior)), m_start(start.position) {}

void Drag::move(const Pointer& pointer) {
    m_position = pointer.position;
    if (!m_step && distance(m_start, m_position) < m_editor.camera.meters(dragDistance))
        return;
    m_step = m_behavior.step(pointer);
    if (m_step->edit)
        m_editor.session.preview(m_step->edit);
    else
        m_editor.session.cancel();
}

void Drag::finish(const Pointer& pointer) {
    move(pointer);
    if (m_step)
        m_editor.session.commit(m_behavior.label);
    else if (m_behavior.click)
        m_behavior.click();
}

void Drag::cancel() {
    m_editor.session.cancel();
    if (m_behavior.undone)
        m_behavior.undone();
}

void Drag::paint(Overlay& overlay) const {
    if (!m_step)
        return;
    paintSnapMark(overlay, m_step->snapped);
    if (!m_step->readout.isEmpty())
        overlay.label(m_position, m_step->readout, theme().text);
}

BoxSelect::BoxSelect(Editor& editor, const Pointer& start, std::function<Selection(const Rect&)> selectionFor,
                     std::function<void()> click)
    : m_editor(editor), m_start(start.position), m_selectionFor(std::move(selectionFor)),
      m_click(std::move(click)) {}

void BoxSelect::move(const Pointer& pointer) {
    if (m_area || distance(m_start, pointer.position) >= m_editor.camera.meters(dragDistance))
        m_area = Rect::between(m_start, pointer.position);
}

void BoxSelect::finish(const Pointer& pointer) {
    move(pointer);
    if (m_area)
        m_editor.session.select(m_selectionFor(*m_area));
    else
        m_click();
}

void BoxSelect::paint(Overlay& overlay) const {
    if (m_area)
        overlay.contour(Contour::through(m_area->corners(), true), theme().accent,
                        withAlpha(theme().accent, 24));
}

} // namespace boxwright
