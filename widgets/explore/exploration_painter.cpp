#include "widgets/explore/exploration_painter.h"

#include "widgets/common/qt_types.h"

namespace boxwright {
namespace {

void strokeWithRim(QPainter& painter, const QList<QLineF>& lines, const QColor& color, double width) {
    for (const QPen& pen : {QPen(QColor(10, 14, 20, 170), width + 2), QPen(color, width)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

void paintReachedGround(Overlay& overlay, const Exploration& found) {
    const Rect view = overlay.camera().visible().grown(2);
    std::array<QList<QLineF>, 2> lines; // Of firm ground, and of the rest.
    for (const Exploration::Ground& ground : found.ground) {
        if (!view.contains(ground.leftmost))
            continue;
        const bool isStretch = ground.isFirm && ground.rightmost.x - ground.leftmost.x > 0.05;
        const QPointF from =
            overlay.onScreen(isStretch ? ground.leftmost : lerp(ground.leftmost, ground.rightmost, 0.5));
        lines.at(ground.isFirm ? 0 : 1)
            << QLineF(from, isStretch ? overlay.onScreen(ground.rightmost) : from + QPointF(0.5, 0));
    }
    strokeWithRim(overlay.painter(), lines[0], reachedColor, 3);
    strokeWithRim(overlay.painter(), lines[1], reachedColor, 2);
}

void paintSensorRings(Overlay& overlay, const Exploration& found) {
    QPainter& painter = overlay.painter();
    painter.setBrush(Qt::NoBrush);
    for (const Exploration::Sensor& sensor : found.sensors) {
        if (!sensor.isWanted || !overlay.camera().visible().overlaps(sensor.bounds))
            continue;
        const QRectF box = QRectF(overlay.onScreen(sensor.bounds.low), overlay.onScreen(sensor.bounds.high))
                               .normalized()
                               .adjusted(-3, -3, 3, 3);
        for (const QPen& pen :
             {QPen(QColor(10, 14, 20, 170), 4), QPen(sensor.isReached ? reachedColor : unreachedColor, 2,
                                                     sensor.isReached ? Qt::SolidLine : Qt::DotLine)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(box, 6, 6);
        }
    }
}

void paintWinningRoute(Overlay& overlay, const Exploration& found, int stepRate) {
    constexpr double longestStride = 2; // m. A longer one is a respawn.
    const std::vector<Vec2>& positions = found.win->positions;
    const auto linesBetween = [&](std::size_t from, std::size_t to) {
        QList<QLineF> lines;
        for (std::size_t step = from; step < to && step + 1 < positions.size(); ++step)
            if (distance(positions[step], positions[step + 1]) < longestStride)
                lines << QLineF(overlay.onScreen(positions[step] + found.middle),
                                overlay.onScreen(positions[step + 1] + found.middle));
        return lines;
    };
    strokeWithRim(overlay.painter(), linesBetween(0, positions.size()), Qt::white, 1.5);
    for (const JumpWindow& jump : found.jumps) {
        const double milliseconds = 1000.0 * jump.width() / stepRate;
        const QColor color = milliseconds >= easyJumpWindow   ? reachedColor
                             : milliseconds >= hardJumpWindow ? tightColor
                                                              : unreachedColor;
        strokeWithRim(overlay.painter(), linesBetween(jump.step, jump.landing), color, 2.5);
        overlay.mark(positions[jump.step] + found.middle, Mark::Circle, color, true);
    }
}

} // namespace

void paintExploration(Overlay& overlay, const Exploration& found, int stepRate) {
    paintReachedGround(overlay, found);
    paintSensorRings(overlay, found);
    if (found.win)
        paintWinningRoute(overlay, found, stepRate);
}

} // namespace boxwright
