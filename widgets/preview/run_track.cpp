#include "widgets/preview/run_track.h"

#include "widgets/common/theme.h"

#include <array>

namespace boxwright {

namespace {

constexpr double namesWidth = 62;
constexpr double rulerHeight = 28;

} // namespace

RunTrack::RunTrack(Preview& preview) : m_preview(preview) {
    setObjectName("runTrack");
    setAccessibleName(tr("The run's timeline"));
    setToolTip(tr("Drag to scrub. Comma and period step."));
    for (const auto signal : {&Preview::advanced, &Preview::stateChanged})
        connect(&preview, signal, this, qOverload<>(&QWidget::update));
}

/// The span doubles whenever the run outgrows it, so that the track mostly stands still.
double RunTrack::pixelsPerStep() const {
    std::int64_t span = std::int64_t{10} * stepRate();
    while (span < m_preview.log().lastStep())
        span *= 2;
    return std::max(width() - namesWidth - 14, 1.0) / static_cast<double>(span);
}

double RunTrack::xOf(std::int64_t step) const {
    return namesWidth + static_cast<double>(step) * pixelsPerStep();
}

void RunTrack::mouseMoveEvent(QMouseEvent* event) {
    m_preview.scrubTo(std::llround((event->position().x() - namesWidth) / pixelsPerStep()));
}

void RunTrack::paintRuler(QPainter& painter) const {
    std::int64_t seconds = 1;
    while (xOf(seconds * stepRate()) - namesWidth < 44)
        seconds *= seconds % 3 == 2 && seconds < 5 ? 5 : 2;
    painter.setPen(theme().quietText);
    for (std::int64_t time = 0; xOf(time * stepRate()) < width(); time += seconds) {
        painter.fillRect(QRectF(std::floor(xOf(time * stepRate())), 18, 1, height()),
                         withAlpha(theme().quietText, 40));
        painter.drawText(QRectF(xOf(time * stepRate()) - 30, 0, 60, 18), Qt::AlignCenter,
                         tr("%1 s").arg(time));
    }
    painter.fillRect(QRectF(QPointF(xOf(0), 20), QPointF(xOf(m_preview.log().lastStep()), 25)),
                     withAlpha(theme().accent, 60));
    for (const RunLog::Entry& entry : m_preview.log().events())
        painter.fillRect(QRectF(xOf(entry.step) - 1, 19, 2, 7),
                         entry.type >= EventType::Crush ? theme().error : theme().sensor);
}

void RunTrack::paintButtons(QPainter& painter) const {
    const double laneHeight = std::min((height() - rulerHeight) / standardPlayKeys.size(), 22.0);
    double top = rulerHeight;
    for (const PlayKey& lane : standardPlayKeys) {
        painter.drawText(QRectF(10, top - 4, namesWidth, laneHeight + 8), Qt::AlignVCenter,
                         translated(lane.label));
        const auto isHeld = [&](const Buttons& buttons) {
            return buttons.*lane.button || (lane.button == &Buttons::left && buttons.axis < 0) ||
                   (lane.button == &Buttons::right && buttons.axis > 0);
        };
        std::optional<std::int64_t> since;
        const auto paintUpTo = [&](std::int64_t step) {
            if (since && step > *since)
                painter.fillRect(
                    QRectF(xOf(*since), top + 3, std::max(xOf(step) - xOf(*since), 1.0), laneHeight - 6),
                    withAlpha(theme().dynamicBody, 150));
        };
        for (const Input& input : m_preview.inputs()) {
            const auto* buttons = std::get_if<Buttons>(&input.what);
            if (!buttons || isHeld(*buttons) == since.has_value())
                continue;
            paintUpTo(input.step);
            since = since ? std::nullopt : std::optional(input.step);
        }
        paintUpTo(m_preview.log().lastStep());
        top += laneHeight;
    }
}

void RunTrack::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(theme().quietText);
    if (!m_preview.isRunning() && m_preview.log().lastStep() == 0)
        return painter.drawText(rect().adjusted(12, 8, -12, 0), Qt::TextWordWrap,
                                tr("Press Play. Every run is recorded here, to scrub, resume and replay. "
                                   "Character and Cart add someone to steer."));
    painter.fillRect(QRectF(rect()).adjusted(namesWidth, 0, 0, 0), theme().canvas);
    paintRuler(painter);
    paintButtons(painter);
    if (m_preview.isRunning())
        painter.fillRect(QRectF(xOf(m_preview.shownStep()) - 1, 16, 2, height()), theme().accent);
}

} // namespace boxwright

#include "moc_run_track.cpp"
