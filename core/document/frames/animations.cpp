#include "core/document/frames/animations.h"

#include "core/runtime/level/frame_timing.h"

#include <numeric>
#include <utility>

namespace boxwright {

std::size_t startingAnimation(const Body& body) {
    const auto found = std::ranges::find(body.animations, body.animation, &Animation::id);
    return found == body.animations.end() ? 0 : static_cast<std::size_t>(found - body.animations.begin());
}

std::optional<FrameIndex> shownIndex(const Focus& focus, const Body& body) {
    const bool isFocused = focus.body == body.id && focus.animation < body.animations.size();
    const std::size_t animation = isFocused ? focus.animation : startingAnimation(body);
    if (body.animations.empty() || body.animations[animation].frames.empty())
        return std::nullopt;
    return FrameIndex{animation,
                      isFocused ? std::min(focus.frame, body.animations[animation].frames.size() - 1) : 0};
}

const Frame* shownFrame(const Focus& focus, const ProjectItem& item) {
    const Body* body = item.as<Body>();
    const auto shown = body ? shownIndex(focus, *body) : std::nullopt;
    return shown ? &body->animations[shown->animation].frames[shown->frame] : nullptr;
}

const Body* focusedBody(const EditState& state) {
    return findBody(state.document, state.focus.body);
}

const Animation* focusedAnimation(const EditState& state) {
    const Body* body = focusedBody(state);
    return body && state.focus.animation < body->animations.size() ? &body->animations[state.focus.animation]
                                                                   : nullptr;
}

ProjectItem asShown(const Focus& focus, const ProjectItem& item) {
    const Frame* frame = shownFrame(focus, item);
    return frame ? withFrame(*item.as<Body>(), *frame) : item;
}

Body withFrame(Body body, const Frame& frame) {
    body.shapes.insert(body.shapes.end(), frame.shapes.begin(), frame.shapes.end());
    body.images.insert(body.images.end(), frame.images.begin(), frame.images.end());
    body.animations.clear();
    body.sheets.clear();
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
    return steps.empty()
               ? 0
               : frameAfter(step, Playing::of(animation), [&](std::size_t i) { return steps[i]; }).frame;
}

void focusOn(EditState& state, const ItemId& id) {
    Focus& focus = state.focus;
    if (const Body* body = findBody(state.document, id);
        body && !body->animations.empty() && (focus.body != id || !focusedAnimation(state)))
        focus = {id, startingAnimation(*body), 0, {}, focus.reach};
    const Animation* animation = focusedAnimation(state);
    const std::size_t count = animation ? animation->frames.size() : 0;
    if (focus.frame >= count)
        focus.frame = 0;
    focus.selected.erase(focus.selected.lower_bound(count), focus.selected.end());
}

std::set<std::size_t> reachedFrames(const EditState& state) {
    const Focus& focus = state.focus;
    const Animation* animation = focusedAnimation(state);
    std::set<std::size_t> frames;
    for (std::size_t i = 0; animation && i < animation->frames.size(); ++i)
        if (i == focus.frame || focus.reach >= Reach::AllFrames ||
            (focus.reach == Reach::SelectedFrames && focus.selected.contains(i)))
            frames.insert(i);
    return frames;
}

void forEachReachedFrame(const EditState& state, Body& body, const std::function<void(Frame&)>& visit) {
    if (state.focus.reach != Reach::AllAnimations)
        for (const std::size_t frame : reachedFrames(state))
            visit(body.animations[state.focus.animation].frames[frame]);
    else
        for (Animation& animation : body.animations)
            std::ranges::for_each(animation.frames, visit);
}

} // namespace boxwright
