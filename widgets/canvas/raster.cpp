#include "widgets/canvas/raster.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cstring>

namespace boxwright {
namespace {

/// `share` is of 256.
inline QRgb mixed(QRgb under, QRgb over, QRgb share) {
    // The three channels, 16 bits apart, share one multiplication.
    constexpr std::uint64_t channels = 0xff00ff00ff;
    const auto spread = [](std::uint64_t color) { return (color | color << 24) & channels; };
    const std::uint64_t sum =
        (spread(over & 0xffffff) * share + spread(under & 0xffffff) * (256 - share)) >> 8 & channels;
    return 0xff000000 | static_cast<QRgb>(sum | sum >> 24);
}

/// The first pixel whose middle is at or after `position`, within `least` to `greatest`.
inline int pixelFrom(double position, int least, int greatest) {
    const double within = std::clamp<double>(position - 0.5, least, greatest);
    const int whole = static_cast<int>(within);
    return whole < within ? whole + 1 : whole;
}

} // namespace

Raster::Raster(QPainter& painter) {
    auto& image = dynamic_cast<QImage&>(*painter.device());
    m_pixels = reinterpret_cast<QRgb*>(image.bits());
    m_stride = image.bytesPerLine() / 4;
    m_scale = image.devicePixelRatio();
    const QRectF clip = painter.clipBoundingRect();
    m_clip = painter.hasClipping()
                 ? QRectF(clip.topLeft() * m_scale, clip.size() * m_scale).toRect() & image.rect()
                 : image.rect();
}

void Raster::span(int y, int start, int end, QRgb color) {
    QRgb* row = m_pixels + y * m_stride;
    const std::array four{color, color, color, color};
    if (qAlpha(color) == 255 && end - start >= 4) {
        // The last four overlap those before, which spares a loop over single pixels.
        for (int x = start; x < end - 4; x += 4)
            std::memcpy(row + x, four.data(), sizeof four);
        std::memcpy(row + end - 4, four.data(), sizeof four);
    } else if (qAlpha(color) == 255)
        std::fill(row + start, row + std::max(start, end), color);
    else
        for (int x = start; x < end; ++x)
            row[x] = mixed(row[x], color, color >> 24);
}

void Raster::fill(const QRect& rect, QRgb color) {
    for (int y = std::max(rect.top(), m_clip.top()); y <= std::min(rect.bottom(), m_clip.bottom()); ++y)
        span(y, std::max(rect.left(), m_clip.left()), std::min(rect.right(), m_clip.right()) + 1, color);
}

void Raster::fill(std::span<const Vec2> points, QRgb color) {
    struct Edge {
        int top;
        int bottom;
        double x; ///< At y = 0.
        double slope;
        int turn;
    };

    std::array<Edge, maxPoints> edges;
    std::size_t count = 0;
    int top = m_clip.bottom() + 1;
    int bottom = m_clip.top();
    for (std::size_t i = 0, previous = points.size() - 1; i < points.size(); previous = i++) {
        const Vec2 a = points[previous];
        const Vec2 b = points[i];
        const int first = pixelFrom(std::min(a.y, b.y), m_clip.top(), m_clip.bottom() + 1);
        const int end = pixelFrom(std::max(a.y, b.y), m_clip.top(), m_clip.bottom() + 1);
        if (first >= end)
            continue;
        const double slope = (b.x - a.x) / (b.y - a.y);
        edges[count++] = {first, end, a.x + (0.5 - a.y) * slope, slope, a.y < b.y ? 1 : -1};
        top = std::min(top, first);
        bottom = std::max(bottom, end);
    }
    std::array<std::pair<int, int>, maxPoints> crossings;
    for (int y = top; y < bottom; ++y) {
        std::size_t found = 0;
        for (const Edge& edge : std::span(edges).first(count)) {
            if (y < edge.top || y >= edge.bottom)
                continue;
            const int x = pixelFrom(edge.x + y * edge.slope, m_clip.left(), m_clip.right() + 1);
            std::size_t place = found++;
            for (; place > 0 && crossings[place - 1].first > x; --place)
                crossings[place] = crossings[place - 1];
            crossings[place] = {x, edge.turn};
        }
        int winding = 0;
        for (std::size_t i = 0; i + 1 < found; ++i)
            if ((winding += crossings[i].second) != 0)
                span(y, crossings[i].first, crossings[i + 1].first, color);
    }
}

void Raster::line(Vec2 from, Vec2 to, QRgb color) {
    // It goes along its longer axis, which is called x here.
    const bool isSteep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const QRect clip = isSteep ? QRect(m_clip.y(), m_clip.x(), m_clip.height(), m_clip.width()) : m_clip;
    if (isSteep)
        std::tie(from, to) = std::pair(Vec2{from.y, from.x}, Vec2{to.y, to.x});
    const int first = pixelFrom(std::min(from.x, to.x), clip.left(), clip.right() + 1);
    const int end = pixelFrom(std::max(from.x, to.x), clip.left(), clip.right() + 1);
    if (first >= end)
        return;
    const double slope = (to.y - from.y) / (to.x - from.x);
    const qsizetype along = isSteep ? m_stride : 1;
    const qsizetype across = isSteep ? 1 : m_stride;
    constexpr double unit = 1 << 24;
    const auto step = static_cast<std::int64_t>(slope * unit);
    auto y = static_cast<std::int64_t>((from.y + (first + 0.5 - from.x) * slope - 0.5) * unit);
    const auto [top, bottom] = std::minmax({y >> 24, (y + step * (end - first)) >> 24});
    const bool isInside = top >= clip.top() && bottom < clip.bottom();
    QRgb* const pixels = m_pixels;
    for (int x = first; x < end; ++x, y += step) {
        const auto row = static_cast<qsizetype>(y >> 24);
        const auto share = static_cast<QRgb>(y >> 16 & 255);
        const qsizetype index = x * along + row * across;
        if (isInside || (row >= clip.top() && row <= clip.bottom()))
            pixels[index] = mixed(pixels[index], color, 256 - share);
        if (isInside || (row + 1 >= clip.top() && row < clip.bottom()))
            pixels[index + across] = mixed(pixels[index + across], color, share);
    }
}

void Raster::outline(std::span<const Vec2> points, QRgb color) {
    for (std::size_t i = 0, previous = points.size() - 1; i < points.size(); previous = i++)
        line(points[previous], points[i], color);
}

} // namespace boxwright
