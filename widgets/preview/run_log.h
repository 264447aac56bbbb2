// What a run looked like at each step, for scrubbing without simulating.
#pragma once

#include "core/runtime/playback/playback.h"
#include "widgets/scene/scene.h"

namespace boxwright {

class RunLog {
public:
    struct Entry {
        std::int64_t step;
        EventType type;
        std::string body;
        std::string other;
        QString text;
        Blow blow;
        std::string counter;
        double value = 0;
    };

    /// At `maxBytes` of poses, every other step's are dropped, so a long run scrubs more coarsely.
    explicit RunLog(std::size_t maxBytes = std::size_t{256} << 20) : m_maxBytes(maxBytes) {}

    /// After each step beyond its length, and at the start.
    void add(const Playback& run);
    /// Drops what came after the step.
    void truncate(std::int64_t step);

    /// An empty log that goes on where this one ends, for another thread to add to and truncate.
    RunLog sequel() const;
    void append(RunLog sequel);
    /// Of the bodies that can move or change, as they are now. Something must have been added before.
    Scene::Poses posesOf(const Playback& run) const;

    bool empty() const { return m_moments.empty(); }

    std::int64_t lastStep() const { return m_lastStep; }

    std::size_t bytes() const { return m_bytes; }

    /// The last step at or before this one that has poses.
    std::int64_t keptStepAt(std::int64_t step) const { return std::prev(m_moments.upper_bound(step))->first; }

    /// Of that step.
    Scene::Poses posesAt(std::int64_t step) const;

    /// Of that step. They point into the level, which has the run's effects.
    std::vector<Particle> particlesAt(std::int64_t step, const Level& level) const;

    CameraAim aimAt(std::int64_t step) const { return m_moments.at(keptStepAt(step)).aim; }

    const Score& scoreAt(std::int64_t step) const { return *m_moments.at(keptStepAt(step)).score; }

    const std::vector<SpawnedBody>& spawnedAt(std::int64_t step) const {
        return m_moments.at(keptStepAt(step)).spawned;
    }

    /// Without effects and sounds, and at most 10,000.
    const std::vector<Entry>& events() const { return m_events; }

    /// Broken where the body jumps.
    std::vector<Ring> trailOf(const ItemId& body) const;

private:
    /// A body that can only move.
    struct Mover {
        std::size_t index;
        ItemId id;
        bool isMirrored;
    };

    struct Speck {
        std::uint32_t effect; ///< An index in Level::effects.
        std::array<float, 8> values;
    };

    struct Moment {
        std::vector<std::array<float, 3>>
            places;              ///< Box2D's x, y and angle of each mover. x is NaN once it is removed.
        std::vector<bool> areOn; ///< For each of the vanishers.
        Scene::Poses changers;
        CameraAim aim;
        std::vector<Speck> particles; ///< At most 1,000.
        std::vector<SpawnedBody> spawned;
        std::shared_ptr<const Score> score; ///< Moments share it for as long as it stays the same.

        std::size_t bytes() const;
    };

    /// Which bodies are logged, and how.
    struct Cast {
        std::vector<Mover> movers;
        std::vector<std::size_t> changers; ///< Bodies that can also animate, turn around or be switched.
        std::vector<std::pair<std::size_t, Scene::Pose>>
            vanishers; ///< They stand still, and may come and go.
    };

    Moment momentOf(const Playback& run) const;
    Scene::Poses posesIn(const Moment& moment) const;
    void keepWithinBudget();
    void dropPoses(const std::function<bool(std::int64_t)>& test);

    std::size_t m_maxBytes;
    std::size_t m_bytes = 0;
    std::int64_t m_stride = 1;
    std::int64_t m_lastStep = 0;
    std::int64_t m_shortestLength = 0; ///< Of a sequel: up to where the log before it still holds.
    std::shared_ptr<const Cast> m_cast;
    std::shared_ptr<const Score> m_lastScore;
    std::map<std::int64_t, Moment> m_moments;
    std::vector<Entry> m_events;
};

} // namespace boxwright
