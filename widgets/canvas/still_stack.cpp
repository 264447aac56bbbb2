#include "widgets/canvas/still_stack.h"

#include "core/geometry/raster.h"

#include <QtConcurrentMap>

namespace boxwright {

void StillStack::damage(const Rect& area) {
    for (StillLayer& layer : m_layers)
        layer.damage(area);
}

void StillStack::followBands() {
    const std::vector<LayerBand> bands = m_editor.scene.bands();
    if (std::ranges::equal(m_layers, bands, {}, &StillLayer::band))
        return;
    m_layers.clear();
    const auto withGrid = std::ranges::find(bands, Vec2{1, 1}, &LayerBand::parallax);
    for (auto band = bands.begin(); band != bands.end(); ++band)
        m_layers.emplace_back(m_editor, *band, band == bands.begin(), band == withGrid);
}

void StillStack::paint(QPainter& painter, QSize size, double pixelRatio) {
    followBands();
    if (m_layers.size() == 1) {
        m_blend = {};
        return painter.drawImage(0, 0, m_layers.front().image(size, pixelRatio));
    }
    std::vector<const QRgb*> images;
    for (StillLayer& layer : m_layers)
        images.push_back(reinterpret_cast<const QRgb*>(layer.image(size, pixelRatio).constBits()));
    if (m_blend.size() != size * pixelRatio)
        m_blend = QImage(size * pixelRatio, QImage::Format_RGB32);
    m_blend.setDevicePixelRatio(pixelRatio);
    constexpr std::size_t partSize = 1 << 16; // Pixels
    const auto count = static_cast<std::size_t>(m_blend.sizeInBytes()) / sizeof(QRgb);
    std::vector<std::size_t> starts;
    for (std::size_t start = 0; start < count; start += partSize)
        starts.push_back(start);
    QtConcurrent::blockingMap(starts,
                              [&, target = reinterpret_cast<QRgb*>(m_blend.bits())](std::size_t start) {
                                  blendLayers(images, target, start, std::min(start + partSize, count));
                              });
    painter.drawImage(0, 0, m_blend);
}

} // namespace boxwright
