#include "widgets/editor/sound_player.h"

#include "core/exchange/files.h"
#include "widgets/common/qt_types.h"

#include <QFile>
#include <QFileInfo>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_mixer.h>

namespace boxwright {
namespace {

constexpr int channelCount = 32;
constexpr int fadeMilliseconds = 60;

int mixerVolumeOf(double volume) {
    return static_cast<int>(std::lround(std::clamp(volume, 0.0, 1.0) * MIX_MAX_VOLUME));
}

} // namespace

SoundPlayer::~SoundPlayer() {
    m_clips.clear();
    if (!m_isOpen.value_or(false))
        return;
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool SoundPlayer::open() {
    if (m_isOpen)
        return *m_isOpen;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const bool hasDriver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    m_isOpen = hasDriver && Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 1024) == 0;
    if (*m_isOpen)
        Mix_AllocateChannels(channelCount);
    else if (hasDriver)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return *m_isOpen;
}

int SoundPlayer::start(const HeardSound& sound) {
    Clip& clip = m_clips[sound.file];
    if (const auto stamp = stampOf(toQt(sound.file)); std::exchange(clip.stamp, stamp) != stamp) {
        QFile file(toQt(sound.file));
        const QByteArray bytes =
            QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        clip.chunk.reset(Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1),
                         Mix_FreeChunk);
        if (!clip.chunk)
            emit failed(tr("The sound \"%1\" is missing or damaged, and stays silent.")
                            .arg(QFileInfo(file).fileName()));
    }
    const int channel = clip.chunk ? Mix_GroupAvailable(-1) : -1;
    if (channel < 0)
        return -1;
    Mix_Volume(channel, mixerVolumeOf(sound.volume));
    return Mix_PlayChannel(channel, clip.chunk.get(), sound.loops ? -1 : 0);
}

void SoundPlayer::play(const std::vector<HeardSound>& sounds, double seconds) {
    constexpr double longestSilence = 0.1; // s. A skidding body hops, and that must not start its sound anew.
    if (sounds.empty() ? m_loops.empty() : !open())
        return;
    // Many of one sound at once would only clip.
    std::map<std::pair<std::string, bool>, double> loudest;
    for (const HeardSound& sound : sounds) {
        double& volume = loudest[{sound.file, sound.loops}];
        volume = std::max(volume, sound.volume);
    }
    for (auto& [file, loop] : m_loops)
        loop.silence += seconds;
    for (const auto& [key, volume] : loudest) {
        const auto& [file, loops] = key;
        if (const auto loop = m_loops.find(file); loops && loop != m_loops.end()) {
            Mix_Volume(loop->second.channel, mixerVolumeOf(volume));
            loop->second.silence = 0;
        } else if (const int channel = start({file, volume, loops}); channel >= 0 && loops) {
            m_loops[file] = {channel};
        }
    }
    std::erase_if(m_loops, [](const std::pair<const std::string, Loop>& entry) {
        const bool isOver = entry.second.silence > longestSilence;
        if (isOver)
            Mix_FadeOutChannel(entry.second.channel, fadeMilliseconds);
        return isOver;
    });
}

void SoundPlayer::endLoops() {
    play({}, INFINITY);
}

} // namespace boxwright

#include "moc_sound_player.cpp"
