// Commands on the animation in focus and its frames.
#include "core/document/commands/command_list.h"
#include "core/document/frames/animations.h"
#include "core/document/frames/frame_edits.h"

namespace boxwright {
namespace {

void removePictures(EditState& state) {
    editFrames(state, chosenFrames(state), [](Frame& frame) {
        frame.images.clear();
        frame.art.clear();
        frame.silhouette.clear();
    });
}

} // namespace

void addFrameCommands(CommandList& list) {
    const Precondition oneBody{[](const EditState& state) { return state.selection.items.size() == 1; },
                               "Select one body to animate."};
    const Precondition animation{[](const EditState& state) { return focusedAnimation(state) != nullptr; },
                                 "Select a body that has an animation."};
    const Precondition shapes{[animation](const EditState& state) {
                                  return animation.holds(state) && !state.selection.shapes.empty();
                              },
                              "Select a shape of a body that has an animation."};
    list.add("animation.add", oneBody, addAnimation);
    list.add("animation.delete", animation, deleteAnimation);
    list.add("frame.add", animation, addFrame);
    list.add("frame.duplicate", animation, duplicateFrames);
    list.add("frame.delete", animation, deleteFrames);
    list.add("frame.removePicture", animation, removePictures);
    list.add("frame.fillBetween", animation, fillChosenFrames);
    list.add<parameters::Link>("frame.addLink", animation,
                               [](EditState& state, const parameters::Link& link) { addLink(state, link); });
    list.add("frame.ownShapes", shapes, toggleOwnShapes);
}

} // namespace boxwright
