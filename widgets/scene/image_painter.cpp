#include "widgets/scene/image_painter.h"

#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

namespace boxwright {
namespace {

double longestAxisOf(const Affine& transform) {
    return std::max(length(transform.xAxis), length(transform.yAxis));
}

} // namespace

double affordableDetail(const Scene& scene, const Camera& camera, double pixelRatio) {
    PictureCache& pictures = scene.pictures();
    if (pictures.hasRoomForAll())
        return 1;
    std::map<std::string_view, std::pair<QSizeF, double>>
        wanted; // The size and greatest scale of each whole file.
    for (const SceneItem* entry : scene.within(camera.visible()))
        for (const Image& image : entry->item->images())
            if (!image.size) {
                auto& [size, scale] = wanted[image.file];
                size = pictures.sizeOf(image);
                scale = std::max(scale, longestAxisOf(transformOf(image, scene.document().world)) *
                                            camera.zoom * pixelRatio);
            }
    const auto fits = [&](double detail) {
        double bytes = 0;
        for (const auto& [file, use] : wanted)
            bytes += std::ldexp(4 * use.first.width() * use.first.height(),
                                -2 * halvingsFor(use.first, use.second * detail));
        // The rest is for sheets, textures, and one picture at its full size.
        return bytes <= 0.75 * static_cast<double>(pictures.budget());
    };
    double detail = 1;
    while (detail > 1e-6 && !fits(detail))
        detail /= 2;
    return detail;
}

void paintImage(QPainter& painter, const Scene& scene, const Image& image, const Affine& bodyToScreen,
                double detail, Color tint) {
    const QSizeF size = scene.pictures().sizeOf(image);
    const double repeat = std::clamp(image.repeat, 0.01, 1e4);
    const QRectF rect(-size.width() * repeat / 2, -size.height() / 2, size.width() * repeat, size.height());
    const Affine toScreen =
        bodyToScreen * transformOf(image, scene.document().world) * Affine::scale({1, -1}, {});
    // A patch of tiles is one body, of which most may be out of view.
    const Vec2 reach =
        Vec2{std::abs(toScreen.xAxis.x) * rect.width() + std::abs(toScreen.yAxis.x) * size.height(),
             std::abs(toScreen.xAxis.y) * rect.width() + std::abs(toScreen.yAxis.y) * size.height()} /
            2 +
        Vec2{1, 1};
    if (!QRectF(toQt(toScreen.origin - reach), toQt(toScreen.origin + reach))
             .intersects(painter.hasClipping() && painter.worldTransform().isIdentity()
                             ? painter.clipBoundingRect()
                             : QRectF(painter.viewport())))
        return;
    const double scale = longestAxisOf(toScreen) * painter.device()->devicePixelRatioF();
    const QImage plain = scene.pictures().picture(image, halvingsFor(size, scale * detail));
    const QImage picture = scene.pictures().variantOf(plain, tint, plain.size());
    const QTransform before = painter.transform();
    const double opacity = painter.opacity();
    const bool wasAntialiased = painter.testRenderHint(QPainter::Antialiasing);
    painter.setTransform(toQt(toScreen));
    if (picture.isNull()) {
        painter.setPen(QPen(theme().error, 0));
        painter.setBrush(withAlpha(theme().error, 30));
        painter.drawRect(rect);
        painter.drawLines(
            {QLineF(rect.topLeft(), rect.bottomRight()), QLineF(rect.topRight(), rect.bottomLeft())});
    } else {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setOpacity(opacity * std::clamp(image.opacity, 0.0, 1.0));
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              image.smooth ||
                                  length(toScreen.xAxis) * painter.device()->devicePixelRatioF() < 0.999);
        const QRectF shown =
            repeat > 1 ? painter.transform().inverted().mapRect(QRectF(painter.viewport())) & rect : rect;
        for (double i = std::floor((shown.left() - rect.left()) / size.width());
             !shown.isEmpty() && i < repeat && rect.left() + i * size.width() < shown.right(); ++i) {
            const double share = std::min(repeat - i, 1.0);
            painter.drawImage(
                QRectF(rect.left() + i * size.width(), rect.top(), size.width() * share, size.height()),
                picture, QRectF(0, 0, picture.width() * share, picture.height()));
        }
        painter.setOpacity(opacity);
    }
    painter.setTransform(before);
    painter.setRenderHint(QPainter::Antialiasing, wasAntialiased);
}

} // namespace boxwright
