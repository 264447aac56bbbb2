// The states that a search goes on from, and which of them it tries next.
#pragma once
#include "core/explore/atlas.h"
#include "core/explore/dice.h"

#include <queue>

namespace boxwright {

/// One fact about a state, such as "here, with that crate there". A state is new if it has a fact that no
/// other has had, or has it at a lower score.
struct Fact {
    std::uint64_t key = 0;
    int score = 0;
    int margin = INT_MAX; ///< By which a later state's score must be lower.
    bool isMajor = false; ///< It makes a spot worth trying afresh.
};

struct Foothold {
    Way way;
    Standing standing;
    KeptState world; ///< Without it, the way is played from the start.
    int picks = 0;

    /// Its steps, and a little for each change of the buttons.
    int cost() const { return standing.step + 3 * standing.changes; }
};

/// A state that a go takes for new.
struct Find {
    Foothold foothold;
    PlaceKey place = 0;
    SpotKey spot = 0;
    std::vector<Fact> facts;
    std::optional<Vec2> lure; ///< The nearest goal or lever.
};

class Archive {
public:
    static constexpr std::size_t maxStateBytes = std::size_t{256} << 20;
    static constexpr std::size_t maxFacts = 2'000'000;
    static constexpr std::size_t maxFootholds = 200'000;

    struct Spot {
        PlaceKey place = 0;
        std::vector<Foothold> footholds;
        std::optional<Vec2> lure;
        int picks = 0;
    };

    /// The lowest is tried first, and infinity never. It may rise at any time, and fall only with a find.
    using Ranking = std::function<double(SpotKey, const Spot&)>;

    explicit Archive(std::vector<Ranking> rankings);

    bool isNew(const Fact& fact) const;
    /// False if it turns out not to be new.
    bool add(Find find);

    struct Pick {
        Foothold foothold;
        PlaceKey place;
        SpotKey spot;
    };

    /// Nothing if that ranking leaves none. `prefersCheap` chooses among a spot's footholds.
    std::optional<Pick> pick(std::size_t ranking, Dice& dice, bool prefersCheap);

    std::size_t stateBytes() const { return m_stateBytes; }

private:
    using Entry = std::pair<double, SpotKey>;

    void dropStates();

    std::vector<Ranking> m_rankings;
    std::vector<std::priority_queue<Entry, std::vector<Entry>, std::greater<>>> m_queues;
    std::map<SpotKey, Spot> m_spots;
    std::unordered_map<std::uint64_t, int> m_facts;
    std::size_t m_stateBytes = 0;
    std::size_t m_footholdCount = 0;
};

} // namespace boxwright
