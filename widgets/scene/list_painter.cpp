#include "widgets/scene/list_painter.h"

#include "core/document/all_cores.h"
#include "core/geometry/raster.h"

namespace boxwright {
namespace {

/// The screen's pixels for each of the picture's, if the triangle is so large that a copy of that size pays.
/// Blending between pixels costs several times as much as picking one from such a copy.
std::optional<double> scaleWorthKeeping(const DrawVertex* corners, QSize picture) {
    constexpr double leastArea = 1500;        // Pixels
    constexpr double largestCopy = 9'000'000; // Pixels
    constexpr double backdropArea = 60'000;
    const auto edge = [&](int i) { return Vec2{corners[i].x - corners[0].x, corners[i].y - corners[0].y}; };
    const auto inPicture = [&](int i) {
        return Vec2{static_cast<double>(corners[i].u - corners[0].u) * picture.width(),
                    static_cast<double>(corners[i].v - corners[0].v) * picture.height()};
    };
    const double area = std::abs(cross(edge(1), edge(2))) / 2;
    const double squared = 2 * area / std::abs(cross(inPicture(1), inPicture(2)));
    // A backdrop gets its very size, and is then only copied. The rest share a few sizes.
    const double stepsPerDoubling = area > backdropArea ? 4096 : 4;
    const double scale =
        std::exp2(std::round(std::log2(squared) / 2 * stepsPerDoubling + (area > backdropArea ? 0 : 0.5)) /
                  stepsPerDoubling);
    return area > leastArea && scale * scale * picture.width() * picture.height() < largestCopy
               ? std::optional(scale)
               : std::nullopt;
}

/// Runs of triangles, with the pictures that they point into.
struct PreparedList {
    std::vector<RasterRun> runs;
    std::vector<QImage> textures;

    void add(std::span<const DrawVertex> vertices, const QImage& picture, bool smooth,
             PictureCache& pictures) {
        const auto scaleAt = [&](std::size_t i) {
            return smooth ? scaleWorthKeeping(&vertices[i], picture.size()) : std::nullopt;
        };
        for (std::size_t first = 0, end = 0; first < vertices.size(); first = end) {
            const std::optional<double> scale = scaleAt(first);
            do
                end += 3;
            while (end < vertices.size() && vertices[end].color == vertices[first].color &&
                   scaleAt(end) == scale);
            const QImage& texture = textures.emplace_back(pictures.variantOf(
                picture, vertices[first].color, (picture.size() * scale.value_or(1)).expandedTo({1, 1})));
            runs.push_back(
                {vertices.subspan(first, end - first),
                 {reinterpret_cast<const QRgb*>(texture.constBits()), texture.width(), texture.height()},
                 smooth && !scale});
        }
    }
};

} // namespace

void paintDrawList(const DrawList& list, PictureCache& pictures, const QImage& target, const QRect& area,
                   std::optional<QRgb> backdrop) {
    PreparedList prepared;
    for (const DrawBatch& batch : list.batches) {
        const std::span vertices = std::span(list.vertices).subspan(batch.first, batch.count);
        if (batch.file.empty())
            prepared.runs.push_back({vertices});
        else if (const QImage picture = pictures.picture(std::string(batch.file)); !picture.isNull())
            prepared.add(vertices, picture, batch.smooth, pictures);
    }
    // A painter may be at work on it, so it must not be detached.
    const Pixels<QRgb> pixels{reinterpret_cast<QRgb*>(const_cast<uchar*>(target.constBits())), target.width(),
                              target.height()};
    const QRect shown = area & target.rect();
    const auto paintRows = [&](const PixelArea& rows) {
        for (int row = rows.top; backdrop && row < rows.bottom; ++row)
            std::fill_n(pixels.first + qsizetype{row} * pixels.width + rows.left, rows.right - rows.left,
                        *backdrop);
        for (const RasterRun& run : prepared.runs)
            rasterize(run, pixels, rows);
    };
    if (!backdrop)
        return paintRows({shown.left(), shown.top(), shown.right() + 1, shown.bottom() + 1});
    // A stripe stays in the processor's cache while every layer is drawn on it.
    constexpr int stripeRows = 32;
    std::vector<PixelArea> stripes;
    for (int top = shown.top(); top <= shown.bottom(); top += stripeRows)
        stripes.push_back(
            {shown.left(), top, shown.right() + 1, std::min(top + stripeRows, shown.bottom() + 1)});
    spreadOverAllCores(stripes.size(), [&](std::size_t i) { paintRows(stripes[i]); });
}

void paintSketch(QPainter& painter, PictureCache& pictures, const Affine& toScreen, const Sketch& sketch) {
    const QImage& target = *static_cast<const QImage*>(painter.device());
    const double ratio = target.devicePixelRatio();
    const QRectF clip = painter.clipBoundingRect();
    const QRect area =
        painter.hasClipping() ? QRectF(clip.topLeft() * ratio, clip.size() * ratio).toRect() : target.rect();
    const Bounds screen{{1.0 * area.left(), 1.0 * area.top()}, {area.right() + 1.0, area.bottom() + 1.0}};
    const Mapping toPixels{toScreen.xAxis * ratio, toScreen.yAxis * ratio, toScreen.origin * ratio};
    DrawList list;
    PictureTable table;
    Sketcher sketcher(list, screen);
    sketch(sketcher, table, toPixels, screen);
    paintDrawList(list, pictures, target, area);
}

void paintMeshes(QPainter& painter, PictureCache& pictures, std::span<const LevelMesh> meshes,
                 const Affine& toScreen, Color tint) {
    if (meshes.empty())
        return;
    paintSketch(painter, pictures, toScreen,
                [&](Sketcher& sketcher, PictureTable& table, const Mapping& toPixels, const Bounds& screen) {
                    for (const LevelMesh& mesh : meshes) {
                        if (!toPixels(Bounds::around(mesh.points)).overlaps(screen))
                            continue;
                        KnownPicture* picture = mesh.color ? nullptr : &table[mesh.texture];
                        if (picture)
                            picture->size = pictures.pixelsOf(mesh.texture);
                        sketcher.addMesh(mesh, picture, toPixels, tint);
                    }
                });
}

} // namespace boxwright
