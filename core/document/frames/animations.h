// Reads a body's animations: the frame in focus, and how frames fall on steps.
#pragma once
#include "core/document/edit_state.h"

namespace boxwright {

struct FrameIndex {
    std::size_t animation = 0;
    std::size_t frame = 0;
};

/// The body's frame that is shown and edited: the one in focus, or else the one that it starts with.
std::optional<FrameIndex> shownIndex(const Focus& focus, const Body& body);
/// The same frame. Null if the item has none.
const Frame* shownFrame(const Focus& focus, const ProjectItem& item);
/// The item with the shapes and images of that frame among its own.
ProjectItem asShown(const Focus& focus, const ProjectItem& item);
/// These two are null unless the focus names one.
const Body* focusedBody(const EditState& state);
const Animation* focusedAnimation(const EditState& state);
/// The index of the animation that plays at the start.
std::size_t startingAnimation(const Body& body);
/// The body without animations, and with the frame's shapes and images after its own.
Body withFrame(Body body, const Frame& frame);
/// How many steps each frame lasts. It ends at the step nearest to its summed durations, and lasts at least
/// one.
std::vector<int> stepsOf(const Animation& animation, int stepRate);

/// The frame that shows `step` steps after the start.
std::size_t frameAtStep(const Animation& animation, int stepRate, std::int64_t step);

/// Puts the body in focus if it has animations and is not there yet, and keeps the focus within what exists.
void focusOn(EditState& state, const ItemId& id);

/// Visits the own shapes of a body or of any item, then those of each frame.
template <class Holder, class Visit>
void forEachShape(Holder& holder, Visit visit) {
    if constexpr (std::is_same_v<std::remove_const_t<Holder>, ProjectItem>) {
        if (auto* body = holder.template as<Body>())
            forEachShape(*body, visit);
        else if (auto* figure = holder.figure())
            std::ranges::for_each(figure->shapes, visit);
    } else {
        for (auto& shape : holder.shapes)
            visit(shape);
        for (auto& animation : holder.animations)
            for (auto& frame : animation.frames)
                for (auto& shape : frame.shapes)
                    visit(shape);
    }
}

/// The frames of the focused animation that an edit goes to.
std::set<std::size_t> reachedFrames(const EditState& state);
/// The same frames, and those of other animations if the focus reaches them. `body` is the one in focus.
void forEachReachedFrame(const EditState& state, Body& body, const std::function<void(Frame&)>& visit);

} // namespace boxwright
