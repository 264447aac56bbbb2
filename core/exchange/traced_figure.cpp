#include "core/exchange/traced_figure.h"

#include <QCryptographicHash>

namespace boxwright {
namespace {

std::string alphaFingerprintOf(const QImage& picture) {
    const QImage alpha = picture.convertToFormat(QImage::Format_Alpha8);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray::number(alpha.width()));
    for (int y = 0; y < alpha.height(); ++y)
        hash.addData(QByteArrayView(alpha.constScanLine(y), alpha.width()));
    return hash.result().toHex().left(10).toStdString();
}

/// It is in the picture's pixels, so moving, scaling or flipping the shapes along with it changes nothing.
double measureOfTraced(const Figure& figure, const Image& image, const WorldSettings& world, Role role) {
    const Affine toPixels = transformOf(image, world).inverse();
    double sum = 0;
    for (const Shape& shape : figure.shapes)
        for (const Contour& contour :
             isTraced(shape) && shape.role == role ? contoursOf(shape.geometry) : Contours())
            for (const auto& node : contour.nodes)
                sum += 1 + length(toPixels(node.point)) + length(toPixels.linear(node.out)) +
                       static_cast<double>(node.label.size());
    return std::isfinite(sum) ? std::round(sum * 100) / 100 : 0;
}

} // namespace

void traceInto(Figure& figure, const std::string& image, const QImage& picture, const WorldSettings& world,
               const TraceSettings& settings, const std::string& material) {
    Image& source = *std::ranges::find(figure.images, image, &Image::id);
    std::vector<Shape> traced = traceShapes(picture, source, world, settings);
    for (Shape& shape : traced)
        shape.material = shape.role == Role::Solid ? material : "";
    replaceTraced(figure.shapes, std::move(traced), settings.role);
    for (Image& other : figure.images)
        if (other.trace && other.trace->role == settings.role)
            other.trace.reset();
    source.trace = TraceRecord{settings, alphaFingerprintOf(picture),
                               measureOfTraced(figure, source, world, settings.role)};
}

TraceState traceStateOf(const Figure& figure, const Image& image, const QImage& picture,
                        const WorldSettings& world) {
    constexpr double rounding = 0.05; // Pixels
    if (picture.isNull() || alphaFingerprintOf(picture) == image.trace->pixels)
        return TraceState::Current;
    return std::abs(measureOfTraced(figure, image, world, image.trace->role) - image.trace->outline) <
                   rounding
               ? TraceState::Outdated
               : TraceState::Edited;
}

} // namespace boxwright
