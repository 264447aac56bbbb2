// Draws over the level, in world coordinates but with sizes in screen pixels.
#pragma once
#include "core/geometry/curves.h"
#include "widgets/common/theme.h"
#include "widgets/scene/camera.h"

#include <QPainter>
#include <QPainterPath>

namespace boxwright {

enum class Mark { Square, Circle, Diamond, Cross, Crosshair };

class Overlay {
public:
    Overlay(QPainter& painter, const Camera& camera);

    QPainter& painter() const { return m_painter; }

    const Camera& camera() const { return m_camera; }

    QPointF onScreen(Vec2 point) const;

    void line(Vec2 from, Vec2 to, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    void arrow(Vec2 from, Vec2 to, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    void path(const QPainterPath& path, const Affine& toWorld, const QColor& color,
              const QColor& fill = Qt::transparent, Qt::PenStyle style = Qt::SolidLine);
    void contour(const Contour& contour, const QColor& color, const QColor& fill = Qt::transparent,
                 Qt::PenStyle style = Qt::SolidLine);
    /// Hollow unless `isFilled`.
    void mark(Vec2 point, Mark mark, const QColor& color, bool isFilled = false, double radius = 3.5);
    /// Beside the point, and inside the view.
    void label(Vec2 point, const QString& text, const QColor& color);

private:
    std::optional<QPen> casingFor(const QColor& color);

    int m_casingsLeft = 300; ///< A wide line takes many times as long, so a large selection goes without.
    QPainter& m_painter;
    const Camera& m_camera;
};

} // namespace boxwright
