// Small projects with attacks, as JSON.
#pragma once
#include "tests/support/sequences.h"

namespace boxwright::fight {

inline const QString arenaFloor = slab("ground", {0, -0.5}, ", 'terrain': true", {80, 1});
inline const QString weightless = ", 'world': {'gravity': [0, 0]}";

/// `keys` start with a comma, if there are any.
inline QString blade(double x, const QString& keys = {}, double width = 1) {
    return QString("{'id': 'blade', 'kind': 'box', 'role': 'hit', 'size': [%1, 0.4], 'center': [%2, 0.75]")
               .arg(width)
               .arg(x) +
           keys + '}';
}

inline QString frame(int steps, const QString& shapes = {}, const QString& keys = {}) {
    return QString("{'duration': %1, 'shapes': [").arg(shown(steps / 60.0)) + shapes + ']' + keys + '}';
}

inline QString animation(const QString& id, const QStringList& frames,
                         const QString& keys = ", 'mode': 'once'") {
    return "{'id': '" + id + "', 'frames': [" + frames.join(',') + ']' + keys + '}';
}

inline const QString idle = animation("idle", {frame(60)}, {});

/// 0.7 m by 1.5 m, standing on y = 0.
inline QString figure(const QString& id, double x, const QStringList& animations, const QString& keys,
                      const QString& moreShapes = {}) {
    return QString("{'id': '%1', 'position': [%2, %3], 'fixedRotation': true, 'shapes': [{'id': 's', 'kind': "
                   "'box', "
                   "'size': [0.7, 1.5], 'center': [0, 0.75]}")
               .arg(id, shown(x), shown(skinGap)) +
           moreShapes + "], 'animations': [" + animations.join(',') + ']' + keys + '}';
}

inline const QString character = ", 'type': 'dynamic', 'controller': {'kind': 'character'}";

inline QString hurtShape(const QString& keys = {}) {
    return ", {'id': 'flesh', 'kind': 'box', 'role': 'hurt', 'size': [0.7, 1.5], 'center': [0, 0.75]" + keys +
           '}';
}

inline QString target(double x, double width = 0.5) {
    return slab("target", {x, 0.75}, {}, {width, 1.5}, ", 'role': 'hurt'");
}

inline Document arena(const QStringList& bodies, const QString& keys = {}) {
    return project("'bodies': [" + bodies.join(',') + ']' + keys);
}

/// Holds the button for one step, and gives the hits of that step and of so many more.
inline std::vector<Event> tap(Simulation& simulation, int steps, bool Buttons::* button = &Buttons::action) {
    Buttons held;
    held.*button = true;
    simulation.runtime().setPlayerButtons(held);
    std::vector<Event> hits = eventsOf(simulation.runtime(), EventType::Hit, 1);
    simulation.runtime().setPlayerButtons({});
    std::ranges::copy(eventsOf(simulation.runtime(), EventType::Hit, steps), std::back_inserter(hits));
    return hits;
}

inline std::string playing(const Simulation& simulation, const char* id) {
    return liveBody(simulation, id).animator().animation()->id;
}

} // namespace boxwright::fight
