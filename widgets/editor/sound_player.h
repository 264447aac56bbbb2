// Plays the sounds that the runtime reports, through SDL2_mixer. Without an audio device it stays silent.
#pragma once
#include <boxwright/event.h>

#include <QObject>

#include <map>
#include <memory>

struct Mix_Chunk; // NOLINT(readability-identifier-naming): SDL names it.

namespace boxwright {

/// A Sound that outlives its step.
struct HeardSound {
    std::string file;
    double volume = 1;
    bool loops = false;
};

/// The device is opened for the first sound.
class SoundPlayer : public QObject {
    Q_OBJECT
public:
    ~SoundPlayer() override;

    /// Those of the steps that took `seconds`. A loop that has been missing from them for a moment ends.
    void play(const std::vector<HeardSound>& sounds, double seconds);
    void endLoops();

signals:
    /// Once for each state of a file that cannot be played.
    void failed(const QString& text);

private:
    struct Clip {
        std::pair<qint64, qint64> stamp{-2, -2};
        std::shared_ptr<Mix_Chunk> chunk;
    };

    struct Loop {
        int channel = -1;
        double silence = 0; ///< s since it was last reported.
    };

    bool open();
    /// The channel, or -1.
    int start(const HeardSound& sound);

    std::optional<bool> m_isOpen;
    std::map<std::string, Clip> m_clips;
    std::map<std::string, Loop> m_loops; ///< One for each file, as loud as its loudest source.
};

} // namespace boxwright
