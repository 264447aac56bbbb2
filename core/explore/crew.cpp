#include "core/explore/crew.h"

#include "core/document/all_cores.h"
#include "core/geometry/cancellation.h"

namespace boxwright {

Crew::Crew(const Course& course, Budget budget, bool usesOneCore)
    : m_course(course), m_budget(budget), m_usesOneCore(usesOneCore) {
    constexpr std::size_t fixturesInAll = 80000;
    const std::size_t count =
        std::clamp<std::size_t>(fixturesInAll / std::max<std::size_t>(course.fixtureCount, 1), 2, 16);
    m_probes.reserve(count);
    while (m_probes.size() < count)
        m_probes.emplace_back(course);
}

void Crew::forEach(std::size_t count, const std::function<void(Probe&, std::size_t)>& task) {
    checkIn();
    const std::size_t worlds = std::min(count, size());
    const auto serve = [&](std::size_t world) {
        for (std::size_t index = world; index < count; index += size())
            task(m_probes[world], index);
    };
    if (m_usesOneCore)
        for (std::size_t world = 0; world < worlds; ++world)
            serve(world);
    else
        spreadOverAllCores(worlds, withThisWatch(serve));
    m_steps = 0;
    for (const Probe& probe : m_probes)
        m_steps += probe.stepsTaken();
}

double Crew::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
}

double Crew::shareUsed() const {
    return m_budget.steps > 0 ? static_cast<double>(m_steps) / static_cast<double>(m_budget.steps)
                              : seconds() / m_budget.seconds;
}

} // namespace boxwright
