// Draws small polygons straight into an image. QPainter takes many times as long to get ready for each.
#pragma once

#include "core/geometry/planar.h"

#include <QImage>
#include <QRect>
#include <QRgb>

class QPainter;

namespace boxwright {

class Raster {
public:
    static constexpr std::size_t maxPoints = 64;

    /// Draws where the painter does, within its clip. It must paint on a 32-bit QImage.
    explicit Raster(QPainter& painter);

    /// Device pixels for each of the painter's. All points here are in those.
    double scale() const { return m_scale; }

    void fill(const QRect& rect, QRgb color);
    /// By the non-zero rule, without antialiasing.
    void fill(std::span<const Vec2> points, QRgb color);
    /// One pixel wide, antialiased and opaque.
    void line(Vec2 from, Vec2 to, QRgb color);
    void outline(std::span<const Vec2> points, QRgb color);

private:
    /// `end` is exclusive. Both are within the clip.
    void span(int y, int start, int end, QRgb color);

    QRgb* m_pixels;
    qsizetype m_stride;
    double m_scale;
    QRect m_clip;
};

} // namespace boxwright
