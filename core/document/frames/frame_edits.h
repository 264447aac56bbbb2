// Edits to the focused animation and its frames. "The chosen frames" are the selected ones and the current
// one.
#pragma once
#include "core/document/frames/animations.h"
#include "core/document/history.h"

namespace boxwright {

std::set<std::size_t> chosenFrames(const EditState& state);
/// These throw EditError if no animation is in focus.
void editAnimation(EditState& state, const std::function<void(Animation&)>& change);
void editFrames(EditState& state, const std::set<std::size_t>& frames,
                const std::function<void(Frame&)>& change);

/// Gives the selected body one more, with one empty frame, and puts it in focus.
void addAnimation(EditState& state);
void renameAnimation(EditState& state, const std::string& id);
void deleteAnimation(EditState& state);

/// After the current frame, holding its shapes and points but not its picture and events.
void addFrame(EditState& state);
void duplicateFrames(EditState& state);
void deleteFrames(EditState& state);
/// Moves the chosen frames in front of the one now at `position`.
void moveFrames(EditState& state, std::size_t position);

/// Makes the shape, which lives in frames `first` to `last`, live in `from` to `to`. New frames take its
/// geometry from the nearer end.
void setShapeSpan(EditState& state, const ShapeId& id, std::size_t first, std::size_t last, std::size_t from,
                  std::size_t to);
/// The body's own selected shapes go into every frame of its animations, and those of the frame become
/// the body's own.
void toggleOwnShapes(EditState& state);

/// Fills in the frames between the first and the last chosen one, for the selected shapes or else for all.
void fillChosenFrames(EditState& state);
/// In the chosen frames. It takes the place of a link with the same button.
void addLink(EditState& state, const FrameLink& link);
/// As setShapeSpan().
void setLinkSpan(EditState& state, const FrameLink& link, std::size_t first, std::size_t last,
                 std::size_t from, std::size_t to);
/// In every frame of the animation. Without `to`, it is removed.
void replaceLink(EditState& state, const FrameLink& from, const std::optional<FrameLink>& to);

/// In the frames that the focus reaches. `position` is in the world. An empty id adds a point with a free
/// one.
void placeFramePoint(EditState& state, std::string id, Vec2 position);
void removeFramePoint(EditState& state, const std::string& id);
/// In every frame of the body.
void renameFramePoint(EditState& state, const std::string& from, const std::string& to);

} // namespace boxwright
