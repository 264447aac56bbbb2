#include "core/runtime/joints/assembly.h"

#include "core/runtime/engine/engine.h"

#include <set>

namespace boxwright {
namespace {

bool isDynamicBody(engine::Body body) {
    return engine::typeOf(body) == BodyType::Dynamic;
}

} // namespace

std::vector<engine::Body> assemblyOf(engine::Body body, std::vector<engine::Body> memory) {
    std::vector<engine::Body> bodies = std::move(memory);
    bodies.assign(1, body);
    for (std::size_t i = 0; i < bodies.size(); ++i)
        engine::forEachLink(bodies[i], [&](const engine::Link& link) {
            if (isDynamicBody(link.other) && std::ranges::count(bodies, link.other) == 0)
                bodies.push_back(link.other);
        });
    return bodies;
}

std::vector<engine::Body> bodiesHangingFrom(engine::Body body, engine::Body carrier) {
    std::vector<engine::Body> starts;
    engine::forEachLink(body, [&](const engine::Link& link) {
        if (link.other != carrier)
            starts.push_back(link.other);
    });
    if (starts.empty())
        return {};
    std::vector<engine::Body> all;
    std::set<engine::Body> seen{body, carrier};
    for (const engine::Body start : starts) {
        if (!seen.insert(start).second || !isDynamicBody(start))
            continue;
        std::vector<engine::Body> group{start};
        bool isHeld = false;
        for (std::size_t i = 0; i < group.size(); ++i)
            if (isDynamicBody(group[i]))
                engine::forEachLink(group[i], [&](const engine::Link& link) {
                    isHeld = isHeld || (!isDynamicBody(link.other) && link.other != body);
                    if (seen.insert(link.other).second)
                        group.push_back(link.other);
                });
        if (!isHeld)
            all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

} // namespace boxwright
