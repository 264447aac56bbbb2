#include "core/geometry/raster.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace boxwright {
namespace {

using Pixel = std::uint32_t;
using Fixed = std::int64_t; ///< With 32 bits after the point.

/// `weight` is from 0 to 256.
Pixel weighted(Pixel pixel, std::uint32_t weight) {
    return ((pixel & 0xff00ffU) * weight >> 8 & 0xff00ffU) |
           ((pixel >> 8 & 0xff00ffU) * weight & 0xff00ff00U);
}

Pixel mixed(Pixel a, Pixel b, std::uint32_t weightOfB) {
    const std::uint32_t weightOfA = 256 - weightOfB;
    return (((a & 0xff00ffU) * weightOfA + (b & 0xff00ffU) * weightOfB) >> 8 & 0xff00ffU) |
           (((a >> 8 & 0xff00ffU) * weightOfA + (b >> 8 & 0xff00ffU) * weightOfB) & 0xff00ff00U);
}

inline void blendOnto(Pixel& under, Pixel over) {
    if (over >= 0xff000000U)
        under = over;
    else if (over != 0)
        under = over + weighted(under, 256 - (over >> 24));
}

constexpr int blockSize = 16; ///< Pixels that are looked at together, which the compiler does in a few steps.

struct BlockCover {
    explicit BlockCover(const Pixel* block) {
        std::array<std::uint64_t, blockSize / 2> pairs;
        std::memcpy(pairs.data(), block, sizeof(pairs));
        all = pairs[0] & pairs[1] & pairs[2] & pairs[3] & pairs[4] & pairs[5] & pairs[6] & pairs[7];
        any = pairs[0] | pairs[1] | pairs[2] | pairs[3] | pairs[4] | pairs[5] | pairs[6] | pairs[7];
    }

    bool isOpaque() const { return (all & 0xff000000ff000000U) == 0xff000000ff000000U; }

    std::uint64_t all;
    std::uint64_t any;
};

/// As blendOnto(), without branches and in 16 bits, so that it takes several pixels at once.
inline void blendBlock(Pixel* to, const Pixel* from) {
    using Halves = std::array<std::uint16_t, 2 * blockSize>;
    std::array<Pixel, blockSize> over;
    std::array<Pixel, blockSize> doubledWeights;
    Halves halves;
    std::memcpy(over.data(), from, sizeof(over));
    std::memcpy(halves.data(), to, sizeof(halves));
    for (int i = 0; i < blockSize; ++i)
        doubledWeights[i] = (256 - (over[i] >> 24)) | (256 - (over[i] >> 24)) << 16;
    const auto weights = std::bit_cast<Halves>(doubledWeights);
    const auto added = std::bit_cast<Halves>(over);
    for (int i = 0; i < 2 * blockSize; ++i) {
        const auto low = static_cast<std::uint16_t>((halves[i] & 0xff) * weights[i]);
        const auto high = static_cast<std::uint16_t>((halves[i] >> 8) * weights[i]);
        halves[i] = static_cast<std::uint16_t>(added[i] + ((low >> 8) | (high & 0xff00)));
    }
    std::memcpy(to, halves.data(), sizeof(halves));
}

void blendRow(Pixel* to, const Pixel* from, int count) {
    int done = 0;
    for (; done + blockSize <= count; done += blockSize)
        if (const BlockCover cover(from + done); cover.isOpaque())
            std::memcpy(to + done, from + done, sizeof(Pixel) * blockSize);
        else if (cover.any != 0)
            blendBlock(to + done, from + done);
    for (; done < count; ++done)
        blendOnto(to[done], from[done]);
}

/// The first of them at or after the position.
int pixelAt(double position, int least, int greatest) {
    return static_cast<int>(std::ceil(std::clamp<double>(position - 0.5, least, greatest)));
}

Pixel premultiplied(Color color) {
    const Color scaled = tinted(color, {color.alpha, color.alpha, color.alpha, 0xff});
    return Pixel{scaled.alpha} << 24 | Pixel{scaled.red} << 16 | Pixel{scaled.green} << 8 | scaled.blue;
}

/// One triangle, with any value that is given at its corners spread over it.
class Facet {
public:
    explicit Facet(const DrawVertex* corners) {
        for (std::size_t i = 0; i < 3; ++i)
            m_at[i] = {corners[i].x, corners[i].y};
    }

    struct Slope {
        double atOrigin;
        Vec2 perPixel;

        double at(int x, int y) const { return atOrigin + perPixel.x * (x + 0.5) + perPixel.y * (y + 0.5); }
    };

    double area() const { return cross(m_at[1] - m_at[0], m_at[2] - m_at[0]); }

    Slope slopeOf(double first, double second, double third) const {
        const Vec2 perPixel =
            (leftOf(m_at[1] - m_at[0]) * (third - first) - leftOf(m_at[2] - m_at[0]) * (second - first)) /
            area();
        return {first - dot(perPixel, m_at[0]), perPixel};
    }

    /// Gives `visit` the row, its first pixel and the one after its last.
    template <class Visit>
    void forEachRow(const PixelArea& area, Visit visit) const {
        std::array<Vec2, 3> sorted = m_at;
        std::ranges::sort(sorted, {}, &Vec2::y);
        const auto [top, middle, bottom] = sorted;
        const auto xOn = [](Vec2 from, Vec2 to, double y) {
            return from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y));
        };
        const int end = pixelAt(bottom.y, area.top, area.bottom);
        for (int row = pixelAt(top.y, area.top, area.bottom); row < end; ++row) {
            const double y = row + 0.5;
            const auto [left, right] = std::minmax(
                {xOn(top, bottom, y), y < middle.y ? xOn(top, middle, y) : xOn(middle, bottom, y)});
            if (const int first = pixelAt(left, area.left, area.right),
                after = pixelAt(right, area.left, area.right);
                first < after)
                visit(row, first, after);
        }
    }

private:
    std::array<Vec2, 3> m_at;
};

/// A texture's coordinate along a row. Its ends are kept inside the texture, and so all between them are.
struct Walk {
    Walk(const Facet::Slope& slope, int row, int first, int after, double greatest) {
        const auto fixedAt = [&](int x) {
            return static_cast<Fixed>(std::clamp(slope.at(x, row), 0.0, greatest) * 4294967296.0);
        };
        value = fixedAt(first);
        step = after - first > 1 ? (fixedAt(after - 1) - value) / (after - first - 1) : 0;
    }

    Fixed value;
    Fixed step;
};

void paintNearest(Pixel* to, const Pixel* end, const Pixels<const Pixel>& texture, Walk u, Walk v) {
    const Pixel* const texels = texture.first;
    const Fixed width = texture.width;
    if (v.value >> 32 == (v.value + v.step * (end - to - 1)) >> 32) {
        for (const Pixel* row = texels + (v.value >> 32) * width; to != end; ++to, u.value += u.step)
            blendOnto(*to, row[u.value >> 32]);
        return;
    }
    for (; to != end; ++to, u.value += u.step, v.value += v.step)
        blendOnto(*to, texels[(v.value >> 32) * width + (u.value >> 32)]);
}

void paintSmooth(Pixel* to, const Pixel* end, const Pixels<const Pixel>& texture, Walk u, Walk v) {
    for (; to != end; ++to, u.value += u.step, v.value += v.step) {
        const Pixel* upper = texture.first + (v.value >> 32) * texture.width + (u.value >> 32);
        const Pixel* lower = upper + ((v.value >> 32) + 1 < texture.height ? texture.width : 0);
        const int right = (u.value >> 32) + 1 < texture.width ? 1 : 0;
        const auto across = static_cast<std::uint32_t>(u.value >> 24 & 0xff);
        blendOnto(*to, mixed(mixed(upper[0], upper[right], across), mixed(lower[0], lower[right], across),
                             static_cast<std::uint32_t>(v.value >> 24 & 0xff)));
    }
}

void paintTextured(const DrawVertex* corners, const RasterRun& run, const Pixels<Pixel>& target,
                   const PixelArea& area) {
    const Facet facet(corners);
    // Blending goes by the middles of the texture's pixels.
    const double shift = run.smooth ? 0.5 : 0;
    const double margin = run.smooth ? 1 : 1e-3;
    const auto slopeOf = [&](float DrawVertex::* axis, double size) {
        return facet.slopeOf(corners[0].*axis * size - shift, corners[1].*axis * size - shift,
                             corners[2].*axis * size - shift);
    };
    const Facet::Slope u = slopeOf(&DrawVertex::u, run.texture.width);
    const Facet::Slope v = slopeOf(&DrawVertex::v, run.texture.height);
    facet.forEachRow(area, [&](int row, int first, int after) {
        Pixel* pixels = target.first + std::ptrdiff_t{row} * target.width;
        (run.smooth ? paintSmooth : paintNearest)(pixels + first, pixels + after, run.texture,
                                                  Walk(u, row, first, after, run.texture.width - margin),
                                                  Walk(v, row, first, after, run.texture.height - margin));
    });
}

void stretchRow(const Pixel* texels, Walk u, std::span<Pixel> row) {
    for (Pixel& pixel : row) {
        pixel = texels[u.value >> 32];
        u.value += u.step;
    }
}

/// Whether the six corners are those of an upright rectangle, as an image that is not turned gives them.
bool isUprightImage(const DrawVertex* corners) {
    const auto isSame = [](const DrawVertex& a, const DrawVertex& b) {
        return a.x == b.x && a.y == b.y && a.u == b.u && a.v == b.v;
    };
    const DrawVertex& first = corners[0];
    const DrawVertex& opposite = corners[2];
    return isSame(corners[3], first) && isSame(corners[4], opposite) &&
           isSame(corners[1], {opposite.x, first.y, {}, opposite.u, first.v}) &&
           isSame(corners[5], {first.x, opposite.y, {}, first.u, opposite.v});
}

/// Backdrops cover most of a screen. Each of their rows is stretched once, however often it shows.
void paintUprightImage(const DrawVertex* corners, const Pixels<const Pixel>& texture,
                       const Pixels<Pixel>& target, const PixelArea& area) {
    const Facet facet(corners);
    const double width = texture.width;
    const double height = texture.height;
    const auto [left, right] = std::minmax({corners[0].x, corners[2].x});
    const auto [top, bottom] = std::minmax({corners[0].y, corners[2].y});
    const int first = pixelAt(left, area.left, area.right);
    const int count = pixelAt(right, area.left, area.right) - first;
    if (count <= 0)
        return;
    const Walk u(facet.slopeOf(corners[0].u * width, corners[1].u * width, corners[2].u * width), 0, first,
                 first + count, width - 1e-3);
    const Facet::Slope v = facet.slopeOf(corners[0].v * height, corners[1].v * height, corners[2].v * height);
    const bool isUnscaled =
        std::abs(u.step - (Fixed{1} << 32)) * count < Fixed{1} << 32 && count <= texture.width;
    std::vector<Pixel> stretched(isUnscaled ? 0 : count);
    const Pixel* last = nullptr;
    for (int row = pixelAt(top, area.top, area.bottom); row < pixelAt(bottom, area.top, area.bottom); ++row) {
        const Pixel* texels =
            texture.first + static_cast<Fixed>(std::clamp(v.at(first, row), 0.0, height - 1)) * texture.width;
        if (std::exchange(last, texels) != texels)
            stretchRow(texels, u, stretched);
        blendRow(target.first + std::ptrdiff_t{row} * target.width + first,
                 isUnscaled ? texels + std::min<Fixed>(u.value >> 32, texture.width - count)
                            : stretched.data(),
                 count);
    }
}

void paintPlain(const DrawVertex* corners, const Pixels<Pixel>& target, const PixelArea& area) {
    const Pixel pixel = premultiplied(corners[0].color);
    Facet(corners).forEachRow(area, [&](int row, int first, int after) {
        const std::span pixels(target.first + std::ptrdiff_t{row} * target.width + first, after - first);
        if (pixel >= 0xff000000U)
            std::ranges::fill(pixels, pixel);
        else
            for (Pixel& under : pixels)
                blendOnto(under, pixel);
    });
}

void paintShaded(const DrawVertex* corners, const Pixels<Pixel>& target, const PixelArea& area) {
    const Facet facet(corners);
    const auto slopeOf = [&](std::uint8_t Color::* channel) {
        return facet.slopeOf(corners[0].color.*channel, corners[1].color.*channel, corners[2].color.*channel);
    };
    const std::array slopes{slopeOf(&Color::red), slopeOf(&Color::green), slopeOf(&Color::blue),
                            slopeOf(&Color::alpha)};
    facet.forEachRow(area, [&](int row, int first, int after) {
        for (int x = first; x < after; ++x) {
            const auto channel = [&](std::size_t i) {
                return static_cast<std::uint8_t>(std::clamp(slopes[i].at(x, row) + 0.5, 0.0, 255.0));
            };
            blendOnto(target.first[std::ptrdiff_t{row} * target.width + x],
                      premultiplied({channel(0), channel(1), channel(2), channel(3)}));
        }
    });
}

} // namespace

void rasterize(const RasterRun& run, const Pixels<Pixel>& target, const PixelArea& area) {
    for (std::size_t i = 0; i + 2 < run.vertices.size(); i += 3) {
        const DrawVertex* corners = &run.vertices[i];
        const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
        if (bottom < static_cast<float>(area.top) || top > static_cast<float>(area.bottom))
            continue;
        if (const double size = std::abs(Facet(corners).area()); !(size > 1e-9 && size < 1e30))
            continue;
        if (run.texture.first && !run.smooth && i + 5 < run.vertices.size() && isUprightImage(corners)) {
            paintUprightImage(corners, run.texture, target, area);
            i += 3;
        } else if (run.texture.first)
            paintTextured(corners, run, target, area);
        else if (corners[0].color == corners[1].color && corners[0].color == corners[2].color)
            paintPlain(corners, target, area);
        else
            paintShaded(corners, target, area);
    }
}

void blendLayers(std::span<const Pixel* const> layers, Pixel* target, std::size_t first, std::size_t end) {
    std::size_t at = first;
    for (; at + blockSize <= end; at += blockSize) {
        // What lies behind an opaque block is never read.
        std::size_t hindmost = layers.size() - 1;
        std::size_t frontmost = 0;
        for (; hindmost > 0; --hindmost) {
            const BlockCover cover(layers[hindmost] + at);
            if (cover.isOpaque())
                break;
            frontmost = std::max(frontmost, cover.any != 0 ? hindmost : 0);
        }
        std::memcpy(target + at, layers[hindmost] + at, sizeof(Pixel) * blockSize);
        for (std::size_t layer = hindmost + 1; layer <= frontmost; ++layer)
            if (layer == frontmost || BlockCover(layers[layer] + at).any != 0)
                blendBlock(target + at, layers[layer] + at);
    }
    std::copy(layers.front() + at, layers.front() + end, target + at);
    for (const Pixel* layer : layers.subspan(1))
        blendRow(target + at, layer + at, static_cast<int>(end - at));
}

} // namespace boxwright
