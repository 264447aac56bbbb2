#include "widgets/canvas/still_stack.h"

#include <QtConcurrentMap>

namespace boxwright {
namespace {

/// It shares the image's pixels.
QImage rowsOf(const QImage& image, int top, int count) {
    return {const_cast<uchar*>(image.constScanLine(top)), image.width(), count, image.format()};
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
    std::vector<const QImage*> images;
    for (StillLayer& layer : m_layers)
        images.push_back(&layer.image(size, pixelRatio));
    if (m_blend.size() != images.front()->size())
        m_blend = QImage(images.front()->size(), QImage::Format_RGB32);
    m_blend.setDevicePixelRatio(pixelRatio);
    // A stripe stays in the processor's cache while every layer is laid on it.
    constexpr int stripeRows = 32;
    std::vector<int> tops;
    for (int top = 0; top < m_blend.height(); top += stripeRows)
        tops.push_back(top);
    QtConcurrent::blockingMap(tops, [&](int top) {
        const int count = std::min(stripeRows, m_blend.height() - top);
        QImage stripe = rowsOf(m_blend, top, count);
        QPainter blender(&stripe);
        for (const QImage* image : images)
            blender.drawImage(0, 0, rowsOf(*image, top, count));
    });
    painter.drawImage(0, 0, m_blend);
}

} // namespace boxwright
