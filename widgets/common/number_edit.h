// A text field for a number with a unit, and a label that changes one by dragging.
#pragma once
#include "widgets/common/number_text.h"

#include <QLabel>
#include <QLineEdit>

namespace boxwright {

class NumberEdit : public QLineEdit {
    Q_OBJECT
public:
    NumberEdit();

    void setUnit(DisplayUnit unit) { m_unit = std::move(unit); }

    const DisplayUnit& unit() const { return m_unit; }

    /// Without a value it shows the placeholder.
    void setValue(std::optional<double> value, const QString& placeholder = {});

    /// The arrow keys start from this when there is no value.
    void setFallback(std::optional<double> value) { m_fallback = value; }

signals:
    void entered(double value);
    /// "/1.2" or "*2" was typed while there was no one value to apply it to.
    void scaled(double factor);
    void cleared();
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void submit();
    void stepBy(int steps);
    void showValue();

    DisplayUnit m_unit;
    std::optional<double> m_value;
    std::optional<double> m_fallback;
};

class ScrubLabel : public QLabel {
    Q_OBJECT
public:
    explicit ScrubLabel(const QString& text);

signals:
    /// Steps since the drag began: x to the right, y up. Shift makes them finer.
    void scrubbed(QPointF steps);
    void released();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<QPointF> m_start;
};

} // namespace boxwright
