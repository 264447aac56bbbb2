// All that searches have seen of a level: where the player can stand, and what leads where.
#pragma once
#include "core/explore/probe.h"

namespace boxwright {

/// A square meter or so of one footing.
using PlaceKey = std::uint64_t;
/// A place, with so many levers pulled.
using SpotKey = std::uint64_t;

/// The time that one go has spent at a place.
struct Visit {
    PlaceKey place = 0;
    SpotKey spot = 0;
    std::optional<std::size_t> footing;
    int step = 0; ///< These two are of its arrival.
    Vec2 position;
    Vec2 leftmost; ///< These two are of its feet.
    Vec2 rightmost;
    bool followsRespawn = false;
    bool isHanging = false; ///< On a ladder or a wall, or in water.
};

/// How near one go has come to a sensor. At 0 it has set it off.
struct Approach {
    std::size_t sensor = 0;
    double meters = 0;
    int step = 0;
    Vec2 position;
};

/// What one go has seen.
struct Journal {
    Way start;
    int firstStep = 0;
    Route buttons;
    std::vector<Visit> visits;
    std::vector<Approach> approaches;
    Ending ending = Ending::None;
    bool hasRespawned = false; ///< Since the last visit.
    Vec2 end;

    Way wayTo(int step) const;

    int lastStep() const { return firstStep + static_cast<int>(buttons.size()); }
};

/// Something that was come to, by the shortest way that is known.
struct Arrival {
    Way way;
    int step = 0;
    Vec2 position;
};

class Atlas {
public:
    static constexpr std::size_t maxPlaces = 100'000;
    static constexpr std::size_t maxLinks = 1'000'000;

    struct Place : Arrival {
        Vec2 leftmost;
        Vec2 rightmost;
        bool isOnMover = false;
        bool isHanging = false;
        bool escapes = false; ///< It leads to the goal, a respawn, the start or out of the level.
        int tries = 0;        ///< Goes that began here.
        std::vector<std::uint32_t> comesFrom;
    };

    struct Nearest : Arrival {
        double meters = HUGE_VAL;
    };

    struct Exit : Arrival {
        Vec2 lastFooting;
    };

    /// How a spot leads to the goal, if nothing has to be waited for.
    struct Bearing {
        int steps = 0;
        Vec2 next;
    };

    explicit Atlas(const Course& course) : m_course(course), m_nearest(course.landmarks.size()) {}

    /// `isForGoal` unless a win is of another goal than the course's. True if it has found something new.
    bool add(const Journal& journal, bool isForGoal);
    void noteTry(PlaceKey place);

    const std::vector<Place>& places() const { return m_places; }

    const Place* find(PlaceKey place) const;

    const Nearest& nearestTo(std::size_t sensor) const { return m_nearest[sensor]; }

    bool hasReached(std::size_t sensor) const { return m_nearest[sensor].meters == 0; }

    /// One for each way out, some meters apart.
    const std::vector<Exit>& exits() const { return m_exits; }

    std::unordered_map<SpotKey, Bearing> bearings() const;

private:
    struct Spot {
        Vec2 position;
        std::optional<int> stepsToWin;
        std::map<SpotKey, int> comesFrom; ///< With the fewest steps that it has taken.
    };

    /// Nothing once it is full.
    std::optional<std::uint32_t> addVisit(const Journal& journal, const Visit& visit, bool& isNews);
    void link(const Visit& from, const Visit& to);
    void markEscape(std::uint32_t place);
    bool addExit(const Journal& journal);

    const Course& m_course;
    std::vector<Place> m_places;
    std::unordered_map<PlaceKey, std::uint32_t> m_indices;
    std::map<SpotKey, Spot> m_spots;
    std::size_t m_linkCount = 0;
    std::set<std::size_t> m_ridden;
    std::vector<Nearest> m_nearest;
    std::vector<Exit> m_exits;
};

} // namespace boxwright
