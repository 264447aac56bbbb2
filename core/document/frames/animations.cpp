#include "core/document/frames/animations.h"

#include <numeric>
#include <utility>

namespace boxwright {
namespace {

/// Only what changed is carried, so that a new material leaves each frame its own geometry.
void carryChanges(const std::vector<Shape>& before, const std::vector<Shape>& after,
                  std::vector<Shape>& other) {
    const auto isIn = [](const std::vector<Shape>& shapes, const Shape& shape) {
        return std::ranges::count(shapes, shape.id, &Shape::id) > 0;
    };
    std::erase_if(other, [&](const Shape& shape) { return isIn(before, shape) && !isIn(after, shape); });
    for (const Shape& now : after) {
        const auto old = std::ranges::find(before, now.id, &Shape::id);
        const auto twin = std::ranges::find(other, now.id, &Shape::id);
        if (old == before.end() && twin == other.end())
            other.push_back(now);
        if (old == before.end() || twin == other.end())
            continue;
        for (const Field& field : fieldsOf(Tag<Shape>{}).fields)
            if (!field.type->equal(field.in(&*old), field.in(&now)))
                field.type->assign(field.in(&*twin), field.in(&now));
    }
}

/// The indices of the animation and of the frame that the body shows.
std::optional<std::pair<std::size_t, std::size_t>> shownIndices(const Document& document, const Body& body) {
    const Focus& focus = document.focus;
    const bool isFocused = focus.body == body.id && focus.animation < body.animations.size();
    const std::size_t animation = isFocused ? focus.animation : startingAnimation(body);
    if (body.animations.empty() || body.animations[animation].frames.empty())
        return std::nullopt;
    return std::pair(animation,
                     isFocused ? std::min(focus.frame, body.animations[animation].frames.size() - 1) : 0);
}

} // namespace

std::size_t startingAnimation(const Body& body) {
    const auto found = std::ranges::find(body.animations, body.animation, &Animation::id);
    return found == body.animations.end() ? 0 : static_cast<std::size_t>(found - body.animations.begin());
}

const Frame* shownFrame(const Document& document, const Body& body) {
    const auto shown = shownIndices(document, body);
    return shown ? &body.animations[shown->first].frames[shown->second] : nullptr;
}

const Animation* focusedAnimation(const Document& document) {
    const Body* body = document.bodies.find(document.focus.body);
    return body && document.focus.animation < body->animations.size()
               ? &body->animations[document.focus.animation]
               : nullptr;
}

Body withFrame(Body body, const Frame& frame) {
    body.shapes.insert(body.shapes.end(), frame.shapes.begin(), frame.shapes.end());
    body.images.insert(body.images.end(), frame.images.begin(), frame.images.end());
    body.animations.clear();
    return body;
}

std::vector<int> stepsOf(const Animation& animation, int stepRate) {
    constexpr double slack = 1e-9; // So that a half written in decimals rounds up.
    std::vector<int> steps;
    double seconds = 0;
    double end = 0;
    for (const Frame& frame : animation.frames) {
        seconds += frame.duration;
        const double count = std::clamp(std::floor(seconds * stepRate + 0.5 + slack) - end, 1.0, 2e9);
        steps.push_back(static_cast<int>(count));
        end += count;
    }
    return steps;
}

std::size_t frameAtStep(const Animation& animation, int stepRate, std::int64_t step) {
    const std::vector<int> steps = stepsOf(animation, stepRate);
    std::vector<std::size_t> order(steps.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    for (std::size_t i = steps.size(); animation.mode == Repeat::PingPong && i > 2; --i)
        order.push_back(i - 2);
    std::int64_t period = 0;
    for (const std::size_t frame : order)
        period += steps[frame];
    if (animation.mode != Repeat::Once && period > 0)
        step %= period;
    for (const std::size_t frame : order)
        if ((step -= steps[frame]) < 0)
            return frame;
    return order.empty() ? 0 : order.back();
}

void focusOn(Document& document, const BodyId& id) {
    Focus& focus = document.focus;
    if (const Body* body = document.bodies.find(id);
        body && !body->animations.empty() && (focus.body != id || !focusedAnimation(document)))
        focus = {id, startingAnimation(*body), 0, {}, focus.reach};
    const Animation* animation = focusedAnimation(document);
    const std::size_t count = animation ? animation->frames.size() : 0;
    if (focus.frame >= count)
        focus.frame = 0;
    focus.selected.erase(focus.selected.lower_bound(count), focus.selected.end());
}

std::set<std::size_t> reachedFrames(const Document& document) {
    const Focus& focus = document.focus;
    const Animation* animation = focusedAnimation(document);
    std::set<std::size_t> frames;
    for (std::size_t i = 0; animation && i < animation->frames.size(); ++i)
        if (i == focus.frame || focus.reach == Reach::AllFrames ||
            (focus.reach == Reach::SelectedFrames && focus.selected.contains(i)))
            frames.insert(i);
    return frames;
}

void editShownShapes(const Document& document, Body& body,
                     const std::function<void(std::vector<Shape>&)>& change) {
    const auto shown = shownIndices(document, body);
    if (!shown)
        return change(body.shapes);
    std::vector<Frame>& frames = body.animations[shown->first].frames;
    const std::vector<Shape> ownBefore = std::exchange(body.shapes, {});
    const std::vector<Shape> before = std::exchange(frames[shown->second].shapes, {});
    std::vector<Shape> all = ownBefore;
    all.insert(all.end(), before.begin(), before.end());
    change(all);
    for (Shape& shape : all)
        (std::ranges::count(ownBefore, shape.id, &Shape::id) > 0 ? body.shapes : frames[shown->second].shapes)
            .push_back(std::move(shape));
    for (const std::size_t other :
         document.focus.body == body.id ? reachedFrames(document) : std::set<std::size_t>())
        if (other != shown->second)
            carryChanges(before, frames[shown->second].shapes, frames[other].shapes);
}

} // namespace boxwright
