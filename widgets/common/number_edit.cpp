#include "widgets/common/number_edit.h"

#include "widgets/common/controls.h"

#include <QFocusEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QTimer>

#include <utility>

namespace boxwright {

NumberEdit::NumberEdit() {
    setMinimumWidth(40);
    connect(this, &QLineEdit::editingFinished, this, &NumberEdit::submit);
}

void NumberEdit::setValue(std::optional<double> value, const QString& placeholder) {
    m_value = value;
    setPlaceholderText(placeholder);
    if (!isModified())
        showValue();
}

void NumberEdit::showValue() {
    const QString shown = m_value ? m_unit.format(*m_value) : QString();
    setModified(false);
    if (shown == text())
        return;
    setText(shown);
    setCursorPosition(0);
}

void NumberEdit::submit() {
    if (!isModified())
        return;
    const QString typed = text().trimmed();
    showValue();
    const std::optional<double> factor =
        typed.startsWith('/') || typed.startsWith('*') ? evaluate('1' + typed) : std::nullopt;
    if (typed.isEmpty())
        emit cleared();
    else if (factor && m_value)
        emit entered(std::round(*m_value * *factor * 1e9) / 1e9);
    else if (factor)
        emit scaled(*factor);
    else if (const auto value = m_unit.parse(typed))
        emit entered(*value);
    else
        emit refused(tr("\"%1\" is not a number. Type one such as 1.5, 1,5, 2*0.75 or /1.2.").arg(typed));
}

void NumberEdit::stepBy(int steps) {
    submit();
    if (const auto from = m_value ? m_value : m_fallback)
        emit entered(std::round((*from + steps * m_unit.step) * 1e9) / 1e9);
}

bool NumberEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        // With nothing typed, undo belongs to the document.
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
            return false;
        if (key->key() == Qt::Key_Escape)
            event->accept();
    }
    return QLineEdit::event(event);
}

void NumberEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return stepBy(key == Qt::Key_Up ? 1 : -1);
    if (key == Qt::Key_Escape)
        showValue();
    QLineEdit::keyPressEvent(event);
    // The next letter is then a shortcut again.
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter)
        clearFocus();
}

void NumberEdit::wheelEvent(QWheelEvent* event) {
    if (hasFocus() && event->angleDelta().y() != 0)
        stepBy(event->angleDelta().y() > 0 ? 1 : -1);
    else
        event->ignore();
}

void NumberEdit::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, this, &QLineEdit::selectAll);
}

ScrubLabel::ScrubLabel(const QString& text) : QLabel(text) {
    withLook("quiet", this)->setTextFormat(Qt::PlainText);
}

void ScrubLabel::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        m_start = event->globalPosition();
}

void ScrubLabel::mouseMoveEvent(QMouseEvent* event) {
    constexpr double pixelsPerStep = 10;
    if (!m_start)
        return;
    const QPointF moved = (event->globalPosition() - *m_start) / pixelsPerStep;
    const double size = event->modifiers() & Qt::ShiftModifier ? 0.1 : 1;
    const bool isSideways = std::abs(moved.x()) >= std::abs(moved.y());
    emit scrubbed(isSideways ? QPointF(std::round(moved.x()) * size, 0)
                             : QPointF(0, -std::round(moved.y()) * size));
}

void ScrubLabel::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(m_start, std::nullopt))
        emit released();
}

} // namespace boxwright

#include "moc_number_edit.cpp"
