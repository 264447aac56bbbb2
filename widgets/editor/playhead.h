// The timeline's moment. It shows every body as it is then, without physics.
#pragma once
#include "widgets/scene/scene.h"

#include <QElapsedTimer>

#include <map>

namespace boxwright {

class Playhead : public QObject {
    Q_OBJECT
public:
    Playhead(Session& session, Scene& scene);

    double seconds() const { return m_seconds; }

    /// Rounds to a whole step, as the simulation's clock does.
    void setSeconds(double seconds);
    double stepSeconds() const;

    bool isPlaying() const { return m_timer.isActive(); }

    void setPlaying(bool isPlaying);

    /// From x to y. Playing goes round within it.
    const std::optional<Vec2>& loop() const { return m_loop; }

    void setLoop(std::optional<Vec2> range);

    /// While on, moving or turning a body keys its pose here rather than moving its whole path.
    bool isAutoKeying() const { return m_isAutoKeying; }

    void setAutoKeying(bool isOn);
    /// While the preview poses the bodies.
    void setSuspended(bool isSuspended);

    /// Of every body with a path; empty for one that cannot be played.
    const std::map<ItemId, std::optional<PathCurve>>& curves() const { return m_curves; }

    const PathCurve* curveOf(const ItemId& id) const;

signals:
    void changed();

private:
    void apply(const Changes& changes);
    TimelineCast cast() const;
    void showPoses();

    Session& m_session;
    Scene& m_scene;
    std::map<ItemId, std::optional<PathCurve>> m_curves;
    Scrubber m_scrubber;
    Focus m_focus;
    bool m_showsFocusedFrame = false; ///< A frame has been chosen since the playhead last moved.
    std::optional<Vec2> m_loop;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_seconds = 0;
    double m_playedFrom = 0;
    bool m_isAutoKeying = false;
    bool m_isSuspended = false;
};

} // namespace boxwright
