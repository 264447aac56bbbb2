// Small projects with sequences, as JSON.
#pragma once
#include "tests/support/projects.h"

namespace boxwright {

/// A body with one box "s". `keys` and `shapeKeys` start with a comma, if there are any.
inline QString slab(const QString& id, Vec2 position, const QString& keys = {}, Vec2 size = {2, 0.5},
                    const QString& shapeKeys = {}) {
    return QString(
               "{'id': '%1', 'position': [%2, %3], 'shapes': [{'id': 's', 'kind': 'box', 'size': [%4, %5]")
               .arg(id, shown(position.x), shown(position.y), shown(size.x), shown(size.y)) +
           shapeKeys + "}]" + keys + '}';
}

/// On for the first second of a loop, and off after that.
inline const QString blinking =
    "{'body': 'laser', 'key': 'enabled', 'keys': [{'time': 0, 'value': true}, {'time': 1, 'value': false}]}";

inline QString listsOf(const QStringList& bodies, const QString& sequences, const QString& joints = {}) {
    return "'bodies': [" + bodies.join(',') + "], 'joints': [" + joints + "], 'sequences': [" + sequences +
           ']';
}

inline const QString hinge = "{'id': 'hinge', 'kind': 'revolute', 'bodyB': 'mill', 'anchorA': [9, 9], "
                             "'motor': true, 'maxTorque': 1000}";

} // namespace boxwright
