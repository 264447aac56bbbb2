// Carries out the actions of one loaded level's sensors.
#pragma once

#include "core/runtime/world/overlap_tracker.h"

#include <boxwright/runtime.h>

namespace boxwright {

class Triggers {
public:
    explicit Triggers(LoadedLevel& loaded);

    bool belongTo(const LoadedLevel& loaded) const { return &loaded == &m_loaded; }

    /// Does nothing for another level's sensor. `respawn` gets a visitor.
    void handle(const OverlapTracker::Crossing& crossing, std::optional<Vec2>& checkpoint,
                const std::function<void(const LevelBody&)>& respawn);

private:
    struct Sensor {
        const Trigger* trigger;
        int visitors = 0;
    };

    void act(const Action& action, std::optional<Vec2>& checkpoint);

    LoadedLevel& m_loaded;
    std::map<std::pair<const LevelBody*, std::string_view>, Sensor> m_sensors;
};

} // namespace boxwright
