// Shows the selected keys' ease as a curve, whose two handles turn it into a Bézier ease.
#pragma once
#include "widgets/editor/session.h"

#include <QWidget>

namespace boxwright {

class EaseCurve : public QWidget {
    Q_OBJECT
public:
    explicit EaseCurve(Session& session);
    /// Time is x and the share of the way is y, both from 0 to 1.
    QPointF pixelOf(Vec2 point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Of the first selected key. For a preset, the control points are those of a curve like it.
    Easing easing() const;
    QRectF unitSquare() const;

    Session& m_session;
    Vec2 Easing::* m_dragged = nullptr;
};

} // namespace boxwright
