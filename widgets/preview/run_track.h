// The run on a timeline: the buttons held and the events, with a playhead to drag.
#pragma once

#include "widgets/preview/preview.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QWidget>

namespace boxwright {

class RunTrack : public QWidget {
    Q_OBJECT
public:
    explicit RunTrack(Preview& preview);

    double xOf(std::int64_t step) const;

protected:
    void paintEvent(QPaintEvent* event) override;

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int stepRate() const { return m_preview.level() ? m_preview.level()->world.stepRate : 60; }

    double pixelsPerStep() const;
    void paintRuler(QPainter& painter) const;
    void paintButtons(QPainter& painter) const;

    Preview& m_preview;
};

} // namespace boxwright
