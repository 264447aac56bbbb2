#include "core/document/frames/art_matching.h"

#include "core/document/edits/transform.h"

namespace boxwright {
namespace {

bool isAuthored(const Frame& frame) {
    return !frame.shapes.empty() || !frame.points.empty() || !frame.events.empty();
}

bool showsSame(const Frame& a, const Frame& b) {
    return !a.art.empty() && a.art == b.art;
}

/// From where the new art comes to where the old art is, going by the first picture that both have.
Affine placementOf(const Body& body, const std::vector<Animation>& fresh) {
    for (const Animation& oldAnimation : body.animations)
        for (const Frame& old : oldAnimation.frames)
            for (const Animation& animation : fresh)
                for (const Frame& frame : animation.frames)
                    if (showsSame(old, frame) && !old.images.empty())
                        return Affine::pose(old.artCenter, old.images.front().angle) *
                               Affine::scale(old.images.front().scale, {}) * Affine::shift(-frame.artCenter);
    return {};
}

/// The new frame's own shapes, from slices, give way to authored ones of the same id.
void takeOver(Frame& frame, Frame old, bool isSamePicture) {
    if (isSamePicture)
        transformFrame(old, Affine::shift(frame.artCenter - old.artCenter));
    std::erase_if(frame.shapes, [&](const Shape& shape) {
        return std::ranges::count(old.shapes, shape.id, &Shape::id) > 0;
    });
    frame.shapes.insert(frame.shapes.begin(), old.shapes.begin(), old.shapes.end());
    frame.points = std::move(old.points);
    frame.events = std::move(old.events);
    frame.unknownKeys = std::move(old.unknownKeys);
    frame.unmatched = !isSamePicture || old.unmatched;
    if (frame.duration == 0)
        frame.duration = old.duration;
}

void matchFrames(const std::vector<Frame>& old, std::vector<Frame>& frames) {
    std::vector<bool> isUsed(old.size());
    std::vector<Frame*> leftOver;
    for (Frame& frame : frames) {
        // A picture that is shown twice takes its old frames in order.
        std::optional<std::size_t> match;
        for (std::size_t i = 0; i < old.size(); ++i)
            if (showsSame(old[i], frame) && (!match || isUsed[*match]))
                match = i;
        if (!match) {
            leftOver.push_back(&frame);
            continue;
        }
        takeOver(frame, old[*match], true);
        isUsed[*match] = true;
    }
    const bool hadContent = std::ranges::any_of(old, isAuthored);
    for (Frame* frame : leftOver) {
        const auto unused = std::find(isUsed.begin(), isUsed.end(), false);
        if (unused != isUsed.end()) {
            takeOver(*frame, old[static_cast<std::size_t>(unused - isUsed.begin())], false);
            *unused = true;
        }
        frame->unmatched = hadContent;
    }
    for (std::size_t i = 0; i < old.size(); ++i) {
        if (isUsed[i] || !isAuthored(old[i]))
            continue;
        Frame& kept = frames.emplace_back(old[i]);
        kept.images.clear();
        kept.unmatched = true;
    }
}

} // namespace

int replaceArt(Body& body, std::vector<Animation> fresh) {
    const Affine placement = placementOf(body, fresh);
    int flagged = 0;
    for (Animation& animation : fresh) {
        for (Frame& frame : animation.frames)
            transformFrame(frame, placement);
        const auto old = std::ranges::find(body.animations, animation.id, &Animation::id);
        if (old != body.animations.end())
            matchFrames(old->frames, animation.frames);
        for (Frame& frame : animation.frames) {
            if (frame.duration == 0)
                frame.duration = Frame().duration;
            std::erase_if(frame.shapes, [&](const Shape& shape) {
                return std::ranges::count(body.shapes, shape.id, &Shape::id) > 0;
            });
            flagged += frame.unmatched ? 1 : 0;
        }
        if (old == body.animations.end())
            body.animations.push_back(std::move(animation));
        else
            old->frames = std::move(animation.frames);
    }
    return flagged;
}

} // namespace boxwright
