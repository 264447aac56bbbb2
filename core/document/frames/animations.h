// Reads a body's animations: the frame in focus, and how frames fall on steps.
#pragma once
#include "core/document/document.h"

namespace boxwright {

/// The body's frame that is shown and edited: the one in focus, or else the one that it starts with.
/// Null if it has none.
const Frame* shownFrame(const Document& document, const Body& body);
/// Null unless the focus names one.
const Animation* focusedAnimation(const Document& document);
/// The index of the one that plays at the start.
std::size_t startingAnimation(const Body& body);
/// The body without animations, and with the frame's shapes and images after its own.
Body withFrame(Body body, const Frame& frame);
/// For each frame. It ends at the step nearest to its summed durations, and lasts at least one.
std::vector<int> stepsOf(const Animation& animation, int stepRate);

/// The frame that shows `step` steps after the start.
std::size_t frameAtStep(const Animation& animation, int stepRate, std::int64_t step);

/// Puts the body in focus if it has animations and is not there yet, and keeps the focus within what exists.
void focusOn(Document& document, const BodyId& id);

/// The body's own shapes, then those of each frame.
template <class BodyType, class Visit>
void forEachShape(BodyType& body, Visit visit) {
    for (auto& shape : body.shapes)
        visit(shape);
    for (auto& animation : body.animations)
        for (auto& frame : animation.frames)
            for (auto& shape : frame.shapes)
                visit(shape);
}

/// Lets `change` work on the body's own shapes and the shown frame's as one list. New shapes go to the frame,
/// and what changed there is carried to the frames that the focus reaches.
void editShownShapes(const Document& document, Body& body,
                     const std::function<void(std::vector<Shape>&)>& change);
/// The frames of the focused animation that an edit goes to.
std::set<std::size_t> reachedFrames(const Document& document);

} // namespace boxwright
