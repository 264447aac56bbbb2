#include "widgets/canvas/still_layer.h"

#include "widgets/canvas/scene_painter.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QRgb>

#include <utility>

namespace boxwright {
namespace {

/// The world's background, so that a sky does not end at its picture's edge.
QRgb backdropOf(const Editor& editor) {
    const Color color = editor.session.document().world.background;
    return color.alpha == 0xff && !editor.session.state().openPrefab && !editor.scene.alone()
               ? qRgb(color.red, color.green, color.blue)
               : theme().canvas.rgb();
}

} // namespace

namespace {

constexpr int slackRows = 100;   ///< How far the image can slide each way.
constexpr double markReach = 20; ///< Pixels that ticks and marks stick out of a body's bounds.

QRgb withLine(QRgb color, int alpha) {
    const QRgb line = theme().quietText.rgb();
    const auto mix = [alpha](int under, int over) { return under + (over - under) * alpha / 255; };
    return qRgba(mix(qRed(color), qRed(line)), mix(qGreen(color), qGreen(line)),
                 mix(qBlue(color), qBlue(line)), mix(qAlpha(color), 255));
}

/// For each of `count` pixels from `first`, how strong the grid's line is there. Lines lie `spacing` pixels
/// apart from `origin`, or a multiple of that when those would crowd.
std::vector<int> gridAlong(int first, int count, double origin, double spacing, double pixelRatio) {
    constexpr double leastSpacing = 10;
    constexpr int linesPerMajor = 4;
    while (spacing < leastSpacing * pixelRatio)
        spacing *= linesPerMajor;
    std::vector<int> strengths(count);
    for (auto line = std::llround((first - origin) / spacing) - 1;
         static_cast<double>(line) * spacing + origin < first + count + 1; ++line)
        if (const double pixel = std::floor(origin + static_cast<double>(line) * spacing + 1e-4) - first;
            pixel >= 0 && pixel < count)
            strengths[static_cast<std::size_t>(pixel)] = line == 0 ? 64 : line % linesPerMajor == 0 ? 24 : 9;
    return strengths;
}

/// There are only a few kinds of row, so each is made once and copied.
void paintBackground(QImage& image, const QRect& area, const Camera& camera, QRgb color,
                     std::optional<double> gridStep) {
    const double ratio = image.devicePixelRatio();
    const Vec2 origin = camera.toScreen().origin * ratio;
    const auto gridOn = [&](int first, int count, double from) {
        return gridStep ? gridAlong(first, count, from, *gridStep * camera.zoom * ratio, ratio)
                        : std::vector<int>(count);
    };
    const std::vector<int> columns = gridOn(area.left(), area.width(), origin.x);
    const std::vector<int> rows = gridOn(area.top(), area.height(), origin.y);
    std::map<int, std::vector<QRgb>> kinds;
    for (int y = 0; y < area.height(); ++y) {
        std::vector<QRgb>& row = kinds[rows[y]];
        if (row.empty()) {
            const QRgb plain = withLine(color, rows[y]);
            for (const int strength : columns)
                row.push_back(strength == 0 ? plain : withLine(plain, strength));
        }
        std::ranges::copy(row, reinterpret_cast<QRgb*>(image.scanLine(area.top() + y)) + area.left());
    }
}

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
    paintBackground(m_image,
                    QRectF(QPointF(pixels.topLeft()) * ratio, QSizeF(pixels.size()) * ratio).toRect() &
                        m_image.rect(),
                    camera, m_isHindmost ? backdropOf(m_editor) : 0,
                    m_hasGrid && options.showGrid ? std::optional(options.gridStep) : std::nullopt);
    QPainter painter(&m_image);
    painter.setClipRect(pixels);
    paintBand(
        painter, m_editor.scene, m_band, camera,
        Rect::between(camera.toWorld(fromQt(area.topLeft())), camera.toWorld(fromQt(area.bottomRight())))
            .grown(camera.meters(markReach)));
}

} // namespace boxwright
