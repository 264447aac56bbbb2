#include "widgets/canvas/overlays/overlay.h"

#include "widgets/common/qt_types.h"

namespace boxwright {

Overlay::Overlay(QPainter& painter, const Camera& camera) : m_painter(painter), m_camera(camera) {
    painter.setRenderHint(QPainter::Antialiasing);
}

QPointF Overlay::onScreen(Vec2 point) const {
    return toQt(m_camera.toScreen()(point));
}

std::optional<QPen> Overlay::casingFor(const QColor& color) {
    constexpr int leastAlpha = 180; // Fainter lines are meant to recede.
    if (color.alpha() < leastAlpha || m_casingsLeft == 0)
        return std::nullopt;
    --m_casingsLeft;
    return unscaled(QPen(casingOf(color), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), m_painter);
}

void Overlay::line(Vec2 from, Vec2 to, const QColor& color, Qt::PenStyle style) {
    if (const auto casing = casingFor(color)) {
        m_painter.setPen(*casing);
        m_painter.drawLine(onScreen(from), onScreen(to));
    }
    m_painter.setPen(QPen(color, 1, style));
    m_painter.drawLine(onScreen(from), onScreen(to));
}

void Overlay::arrow(Vec2 from, Vec2 to, const QColor& color, Qt::PenStyle style) {
    line(from, to, color, style);
    for (const double side : {-0.4, 0.4})
        line(to, to + rotated(normalized(from - to), side) * m_camera.meters(11), color);
}

void Overlay::path(const QPainterPath& path, const Affine& toWorld, const QColor& color, const QColor& fill,
                   Qt::PenStyle style) {
    QPen pen(color, 1, style);
    pen.setCosmetic(true);
    m_painter.setTransform(toQt(m_camera.toScreen() * toWorld));
    if (fill.alpha() > 0)
        m_painter.fillPath(path, fill);
    const std::optional<QPen> casing = casingFor(color);
    if (casing)
        m_painter.strokePath(path, *casing);
    m_painter.strokePath(path, casing ? unscaled(pen, m_painter) : pen);
    m_painter.resetTransform();
}

void Overlay::contour(const Contour& contour, const QColor& color, const QColor& fill, Qt::PenStyle style) {
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    appendTo(outline, contour);
    path(outline, {}, color, fill, style);
}

void Overlay::mark(Vec2 point, Mark mark, const QColor& color, bool isFilled, double radius) {
    if (!m_camera.visible().grown(m_camera.meters(3 * radius)).contains(point))
        return;
    const QPointF center = onScreen(point);
    const QPointF right(radius, 0);
    const QPointF down(0, radius);
    m_painter.setPen(QPen(color, 1.25));
    m_painter.setBrush(isFilled ? color : theme().canvas);
    switch (mark) {
    case Mark::Square: return m_painter.drawRect(QRectF(center - right - down, center + right + down));
    case Mark::Circle: return m_painter.drawEllipse(center, radius, radius);
    case Mark::Diamond:
        return m_painter.drawPolygon(
            QPolygonF({-right * 1.3, down * 1.3, right * 1.3, -down * 1.3}).translated(center));
    case Mark::Cross:
        return m_painter.drawLines({QLineF(center - right - down, center + right + down),
                                    QLineF(center - right + down, center + right - down)});
    case Mark::Crosshair:
        return m_painter.drawLines(
            {QLineF(center - right, center + right), QLineF(center - down, center + down)});
    }
}

void Overlay::label(Vec2 point, const QString& text, const QColor& color) {
    QRectF box(onScreen(point) + QPointF(10, 10),
               QSizeF(m_painter.fontMetrics().size(0, text)) + QSizeF(10, 4));
    if (!m_camera.visible().contains(point))
        return;
    box.moveRight(std::min(box.right(), m_camera.viewport.x - 2));
    box.moveBottom(std::min(box.bottom(), m_camera.viewport.y - 2));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(withAlpha(theme().panel, 240));
    m_painter.drawRoundedRect(box, 4, 4);
    m_painter.setPen(theme().asText(color));
    m_painter.drawText(box.adjusted(5, 0, 0, 0), Qt::AlignVCenter, text);
}

} // namespace boxwright
