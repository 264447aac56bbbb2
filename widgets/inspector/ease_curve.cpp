#include "widgets/inspector/ease_curve.h"

#include "core/document/paths/key_edits.h"
#include "core/document/timeline/track_edits.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace boxwright {

EaseCurve::EaseCurve(Session& session) : m_session(session) {
    setObjectName("easeCurve");
    setAccessibleName(tr("Ease curve"));
    setToolTip(tr("The share of the way over time. Drag a handle to shape it."));
    setFixedHeight(116);
    connect(&session, &Session::updated, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::interrupting, this, [this] {
        if (std::exchange(m_dragged, nullptr))
            m_session.cancel();
    });
}

QRectF EaseCurve::unitSquare() const {
    return QRectF(rect()).adjusted(14, 22, -14, -22);
}

QPointF EaseCurve::pixelOf(Vec2 point) const {
    return unitSquare().bottomLeft() +
           QPointF(point.x * unitSquare().width(), -point.y * unitSquare().height());
}

Easing EaseCurve::easing() const {
    const Selection& selection = m_session.selection();
    for (const KeyAddress& key : selection.keys)
        return withHandles(findBody(m_session.document(), key.body)->path->keys[key.index]);
    for (const TrackKeyAddress& key : selection.trackKeys)
        if (const Track* track = findTrack(m_session.document(), key.track))
            return withHandles(track->keys[key.index]);
    return {};
}

void EaseCurve::paintEvent(QPaintEvent*) {
    constexpr int samples = 80;
    const Easing shown = easing();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(rect(), 5, 5);
    painter.setPen(theme().border);
    painter.drawRect(unitSquare());
    QPolygonF curve;
    for (int i = 0; i <= samples; ++i)
        curve << pixelOf({static_cast<double>(i) / samples, shown.at(static_cast<double>(i) / samples)});
    painter.setPen(QPen(theme().accent, 1.5));
    painter.drawPolyline(curve);
    painter.setPen(shown.ease == Ease::Bezier ? theme().text : theme().quietText);
    for (const auto& [end, control] :
         {std::pair(Vec2{0, 0}, shown.control1), std::pair(Vec2{1, 1}, shown.control2)}) {
        const QPointF handle(pixelOf(control).x(), std::clamp(pixelOf(control).y(), 4.0, height() - 4.0));
        painter.drawLine(pixelOf(end), handle);
        painter.drawEllipse(handle, 4, 4);
    }
}

void EaseCurve::mousePressEvent(QMouseEvent* event) {
    const auto away = [&](Vec2 control) { return QLineF(pixelOf(control), event->position()).length(); };
    if (event->button() == Qt::LeftButton)
        m_dragged =
            away(easing().control1) <= away(easing().control2) ? &Easing::control1 : &Easing::control2;
}

void EaseCurve::mouseMoveEvent(QMouseEvent* event) {
    if (!m_dragged)
        return;
    const QPointF from = event->position() - unitSquare().bottomLeft();
    const auto rounded = [](double value, double least, double greatest) {
        return std::round(std::clamp(value, least, greatest) * 100) / 100;
    };
    Easing next = easing();
    next.ease = Ease::Bezier;
    next.*m_dragged = {rounded(from.x() / unitSquare().width(), 0, 1),
                       rounded(-from.y() / unitSquare().height(), -1, 2)};
    m_session.preview([&](EditState& state) {
        editSelectedKeys(state, [&](const Body&, Key& key) { static_cast<Easing&>(key) = next; });
        editSelectedTrackKeys(state,
                              [&](const TrackAddress&, TrackKey& key) { static_cast<Easing&>(key) = next; });
    });
}

void EaseCurve::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(m_dragged, nullptr))
        m_session.commit(tr("Change Ease"));
}

} // namespace boxwright

#include "moc_ease_curve.cpp"
