#include "widgets/canvas/still_layer.h"

#include "widgets/canvas/scene_painter.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <utility>

namespace boxwright {
namespace {

constexpr double markReach = 20; ///< Pixels that ticks and marks stick out of a body's bounds.

} // namespace

const QImage& StillLayer::image(QSize size, double pixelRatio) {
    const Camera& camera = m_editor.camera;
    if (m_image.size() != size * pixelRatio || m_image.devicePixelRatio() != pixelRatio) {
        m_image = QImage(size * pixelRatio, QImage::Format_RGB32);
        m_image.setDevicePixelRatio(pixelRatio);
        damageAll();
    }
    const Rect damage = std::exchange(m_damage, {}).grown(camera.meters(markReach));
    if (damage.contains(camera.visible()) || (m_camera != camera && !scroll()))
        repaint(QRectF({}, size));
    else if (damage.overlaps(camera.visible()))
        repaint(
            QRectF(toQt(camera.toScreen()(damage.low)), toQt(camera.toScreen()(damage.high))).normalized() &
            QRectF({}, size));
    m_camera = camera;
    return m_image;
}

bool StillLayer::scroll() {
    const Camera& camera = m_editor.camera;
    if (!m_camera || m_camera->zoom != camera.zoom || m_camera->viewport != camera.viewport)
        return false;
    const Vec2 moved = camera.toScreen().origin - m_camera->toScreen().origin;
    const Vec2 pixels = moved * m_image.devicePixelRatio();
    if (!(std::abs(pixels.x) < m_image.width() && std::abs(pixels.y) < m_image.height()))
        return false;
    const QPoint shift = toQt(pixels).toPoint();
    if (distance(fromQt(shift), pixels) > 1e-3)
        return false;

    const QRect kept = m_image.rect() & m_image.rect().translated(shift);
    for (int i = 0; i < kept.height(); ++i) {
        const int y = shift.y() > 0 ? kept.bottom() - i : kept.top() + i;
        std::memmove(m_image.scanLine(y) + 4 * kept.left(),
                     m_image.constScanLine(y - shift.y()) + 4 * (kept.left() - shift.x()),
                     4 * static_cast<std::size_t>(kept.width()));
    }
    const Vec2 view = camera.viewport;
    if (shift.x() != 0)
        repaint({moved.x > 0 ? 0 : view.x + moved.x, 0, std::abs(moved.x), view.y});
    if (shift.y() != 0)
        repaint({0, moved.y > 0 ? 0 : view.y + moved.y, view.x, std::abs(moved.y)});
    return true;
}

void StillLayer::repaint(const QRectF& area) {
    const Camera& camera = m_editor.camera;
    const QRect pixels = area.toAlignedRect();
    QPainter painter(&m_image);
    painter.setClipRect(pixels);
    painter.fillRect(pixels, theme().canvas);
    if (m_editor.options().showGrid)
        paintGrid(painter, camera, m_editor.options().gridStep);
    paintScene(
        painter, m_editor.scene, camera,
        Rect::between(camera.toWorld(fromQt(area.topLeft())), camera.toWorld(fromQt(area.bottomRight())))
            .grown(camera.meters(markReach)));
}

} // namespace boxwright
