#include "core/explore/atlas.h"

#include <queue>

namespace boxwright {

Way Journal::wayTo(int step) const {
    return step == firstStep ? start
                             : std::make_shared<const Leg>(
                                   Leg{start, {buttons.begin(), buttons.begin() + (step - firstStep)}});
}

const Atlas::Place* Atlas::find(PlaceKey place) const {
    const auto found = m_indices.find(place);
    return found == m_indices.end() ? nullptr : &m_places[found->second];
}

void Atlas::noteTry(PlaceKey place) {
    if (const auto found = m_indices.find(place); found != m_indices.end())
        ++m_places[found->second].tries;
}

std::optional<std::uint32_t> Atlas::addVisit(const Journal& journal, const Visit& visit, bool& isNews) {
    if (!m_indices.contains(visit.place) && m_places.size() == maxPlaces)
        return std::nullopt;
    const auto [entry, isNew] =
        m_indices.try_emplace(visit.place, static_cast<std::uint32_t>(m_places.size()));
    if (isNew) {
        const bool isOnMover =
            visit.footing && m_course.level->bodies[*visit.footing].type != BodyType::Static;
        m_places.push_back(
            {{{}, visit.step + 1}, visit.leftmost, visit.rightmost, isOnMover, visit.isHanging});
        // What moves keeps bringing the player to new places, so only the first ride on it is news.
        isNews = (isOnMover ? m_ridden.insert(*visit.footing).second : true) || isNews;
    }
    Place& place = m_places[entry->second];
    if (visit.step < place.step)
        static_cast<Arrival&>(place) = {journal.wayTo(visit.step), visit.step, visit.position};
    place.leftmost = visit.leftmost.x < place.leftmost.x ? visit.leftmost : place.leftmost;
    place.rightmost = visit.rightmost.x > place.rightmost.x ? visit.rightmost : place.rightmost;
    if (m_spots.size() < maxPlaces)
        m_spots.try_emplace(visit.spot, Spot{visit.position});
    return entry->second;
}

void Atlas::link(const Visit& from, const Visit& to) {
    const std::uint32_t source = m_indices.at(from.place);
    Place& target = m_places[m_indices.at(to.place)];
    if (to.followsRespawn || target.escapes)
        markEscape(source);
    if (m_linkCount >= maxLinks)
        return;
    if (from.place != to.place && std::ranges::count(target.comesFrom, source) == 0)
        target.comesFrom.push_back(source);
    if (const auto spot = m_spots.find(to.spot); spot != m_spots.end() && m_spots.contains(from.spot)) {
        const auto [known, isNew] = spot->second.comesFrom.try_emplace(from.spot, to.step - from.step);
        known->second = std::min(known->second, to.step - from.step);
        m_linkCount += isNew ? 1 : 0;
    }
}

void Atlas::markEscape(std::uint32_t place) {
    for (std::vector<std::uint32_t> open{place}; !open.empty();) {
        Place& next = m_places[open.back()];
        open.pop_back();
        if (!std::exchange(next.escapes, true))
            open.insert(open.end(), next.comesFrom.begin(), next.comesFrom.end());
    }
}

bool Atlas::addExit(const Journal& journal) {
    const Exit exit{{journal.wayTo(journal.lastStep()), journal.lastStep(), journal.end},
                    journal.visits.empty() ? m_course.level->bodies[m_course.player].position
                                           : journal.visits.back().position};
    const auto known = std::ranges::find_if(m_exits, [&](const Exit& other) {
        return std::abs(other.position.x - exit.position.x) < sameWayOut;
    });
    if (known == m_exits.end()) {
        m_exits.push_back(exit);
        return true;
    }
    // The footing that is nearest to where it ends up is the one at the gap.
    if (distance(exit.lastFooting, known->position) < distance(known->lastFooting, known->position) - 0.3)
        *known = exit;
    return false;
}

bool Atlas::add(const Journal& journal, bool isForGoal) {
    bool isNews = false;
    const Visit* before = nullptr;
    for (const Visit& visit : journal.visits) {
        const std::optional<std::uint32_t> place = addVisit(journal, visit, isNews);
        if (place && before)
            link(*before, visit);
        if (place && journal.firstStep == 0 && &visit == journal.visits.data())
            markEscape(*place);
        before = place ? &visit : nullptr;
    }
    const bool wins = isForGoal && journal.ending == Ending::Won;
    if (before && (wins || journal.hasRespawned || journal.ending == Ending::Left ||
                   journal.ending == Ending::Finished))
        markEscape(m_indices.at(before->place));
    if (const auto spot = before && wins ? m_spots.find(before->spot) : m_spots.end(); spot != m_spots.end())
        spot->second.stepsToWin =
            std::min(spot->second.stepsToWin.value_or(INT_MAX), journal.lastStep() - before->step);
    for (const Approach& approach : journal.approaches)
        if (Nearest& known = m_nearest[approach.sensor];
            std::tie(approach.meters, approach.step) < std::tie(known.meters, known.step)) {
            isNews = isNews || (approach.meters == 0 && known.meters > 0);
            known = {{journal.wayTo(approach.step), approach.step, approach.position}, approach.meters};
        }
    return (journal.ending == Ending::Left && addExit(journal)) || isNews;
}

std::unordered_map<SpotKey, Atlas::Bearing> Atlas::bearings() const {
    constexpr double farEnough = 2.5; // m
    using Entry =
        std::tuple<int, SpotKey, SpotKey>; // The steps from the first spot, which leads to the second.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (const auto& [key, spot] : m_spots)
        if (spot.stepsToWin)
            open.emplace(*spot.stepsToWin, key, key);
    std::unordered_map<SpotKey, Bearing> found;
    std::unordered_map<SpotKey, SpotKey> nextOf;
    while (!open.empty()) {
        const auto [steps, key, next] = open.top();
        open.pop();
        if (!nextOf.try_emplace(key, next).second)
            continue;
        const Spot& spot = m_spots.at(key);
        SpotKey ahead = next;
        while (nextOf[ahead] != ahead && distance(m_spots.at(ahead).position, spot.position) < farEnough)
            ahead = nextOf[ahead];
        const bool isLast = nextOf[ahead] == ahead && !m_course.goals.empty() &&
                            distance(m_spots.at(ahead).position, spot.position) < farEnough;
        found[key] = {steps, isLast ? m_course.landmarks[m_course.goals.front()].reach.center()
                                    : m_spots.at(ahead).position};
        for (const auto& [from, taken] : spot.comesFrom)
            open.emplace(steps + taken, from, key);
    }
    return found;
}

} // namespace boxwright
