// The forms between two frames. Baking puts them into the level, and the canvas shows the same.
#pragma once
#include "core/document/item.h"
#include "core/runtime/level/frame_timing.h"

namespace boxwright {

/// A longer frame holds each of its forms for several steps.
constexpr int maxTweenSteps = 60;

/// A line and an area, and hills, have no forms between, so `from` is given.
Geometry geometryBetween(const Geometry& from, const Geometry& to, double share);

/// Whether any of its shapes or points is set to tween.
bool hasTweens(const Frame& frame);
/// The frame that it tweens toward on the way onward or back. Null if there is none.
const Frame* tweenGoalOf(const Animation& animation, std::size_t frame, Heading heading);
/// For a frame of so many steps. It is 0 unless something tweens.
int inBetweenCount(const Animation& animation, std::size_t frame, int steps, Heading heading);
/// `number` is as Animator::inBetweenNumber(). With one that the frame does not have, it is the frame itself.
Frame inBetweenFrame(const Animation& animation, std::size_t frame, int steps, int number);

/// Gives the frames after `first` and before `last` the forms on the way, going by time. It takes the shapes
/// in `only`, or without any, all shapes and points that both ends have. False if there are none.
bool fillBetween(Animation& animation, std::size_t first, std::size_t last, const std::vector<ShapeId>& only);

/// Null if the frame has none such.
const Shape* shapeIn(const Frame& frame, const ShapeId& id);

} // namespace boxwright
