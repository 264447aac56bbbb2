#include "core/explore/archive.h"

namespace boxwright {

Archive::Archive(std::vector<Ranking> rankings)
    : m_rankings(std::move(rankings)), m_queues(m_rankings.size()) {}

bool Archive::isNew(const Fact& fact) const {
    const auto known = m_facts.find(fact.key);
    return known == m_facts.end() ? m_facts.size() < maxFacts : known->second - fact.score > fact.margin;
}

bool Archive::add(Find find) {
    constexpr std::size_t footholdsASpot = 16;
    std::erase_if(find.facts, [this](const Fact& fact) { return !isNew(fact); });
    if (find.facts.empty() || m_footholdCount >= maxFootholds)
        return false;
    for (const Fact& fact : find.facts)
        m_facts[fact.key] = fact.score;
    Spot& spot = m_spots[find.spot];
    if (spot.footholds.size() == footholdsASpot) {
        const auto stalest = std::ranges::max_element(spot.footholds, {}, [](const Foothold& foothold) {
            return std::pair(foothold.picks, foothold.cost());
        });
        m_stateBytes -= stalest->world.bytes;
        spot.footholds.erase(stalest);
        --m_footholdCount;
    }
    m_stateBytes += find.foothold.world.bytes;
    ++m_footholdCount;
    spot.footholds.push_back(std::move(find.foothold));
    if (spot.footholds.size() == 1 || std::ranges::any_of(find.facts, &Fact::isMajor)) {
        std::tie(spot.place, spot.lure, spot.picks) = std::tuple(find.place, find.lure, spot.picks / 3);
        for (std::size_t i = 0; i < m_queues.size(); ++i)
            m_queues[i].emplace(m_rankings[i](find.spot, spot), find.spot);
    }
    if (m_stateBytes > maxStateBytes)
        dropStates();
    return true;
}

/// What has been tried most is least likely to be needed again.
void Archive::dropStates() {
    std::vector<std::pair<int, Foothold*>> kept;
    for (auto& [key, spot] : m_spots)
        for (Foothold& foothold : spot.footholds)
            kept.emplace_back(spot.picks + foothold.picks + static_cast<int>(spot.footholds.size()),
                              &foothold);
    std::ranges::stable_sort(kept, std::greater(), &std::pair<int, Foothold*>::first);
    for (auto entry = kept.begin(); m_stateBytes > maxStateBytes / 4 * 3; ++entry)
        m_stateBytes -= std::exchange(entry->second->world, {}).bytes;
}

std::optional<Archive::Pick> Archive::pick(std::size_t ranking, Dice& dice, bool prefersCheap) {
    for (auto& queue = m_queues[ranking]; !queue.empty();) {
        const auto [rank, key] = queue.top();
        Spot& spot = m_spots.at(key);
        const double now = m_rankings[ranking](key, spot);
        if (now <= rank && now < HUGE_VAL) {
            Foothold* best = nullptr;
            double least = HUGE_VAL;
            for (Foothold& foothold : spot.footholds)
                if (const double burden =
                        foothold.picks + dice.between(0, 1) + foothold.cost() * (prefersCheap ? 0.1 : 0.001);
                    burden < least)
                    std::tie(best, least) = std::tuple(&foothold, burden);
            ++spot.picks;
            ++best->picks;
            return Pick{*best, spot.place, key};
        }
        queue.pop();
        if (now < HUGE_VAL)
            queue.emplace(now, key);
    }
    return std::nullopt;
}

} // namespace boxwright
