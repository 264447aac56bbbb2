#include "widgets/canvas/particle_painter.h"

#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QRadialGradient>

namespace boxwright {

namespace {

void paintGlow(QPainter& painter, QPointF center, double radius, const QColor& color) {
    QRadialGradient gradient(center, radius);
    gradient.setColorAt(0, color);
    gradient.setColorAt(0.5, withAlpha(color, color.alpha() * 3 / 5));
    gradient.setColorAt(1, withAlpha(color, 0));
    painter.fillRect(QRectF(center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), gradient);
}

} // namespace

void paintParticles(QPainter& painter, const Camera& camera, std::span<const Particle> particles) {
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
        if (particle.effect->look == ParticleLook::Puff) {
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
