#include "core/exchange/tracing.h"

#include "core/document/bake/shape_pieces.h"
#include "core/exchange/bitmap_fit.h"

#include <QTransform>

namespace boxwright {
namespace {

Bitmap solidPixelsOf(const QImage& picture, double threshold) {
    const QImage alpha = picture.convertToFormat(QImage::Format_Alpha8);
    Bitmap bitmap{alpha.width(), alpha.height(), {}};
    for (int y = 0; y < alpha.height(); ++y)
        for (const uchar value : std::span(alpha.constScanLine(y), alpha.width()))
            bitmap.solid.push_back(value > threshold * 255);
    return bitmap;
}

/// To the body's coordinates.
Affine fromPixels(const QImage& picture, const Image& image, const WorldSettings& world) {
    return transformOf(image, world) * Affine::scale({1, -1}, {}) *
           Affine::shift({picture.width() / -2.0, picture.height() / -2.0});
}

std::string stemOf(Role role) {
    return role == Role::Solid
               ? "trace"
               : std::string(optionsOf(Tag<Role>{})[static_cast<std::size_t>(role)].key) + "-trace";
}

} // namespace

QImage regionOf(const QImage& file, const LevelImage& image) {
    if (!image.size || file.isNull())
        return file;
    const QSize upright(static_cast<int>(std::clamp(image.size->x, 1.0, 16384.0)),
                        static_cast<int>(std::clamp(image.size->y, 1.0, 16384.0)));
    const QPoint corner(static_cast<int>(std::clamp(image.corner.x, 0.0, 1e6)),
                        static_cast<int>(std::clamp(image.corner.y, 0.0, 1e6)));
    const QImage region = file.copy(QRect(corner, image.rotated ? upright.transposed() : upright));
    return image.rotated ? region.transformed(QTransform().rotate(-90)) : region;
}

std::vector<Shape> traceShapes(const QImage& picture, const Image& image, const WorldSettings& world,
                               const TraceSettings& settings) {
    const Affine toBody = fromPixels(picture, image, world);
    const std::vector<Geometry> geometries =
        fitBitmap(solidPixelsOf(picture, settings.threshold), settings, toBody);
    std::vector<Shape> shapes(geometries.size());
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        shapes[i].id = {stemOf(settings.role) + (i == 0 ? "" : '-' + std::to_string(i + 1))};
        shapes[i].role = settings.role;
        shapes[i].geometry = transformed(geometries[i], toBody);
    }
    return shapes;
}

double agreementOf(std::span<const Shape> shapes, const QImage& picture, const Image& image,
                   const WorldSettings& world, double threshold) {
    Regions regions;
    for (const Shape& shape : shapes)
        regions.push_back(
            transformed(outlineOf(shape.geometry), fromPixels(picture, image, world).inverse()));
    return agreementOf(solidPixelsOf(picture, threshold), regions);
}

std::size_t pieceCountOf(std::span<const Shape> shapes) {
    PiecesMemo memo;
    std::size_t count = 0;
    for (const Shape& shape : shapes)
        count += piecesOf(shape.geometry, memo).pieces.size();
    return count;
}

bool isTraced(const Shape& shape) {
    return std::ranges::any_of(std::array{Role::Solid, Role::Sensor, Role::Hit, Role::Hurt}, [&](Role role) {
        return shape.id.text == stemOf(role) || shape.id.text.starts_with(stemOf(role) + '-');
    });
}

void replaceTraced(std::vector<Shape>& shapes, std::vector<Shape> traced, Role role) {
    const auto isReplaced = [role](const Shape& shape) { return isTraced(shape) && shape.role == role; };
    if (const auto earlier = std::ranges::find_if(shapes, isReplaced); earlier != shapes.end())
        for (Shape& shape : traced) {
            Shape like = *earlier;
            like.id = shape.id;
            like.geometry = std::move(shape.geometry);
            shape = std::move(like);
        }
    std::erase_if(shapes, isReplaced);
    for (Shape& shape : traced) {
        shape.id = {freeName(shape.id.text, "-", [&](const std::string& id) {
            return std::ranges::count(shapes, ShapeId{id}, &Shape::id) > 0;
        })};
        shapes.push_back(std::move(shape));
    }
}

} // namespace boxwright
