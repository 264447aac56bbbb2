// What the moves of a search steer with: one go from one state.
#pragma once
#include "core/explore/dice.h"
#include "core/explore/replay.h"

namespace boxwright {

class Pilot {
public:
    Pilot(Probe& own, std::uint64_t seed) : probe(own), dice(seed) {}

    virtual ~Pilot() = default;

    /// Takes one step. False once the go is over, and it then takes none.
    virtual bool act(Held held) = 0;
    /// Where the search would like it to get to from here.
    virtual std::optional<Vec2> lure() const = 0;

    const Standing& now() const { return probe.now(); }

    const Course& course() const { return probe.course(); }

    /// Holds them for so long, or until `stops` says so.
    void hold(Held held, double seconds, const std::function<bool()>& stops = {}) {
        for (int left = std::max(course().stepsIn(seconds), 1); left > 0 && !(stops && stops()) && act(held);)
            --left;
    }

    Probe& probe;
    Dice dice;
    int side = 0;         ///< That it last went to: -1 or 1. It is 0 before the first move.
    bool hurries = false; ///< It seldom waits or turns away from the lure.
};

// Each of these makes one move, such as a run with a jump, with details that are left to chance.
void moveCharacter(Pilot& pilot);
void moveVehicle(Pilot& pilot);
/// Presses what the trace did near here, for as long as that goes alike. False if it never came by.
bool followTrace(Pilot& pilot, const Trace& trace);

} // namespace boxwright
