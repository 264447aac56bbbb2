// Moves the focus through the frames of an animation, by hand or in time, without physics.
#pragma once

#include "widgets/editor/session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace boxwright {

class FramePlayer : public QObject {
    Q_OBJECT
public:
    explicit FramePlayer(Session& session);

    /// Selects that frame alone.
    void goTo(std::size_t frame);
    /// Wraps around at the ends.
    void stepBy(int frames);

    bool isPlaying() const { return m_timer.isActive(); }

    void setPlaying(bool isPlaying);

signals:
    void stateChanged();

private:
    void advance();

    Session& m_session;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace boxwright
