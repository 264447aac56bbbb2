// Walks the actions of a level.
#pragma once
#include <boxwright/level.h>

namespace boxwright {

/// `visit` gets each shape with each of its actions.
template <class Shapes, class Visit>
void forEachActionIn(Shapes& shapes, Visit visit) {
    for (auto& shape : shapes)
        for (auto* actions : shape.actionLists())
            for (auto& action : *actions)
                visit(shape, action);
}

/// Those of its frames come last.
template <class Visit>
void forEachActionOf(const LevelBody& body, Visit visit) {
    forEachActionIn(body.shapes, visit);
    for (const LevelAnimation& animation : body.animations)
        for (const LevelFrame& frame : animation.frames)
            forEachActionIn(frame.shapes, visit);
}

} // namespace boxwright
