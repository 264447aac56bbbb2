#include "core/explore/replay.h"

#include "core/geometry/cancellation.h"

namespace boxwright {

Trace replayed(Probe& probe, const Route& route, const Goal& goal, bool keepsMoments) {
    probe.begin(goal);
    Trace trace;
    for (const Standing& now = probe.now();; probe.step(trace.route.back())) {
        checkIn();
        trace.positions.push_back(now.position);
        trace.supported.push_back(now.isSupported);
        trace.progress.push_back(static_cast<int>(now.pulled.size()));
        trace.entered.insert(probe.entered().begin(), probe.entered().end());
        trace.respawns += now.hasRespawned ? 1 : 0;
        if (keepsMoments && trace.route.size() % Trace::momentStride == 0)
            trace.moments.push_back(probe.moment());
        trace.ending = now.ending;
        if (now.ending != Ending::None || trace.route.size() == route.size())
            return trace;
        trace.route.push_back(route[trace.route.size()]);
    }
}

Trace replayed(Crew& crew, const Route& route, const Goal& goal, bool keepsMoments) {
    Trace trace;
    crew.forEach(1, [&](Probe& probe, std::size_t) { trace = replayed(probe, route, goal, keepsMoments); });
    return trace;
}

} // namespace boxwright
