#include "core/engines/engines.h"

#include "core/runtime/format/tables/level_fields.h"

#ifdef BOXWRIGHT_HAS_SECOND_ENGINE
#include "core/engines/second_engine.h"
#endif

namespace boxwright {

const PlaybackEngine* findEngine(Box2dVersion version) {
    const PlaybackEngine& engine = nearestEngine(version);
    return engine.version == version ? &engine : nullptr;
}

const PlaybackEngine& nearestEngine([[maybe_unused]] Box2dVersion version) {
#ifdef BOXWRIGHT_HAS_SECOND_ENGINE
    if (version != nativePlaybackEngine().version)
        return *boxwrightSecondEngine();
#endif
    return nativePlaybackEngine();
}

std::string nameOf(Box2dVersion version) {
    return std::string(optionsOf(Tag<Box2dVersion>{})[static_cast<std::size_t>(version)].label);
}

Outcome<std::unique_ptr<Playback>> startPlayback(std::shared_ptr<const Level> level,
                                                 std::vector<Input> script,
                                                 std::optional<Box2dVersion> engine) {
    const Box2dVersion wanted = engine.value_or(level->world.engine);
    if (const PlaybackEngine* found = findEngine(wanted))
        return found->start(std::move(level), std::move(script));
    const Box2dVersion other = nearestEngine(wanted).version;
    return {std::nullopt,
            {{Severity::Error,
              {},
              "This build of Boxwright has no " + nameOf(wanted) + '.',
              "Use " + nameOf(other) + " with --engine " +
                  std::string(optionsOf(Tag<Box2dVersion>{})[static_cast<std::size_t>(other)].key) +
                  ", or build Boxwright with " + nameOf(wanted) + " on CMAKE_PREFIX_PATH."}}};
}

} // namespace boxwright
