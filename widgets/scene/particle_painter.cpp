#include "widgets/scene/particle_painter.h"

#include "core/runtime/look/dressing.h"
#include "core/runtime/look/sketcher.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QRadialGradient>
#include <QtMath>

namespace boxwright {

namespace {

void paintGlow(QPainter& painter, QPointF center, double radius, const QColor& color) {
    QRadialGradient gradient(center, radius);
    gradient.setColorAt(0, color);
    gradient.setColorAt(0.5, withAlpha(color, color.alpha() * 3 / 5));
    gradient.setColorAt(1, withAlpha(color, 0));
    painter.fillRect(QRectF(center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), gradient);
}

void paintSprite(QPainter& painter, PictureCache& pictures, const Particle& particle, QPointF center,
                 double zoom) {
    const QImage file = pictures.picture(particle.effect->picture);
    const Color color = particle.color();
    // A picture is kept for each tint, so there are only sixteen steps to a channel.
    const auto stepped = [](std::uint8_t value) { return static_cast<std::uint8_t>(value / 16 * 17); };
    const double width = static_cast<double>(file.width()) / particle.effect->variants;
    const QSizeF size = QSizeF(1, file.isNull() ? 1 : file.height() / width) * particle.size() * zoom;
    const QRectF target(QPointF(size.width(), size.height()) / -2, size);
    painter.save();
    painter.translate(center);
    painter.rotate(qRadiansToDegrees(-particle.angle()));
    painter.setOpacity(color.alpha / 255.0);
    if (file.isNull())
        painter.fillRect(target, toQt(placeholderColor));
    else
        painter.drawImage(
            target,
            pictures.variantOf(file, {stepped(color.red), stepped(color.green), stepped(color.blue), 255},
                               file.size()),
            QRectF(width * particle.variant(), 0, width, file.height()));
    painter.restore();
}

} // namespace

void paintParticles(QPainter& painter, PictureCache& pictures, const Camera& camera,
                    std::span<const Particle> particles) {
    constexpr double exposure = 0.03; // Seconds of its way that a streak shows.
    const Affine toScreen = camera.toScreen();
    const Rect view = camera.visible();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Particle& particle : particles) {
        if (!view.grown(particle.size()).contains(particle.position))
            continue;
        const QPointF center = toQt(toScreen(particle.position));
        const QColor color = toQt(particle.color());
        const double radius = std::max(particle.size() * camera.zoom / 2, 0.6);
        if (isSprite(*particle.effect)) {
            paintSprite(painter, pictures, particle, center, camera.zoom);
        } else if (particle.effect->look == ParticleLook::Puff) {
            paintGlow(painter, center, radius, color);
        } else if (particle.effect->look == ParticleLook::Streak) {
            paintGlow(painter, center, 5 * radius, withAlpha(color, color.alpha() / 7));
            painter.setPen(QPen(color, 2 * radius, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(center, toQt(toScreen(particle.position -
                                                   particle.velocity * std::min(exposure, particle.age))));
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(color);
            painter.drawEllipse(center, radius, radius);
        }
    }
    painter.restore();
}

} // namespace boxwright
