#include "widgets/canvas/still_stack.h"

#include "core/document/all_cores.h"
#include "core/geometry/raster.h"
#include "widgets/canvas/overlays/grid_painter.h"

namespace boxwright {

namespace {

bool isWholePicture(const std::vector<LayerBand>& bands) {
    return bands.size() == 1 && bands.front().parallax == Vec2{1, 1};
}

} // namespace

void StillStack::damage(const Rect& area) {
    for (StillLayer& layer : m_layers)
        layer.damage(area);
}

void StillStack::followBands() {
    const std::vector<LayerBand> bands = m_editor.scene.bands();
    if (std::ranges::equal(m_layers, bands, {}, &StillLayer::band))
        return;
    m_layers.clear();
    for (auto band = bands.begin(); band != bands.end(); ++band)
        m_layers.emplace_back(m_editor, *band, band == bands.begin(), isWholePicture(bands));
}

void StillStack::paint(QPainter& painter, QSize size, double pixelRatio) {
    followBands();
    if (m_layers.size() == 1 && isWholePicture({m_layers.front().band()})) {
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
    spreadOverAllCores((count + partSize - 1) / partSize,
                       [&, target = reinterpret_cast<QRgb*>(m_blend.bits())](std::size_t part) {
                           blendLayers(images, target, part * partSize,
                                       std::min((part + 1) * partSize, count));
                       });
    if (m_editor.options().showGrid)
        paintGrid(m_blend, m_blend.rect(), m_editor.camera, m_editor.options().gridStep);
    painter.drawImage(0, 0, m_blend);
}

} // namespace boxwright
