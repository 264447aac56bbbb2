#include "widgets/canvas/still_layer.h"

#include "widgets/canvas/overlays/grid_painter.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/scene/scene_painter.h"

#include <QRgb>

#include <utility>

namespace boxwright {
namespace {

QRgb backdropOf(const Editor& editor) {
    return (editor.session.state().openPrefab ? theme().canvas : backgroundOf(editor.scene)).rgb();
}

constexpr int slackRows = 100;   ///< How far the image can slide each way.
constexpr double markReach = 20; ///< Pixels that ticks and marks stick out of a body's bounds.

} // namespace

const QImage& StillLayer::image(QSize size, double pixelRatio) {
    const Camera camera = cameraOf(m_band, m_editor.scene, m_editor.camera, pixelRatio);
    const int changeCount = m_editor.scene.changeCountOf(m_band);
    if (std::exchange(m_changeCount, changeCount) != changeCount && m_band.repeat != Vec2())
        damageAll();
    if (m_image.size() != size * pixelRatio || m_image.devicePixelRatio() != pixelRatio) {
        const QSize pixels = size * pixelRatio;
        const qsizetype slack = qsizetype{pixels.width()} * slackRows;
        m_pixels.resize(qsizetype{pixels.width()} * pixels.height() + 2 * slack);
        placeImage(slack, pixels, pixelRatio);
        damageAll();
    }
    const Rect damage = std::exchange(m_damage, {}).grown(camera.meters(markReach));
    if (damage.contains(camera.visible()) || (m_camera != camera && !scroll(camera)))
        repaint(camera, QRectF({}, size));
    else if (damage.overlaps(camera.visible()))
        repaint(
            camera,
            QRectF(toQt(camera.toScreen()(damage.low)), toQt(camera.toScreen()(damage.high))).normalized() &
                QRectF({}, size));
    m_camera = camera;
    return m_image;
}

void StillLayer::placeImage(qsizetype start, QSize size, double pixelRatio) {
    m_start = start;
    m_image = QImage(reinterpret_cast<uchar*>(m_pixels.data() + start), size.width(), size.height(),
                     m_isHindmost ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    m_image.setDevicePixelRatio(pixelRatio);
}

bool StillLayer::scroll(const Camera& camera) {
    if (!m_camera || m_camera->zoom != camera.zoom || m_camera->viewport != camera.viewport)
        return false;
    const Vec2 moved = camera.toScreen().origin - m_camera->toScreen().origin;
    const Vec2 pixels = moved * m_image.devicePixelRatio();
    if (!(std::abs(pixels.x) < m_image.width() - 1 && std::abs(pixels.y) < m_image.height() - 1))
        return false;
    const QPoint shift = toQt(pixels).toPoint();
    if (distance(fromQt(shift), pixels) > 1e-3)
        return false;

    const qsizetype count = qsizetype{m_image.width()} * m_image.height();
    const qsizetype slide = qsizetype{shift.y()} * m_image.width() + shift.x();
    qsizetype start = m_start - slide;
    if (start < 0 || start + count > std::ssize(m_pixels)) {
        start = (std::ssize(m_pixels) - count) / 2;
        std::memmove(m_pixels.data() + start + std::max<qsizetype>(slide, 0),
                     m_pixels.data() + m_start - std::min<qsizetype>(slide, 0),
                     sizeof(QRgb) * static_cast<std::size_t>(count - std::abs(slide)));
    }
    placeImage(start, m_image.size(), m_image.devicePixelRatio());
    const Vec2 view = camera.viewport;
    if (shift.x() != 0)
        repaint(camera, {moved.x > 0 ? 0 : view.x + moved.x, 0, std::abs(moved.x), view.y});
    if (shift.y() != 0)
        repaint(camera, {0, moved.y > 0 ? 0 : view.y + moved.y, view.x, std::abs(moved.y)});
    return true;
}

void StillLayer::repaint(const Camera& camera, const QRectF& area) {
    const QRect pixels = area.toAlignedRect();
    const double ratio = m_image.devicePixelRatio();
    const Options& options = m_editor.options();
    const QRect device =
        QRectF(QPointF(pixels.topLeft()) * ratio, QSizeF(pixels.size()) * ratio).toRect() & m_image.rect();
    if (device.isEmpty())
        return;
    const QRgb backdrop = m_isHindmost ? backdropOf(m_editor) : 0;
    for (int y = device.top(); y <= device.bottom(); ++y)
        std::fill_n(reinterpret_cast<QRgb*>(m_image.scanLine(y)) + device.left(), device.width(), backdrop);
    QPainter painter(&m_image);
    painter.setClipRect(pixels);
    paintBand(
        painter, m_editor.scene, m_band, camera,
        Rect::between(camera.toWorld(fromQt(area.topLeft())), camera.toWorld(fromQt(area.bottomRight())))
            .grown(camera.meters(markReach)));
    painter.end();
    if (m_hasGrid && options.showGrid)
        paintGrid(m_image, device, camera, options.gridStep);
}

} // namespace boxwright
