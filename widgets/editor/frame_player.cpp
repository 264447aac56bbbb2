#include "widgets/editor/frame_player.h"

#include "core/document/frames/animations.h"
#include "core/runtime/level/frame_timing.h"

namespace boxwright {

FramePlayer::FramePlayer(Session& session) : m_session(session) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(8);
    connect(&m_timer, &QTimer::timeout, this, &FramePlayer::advance);
    connect(&session, &Session::interrupting, this, [this] { setPlaying(false); });
}

void FramePlayer::goTo(std::size_t frame) {
    Focus focus = m_session.focus();
    focus.frame = frame;
    focus.selected = {frame};
    m_session.setFocus(std::move(focus));
}

void FramePlayer::stepBy(int frames) {
    setPlaying(false);
    const Animation* animation = focusedAnimation(m_session.state());
    if (const auto count = animation ? std::ssize(animation->frames) : 0; count > 0)
        goTo(((static_cast<std::ptrdiff_t>(m_session.focus().frame) + frames) % count + count) % count);
}

void FramePlayer::setPlaying(bool isPlaying) {
    if (isPlaying == m_timer.isActive())
        return;
    if (isPlaying)
        m_timer.start();
    else
        m_timer.stop();
    m_clock.start();
    emit stateChanged();
}

void FramePlayer::advance() {
    const Document& document = m_session.document();
    const Animation* animation = focusedAnimation(m_session.state());
    if (!animation || m_session.history().isPreviewing() ||
        !m_session.selection().items.contains(m_session.focus().body))
        return setPlaying(false);
    const int rate = std::max(document.world.stepRate, 1);
    const std::size_t frame = frameAtStep(*animation, rate, m_clock.elapsed() * rate / 1000);
    if (const Playing playing = Playing::of(*animation); playing.passes == 1 && frame + 1 >= playing.count)
        setPlaying(false);
    if (frame != m_session.focus().frame)
        goTo(frame);
}

} // namespace boxwright

#include "moc_frame_player.cpp"
