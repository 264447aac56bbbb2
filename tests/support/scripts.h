// Runs short scripts for a test.
#pragma once
#include "core/script/script.h"
#include "tests/support/projects.h"

namespace boxwright {

/// Throws if the script fails, as it does on a false `assert`.
inline Document scripted(const Document& project, const std::string& text, ScriptSettings settings = {}) {
    const Outcome<EditState> result = Script("test.lua", std::move(settings)).run(text, {project});
    if (!result.value)
        throw std::runtime_error(described(result.problems).toStdString());
    return result.value->document;
}

/// As "LINE: CAUSE". Empty if the script runs to its end.
inline QString faultOfScript(const Document& project, const std::string& text, ScriptSettings settings = {}) {
    const Outcome<EditState> result = Script("test.lua", std::move(settings)).run(text, {project});
    return result.value ? QString()
                        : QString::fromStdString(std::to_string(result.problems.at(0).place.line) + ": " +
                                                 result.problems.at(0).cause);
}

inline Document yardProject() {
    return project(R"(
        'materials': [{'id': 'wood'}, {'id': 'steel', 'density': 7}],
        'prefabs': [{'id': 'coin', 'bodies': [{'id': 'disc', 'tags': ['loot'],
                     'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.25}]}]}],
        'bodies': [
          {'id': 'crate', 'name': 'Crate', 'type': 'dynamic', 'position': [0, 2], 'tags': ['loot'], 'note': 1,
           'shapes': [{'id': 'box', 'kind': 'box', 'size': [1, 1], 'material': 'wood', 'mine': [1]},
                      {'id': 'knob', 'kind': 'circle', 'radius': 0.2, 'center': [0, 0.6]}]},
          {'id': 'floor', 'name': 'Floor', 'position': [0, -0.5], 'shapes': [{'id': 's', 'kind': 'box', 'size': [20, 1]}]},
          {'id': 'gold', 'kind': 'instance', 'prefab': 'coin', 'position': [5, 1]},
          {'id': 'ramp', 'position': [-6, 0], 'shapes': [{'id': 's', 'kind': 'polygon', 'points': [[0, 0], [2, 0], [2, 2]]}]}],
        'joints': [{'id': 'pin', 'kind': 'revolute', 'bodyA': 'floor', 'bodyB': 'crate', 'anchorA': [0, 2.5]}])");
}

} // namespace boxwright
