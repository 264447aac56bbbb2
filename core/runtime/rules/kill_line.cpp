#include "core/runtime/rules/kill_line.h"

#include "core/runtime/format/tables/level_fields.h"
#include "core/runtime/rules/respawn.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {

void KillLine::watch(BodyRecord& body) {
    const LevelBody& definition = *body.definition;
    if (definition.type != BodyType::Static && !definition.path && definition.parent.empty())
        m_bodies.emplace_hint(m_bodies.end(), body.serial, &body);
}

void KillLine::forget(const BodyRecord& body) {
    m_bodies.erase(body.serial);
}

void KillLine::apply() {
    const std::optional<double> line = m_runtime.settings.killY;
    if (!line)
        return;
    const auto hasFallen = [&](const BodyRecord& body) {
        return body.centerOfMass().y < *line && body.isEnabled() &&
               (isDynamic(*body.definition) || engine::velocityOf(body.body).y < 0);
    };
    m_fallen.clear();
    for (const auto& [serial, body] : m_bodies)
        if (hasFallen(*body))
            m_fallen.push_back(body->identity);
    // A respawn may put others back, or unload them.
    for (const BodyHandle handle : m_fallen)
        if (BodyRecord* body = m_runtime.handles.find(handle); body && hasFallen(*body))
            takesButtons(*steeredPartOf(*body).definition) ? respawn(*body) : removeBody(*body);
}

} // namespace boxwright
